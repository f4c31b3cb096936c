#include "root.hpp"

#include "sorting.hpp"

namespace sieve {
namespace {

// The first table gets what it needs, up to five eighths of the memory, and narrowed ones an
// eighth. If it needs more it is not stored, and narrowed tables get half.
size_t share_for_tables(const Position& position, size_t memory) {
  const size_t first = position.candidates.size() * (position.guesses.size() + 2 * kBlock);
  return first <= memory / 8 * 5 ? first + memory / 8 : memory / 2;
}

}  // namespace

Root::Root(Position given, size_t memory)
    : position(std::move(given)),
      candidate_letters(position.words, position.candidates),
      guess_letters(position.words, position.guesses),
      dominance(position.words, position.mode),
      likeness(position.words, position.candidates),
      screening_bytes(memory / 8),
      table_bytes(share_for_tables(position, memory)),
      spare_bytes(table_bytes),
      guesses(position.words.size()) {}

void Root::rate(Id guess, Splitter& split) {
  split.count(guess, candidate_letters);
  guesses[guess] = {split.tie_rank(guess), uint32_t(split.score()), guess};
}

// The table has the highest scores first, so that a scan which has found a good guess can skip the
// blocks that hold none better. Within each tier of scores, a block's guesses share letters: then
// whole blocks are weak on a set that lacks those letters, or are forbidden by the mode.
void Root::prepare(Control& control) {
  if (ready) return;
  const Ids& legal = position.guesses;
  std::vector<Splitter> splitters(control.threads, Splitter(position.words));
  std::vector<Ranked> ranked(legal.size());
  control.done = 0, control.total = 2 * blocks_for(legal.size());
  control.run(blocks_for(legal.size()), [&](size_t block, int thread) {
    Splitter& split = splitters[thread];
    for (size_t i = block * kBlock; i < std::min((block + 1) * kBlock, legal.size()); ++i) {
      rate(legal[i], split);
      ranked[i] = {legal[i], guesses[legal[i]].score};
    }
    ++control.done;
  });
  sort_by_score(ranked);
  best_score = ranked[0].score;
  useful.clear(), left_out.clear();
  for (const auto [guess, score] : ranked) {
    if (score > 1) useful.push_back(guess);
    if (score > most_branches)
      most_branches =
          std::max<size_t>(most_branches, score - 2 * Span(position.candidates).contains(guess));
  }

  Ids kept;
  const Ids stand_ins = dominance.stand_ins(position.candidates, useful);
  for (size_t i = 0; i < useful.size(); ++i) {
    guesses[useful[i]].stand_in = stand_ins[i];
    (stand_ins[i] == useful[i] ? kept : left_out).push_back(useful[i]);
  }
  constexpr size_t kTiers = 10;
  for (size_t tier = 0; tier < kTiers && position.candidates.size() > kFewCandidates; ++tier)
    likeness.sort(kept.data() + kept.size() * tier / kTiers,
                  kept.data() + kept.size() * (tier + 1) / kTiers);
  table.reset();
  table = std::make_unique<Table>(position.words, position.mode, position.candidates,
                                  std::move(kept), spare_bytes);
  control.run(table->stored() ? table->blocks() : 0, [&](size_t block, int thread) {
    table->fill(block, candidate_letters, splitters[thread]);
    ++control.done;
  });
  ready = true;
}

}  // namespace sieve
