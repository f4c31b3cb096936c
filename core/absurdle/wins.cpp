#include "wins.hpp"

#include <tuple>

#include "../search/likeness.hpp"
#include "host.hpp"

namespace sieve::absurdle {
namespace {

// A batch starts small, in case a win is near, and grows to share each split among more subsets.
constexpr size_t kMostBatch = 32 * kBlock;
constexpr size_t kWorthSharing = 1 << 16;  // Guesses times candidates.

// Orders that affect only speed. Like guesses lie together, so that the scan soon gives up a weak
// block. Candidates of common letters come first: they are the hardest to tell apart, and sets that
// differ only by a guess's rare letters then start with the same words.
Position reordered(Position position) {
  const Words& words = position.words;
  Ids& guesses = position.guesses;
  Likeness(words, position.candidates).sort(guesses.data(), guesses.data() + guesses.size());
  std::vector<uint32_t> counts(words.alphabet());
  for (Id word : position.candidates)
    for (int place = 0; place < words.length; ++place) ++counts[words[word][place]];
  std::vector<std::pair<std::vector<uint32_t>, Id>> keyed;
  for (Id word : position.candidates) {
    auto& key = keyed.emplace_back(words.length, word).first;
    for (int place = 0; place < words.length; ++place) key[place] = ~counts[words[word][place]];
    std::sort(key.rbegin(), key.rend());
  }
  std::sort(keyed.begin(), keyed.end());
  for (size_t i = 0; i < keyed.size(); ++i) position.candidates[i] = keyed[i].second;
  return position;
}

uint64_t mixed(Id word) {
  const uint64_t spread = (word + 1) * 0x9e3779b97f4a7c15;
  return (spread ^ spread >> 32) * spread;
}

}  // namespace

Wins::Wins(const Position& position, std::optional<Id> target, size_t memory)
    : position_(reordered(position)),
      guess_letters_(position_.words, position_.guesses),
      target_(target),
      memory_(memory),
      needs_(memory / 8) {}

void Wins::find(size_t most, Control& control) {
  control_ = &control;
  scratch_ = std::vector(control.threads, Endings::Scratch{Splitter(position_.words)});
  for (auto& scratch : scratch_) scratch.scanner.control = &control;
  const State start{position_.candidates, all_of(position_.guesses.size())};
  const auto work = [&](size_t, int thread) {
    thread_ = thread;
    if (!search(start, kNoLimit, start.allowed)) return void(at_least = kNoLimit);
    endings_.emplace(position_, memory_ / 2, memory_ / 4, scratch_, control, thread);
    wanted_ = most, found_now_ = 0;
    const auto is_settled = [&] { return most == 1 && size_t(at_least) == found[0].size(); };
    while (!is_settled() && !search(start, at_least, start.allowed)) ++at_least;
  };
  control.run(1, work, start.set.size());  // Each guess rules out a word.
}

// Records the wins within `left` guesses that start with one of `tries`, which must hold every
// guess that can start one. Returns whether there is any.
bool Wins::search(const State& at, int left, Allowed tries) {
  control_->check();
  if (at.set.size() == 1) {
    Ids win;
    return record(win, at.set[0]), true;
  }
  for (size_t block = 0; block < tries.size(); ++block) tries[block] &= at.allowed[block];
  if (left == 2)
    return search_moves(at, left,
                        moves(at, endings_->separating(at.set, tries, scratch_[thread_]), 1));

  Cache::Key key = key_of(position_.words, at.set);
  if (position_.mode != Mode::kNormal)
    for (Lanes lanes : at.allowed)
      for (int shift = 0; shift < 64; shift += 16) key.push_back(lanes >> shift);
  if (const auto known = needs_.find(key); known && known->bound.cost > left) return false;
  const size_t most_kept = std::min(at.set.size() - 1, most_won_in(left - 1));
  if (search_moves(at, left, moves(at, tries, most_kept))) return true;
  needs_.raise(key, {{Cost{left} + 1}, true});
  return false;
}

bool Wins::search_moves(const State& at, int left, const std::vector<Move>& moves) {
  if (moves.empty()) return false;
  const Columns letters(position_.words, at.set);
  const bool is_batched = left == 4;
  const size_t most_batch = std::clamp(memory_ / 64 / at.set.size(), kBlock, kMostBatch);
  size_t batch = 1;
  bool has_won = false;
  for (size_t next = 0; next < moves.size() && !has_enough();) {
    if (path_.empty()) control_->done = next, control_->total = moves.size();
    std::vector<Step> steps;
    for (; next < moves.size(); ++next) {
      const bool is_like_last = !steps.empty() && moves[next].hash == moves[next - 1].hash;
      if (!is_like_last && steps.size() == batch) break;
      control_->check();
      State state = after(at, letters, moves[next]);
      if (!is_like_last || state.set != steps.back().state.set ||
          state.allowed != steps.back().state.allowed) {
        if (steps.size() == batch) break;
        steps.push_back({std::move(state), {}});
      }
      steps.back().guesses.push_back(moves[next].guess);
    }
    std::vector<Allowed> tries(steps.size(), at.allowed);
    if (is_batched) {
      // Like subsets share a tile, and so a refutation.
      const Likeness likeness(position_.words, at.set);
      std::stable_sort(steps.begin(), steps.end(), [&](const Step& a, const Step& b) {
        return likeness.of(a.guesses[0]) < likeness.of(b.guesses[0]);
      });
      std::vector<Span> subsets;
      for (const Step& step : steps) subsets.emplace_back(step.state.set);
      tries = Batch(position_, at.set, subsets, target_)
                  .hopeful(at.allowed, *endings_, scratch_, *control_, thread_);
      batch = std::min(8 * batch, most_batch);
    }
    for (size_t i = 0; i < steps.size() && !has_enough(); ++i) {
      path_.push_back(&steps[i].guesses);
      has_won |= search(steps[i].state, left - (left != kNoLimit), std::move(tries[i]));
      path_.pop_back();
    }
  }
  return has_won;
}

// Those that leave the target and at most `most_kept` words, fewest first, and equal sets together.
std::vector<Wins::Move> Wins::moves(const State& at, const Allowed& tries, size_t most_kept) {
  const Ids guesses = allowed_among(position_.guesses, tries);
  if (guesses.empty()) return {};
  const Columns letters(position_.words, at.set);
  const size_t target = std::find(at.set.begin(), at.set.end(), target_) - at.set.begin();
  std::vector<Move> found(guesses.size());
  const auto reply = [&](size_t block, int thread) {
    Splitter& split = scratch_[thread].split;
    for (size_t i = block * kBlock; i < std::min((block + 1) * kBlock, guesses.size()); ++i) {
      split.number(guesses[i], letters);
      if (split.largest() > most_kept) continue;
      const size_t kept = kept_group(split, position_.words.length);
      if (target_ && split.group_of(target) != kept) continue;
      found[i] = {split.size(kept), 0, guesses[i], split.pattern(kept)};
      for (size_t row = 0; row < at.set.size(); ++row)
        found[i].hash += split.group_of(row) == kept ? mixed(at.set[row]) : 0;
    }
  };
  if (guesses.size() * at.set.size() >= kWorthSharing)
    control_->share(blocks_for(guesses.size()), thread_, reply);
  else
    for (size_t block = 0; block < blocks_for(guesses.size()); ++block) reply(block, thread_);

  found.erase(std::remove_if(found.begin(), found.end(), [](const Move& m) { return !m.size; }),
              found.end());
  std::sort(found.begin(), found.end(), [](const Move& a, const Move& b) {
    return std::tie(a.size, a.hash, a.guess) < std::tie(b.size, b.hash, b.guess);
  });
  return found;
}

Wins::State Wins::after(const State& at, const Columns& letters, const Move& move) {
  Splitter& split = scratch_[thread_].split;
  split.number(move.guess, letters);
  State next{{}, at.allowed};
  for (size_t row = 0; row < at.set.size(); ++row)
    if (split.pattern(split.group_of(row)) == move.pattern) next.set.push_back(at.set[row]);
  restrict_by_clue(position_.words, position_.mode, move.guess, move.pattern, guess_letters_,
                   next.allowed);
  return next;
}

// The largest group is no smaller than the average one.
size_t Wins::most_won_in(int left) const {
  const size_t all = position_.candidates.size();
  if (!endings_) return all;
  uint64_t most = 1;
  while (--left > 0 && most < all) most *= endings_->most_groups();
  return std::min<uint64_t>(most, all);
}

// Every way to go on from `win` along the path.
void Wins::record(Ids& win, Id last) {
  if (win.size() == path_.size()) {
    if (found_now_++ == 0) found.clear();
    found.emplace_back(win).push_back(last);
    return;
  }
  for (Id guess : *path_[win.size()]) {
    if (has_enough()) return;
    win.push_back(guess);
    record(win, last);
    win.pop_back();
  }
}

}  // namespace sieve::absurdle
