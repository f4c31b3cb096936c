#include "shortlist.hpp"

#include <numeric>
#include <string>
#include <tuple>
#include <unordered_map>

#include "worker.hpp"

namespace sieve {
namespace {

// Every guess that the mode allows, those that the node's table leaves out too.
Ids legal_at(const Root& root, const Node& node) {
  const Position& position = root.position;
  if (position.mode == Mode::kNormal) return position.guesses;
  Allowed allowed = all_of(position.guesses.size());
  for (const Group* clue = node.origin; clue; clue = clue->parent->origin)
    restrict_by_clue(position.words, position.mode, clue->guess, clue->pattern, root.guess_letters,
                     allowed);
  return allowed_among(position.guesses, allowed);
}

}  // namespace

Shortlister::Shortlister(const Position& position, Shortlist shortlist)
    : settings(std::move(shortlist)),
      words_(position.words),
      weights_(position.weights),
      mode_(position.mode),
      alphabet_(words_.alphabet()),
      logs_(position.candidates.size()),
      every_word_(words_.size()) {
  std::iota(every_word_.begin(), every_word_.end(), 0);
  if (!settings.laplace) return;
  Splitter split(words_);
  const Columns answers(words_, settings.answers);
  for (Id guess : every_word_)
    split.count(guess, answers), patterns_on_list_.push_back(split.groups());
  for (size_t size = 0; size <= position.candidates.size(); ++size) {
    const Bits x = 16 * size + settings.laplace;
    smoothed_terms_.push_back(x * fixed_log2(x));
  }
}

Ids Shortlister::openers(Worker& worker, const Node& root) const {
  if (root.left <= 2) return Choice::openers(worker, root);
  return shortlist(root.words, root.letters, worker.root.position.guesses, 0, worker.split);
}

// With two guesses left, one scan settles the position.
Tries Shortlister::tries(Worker& worker, Node& node, Cost budget) const {
  if (node.left <= 2) return Choice::tries(worker, node, budget);
  const Objective& objective = worker.objective;
  const Span set = node.words;
  Ids guesses = shortlist(set, node.letters, legal_at(worker.root, node), node.depth, worker.split);
  // Gain overlooks the chance of winning at once, which uneven weights can make large.
  if (!weights_.even(set) && !Span(guesses).contains(set[0])) guesses.push_back(set[0]);
  const Cost floor = objective.layered(
      set, 0, set.size, [&](size_t size) { return objective.by_levels(size, node.left, size); });
  Tries tries;
  for (Id guess : guesses) tries.listed.push_back({guess, floor});
  tries.others = budget;
  return tries;
}

void Shortlister::add_to_key(const Group& group, Cache::Key& key) const {
  key.push_back(std::min<size_t>(group.parent->depth, settings.levels.size()));
}

const Shortlist::Level& Shortlister::level(int depth) const {
  return settings.levels[std::min<size_t>(depth, settings.levels.size() - 1)];
}

Ids Shortlister::shortlist(Span set, const Columns& letters, Span legal, int depth, Splitter& split,
                           Funnel* funnel) const {
  const Span pool = settings.legality ? legal : every_word_;
  const auto rated = by_gain(set, letters, by_letters(set, pool, level(depth).by_letters),
                             level(depth).by_gain, split);
  Ids kept = above_threshold(rated, level(depth).share);
  const size_t above = kept.size();
  if (settings.equivalence) kept = unlike_each_other(set, letters, kept, split);
  if (funnel) *funnel = {pool.size, rated.size(), above, kept.size()};
  if (!settings.legality) {
    const auto illegal = [&](Id guess) {
      return std::find(legal.begin(), legal.end(), guess) == legal.end();
    };
    kept.erase(std::remove_if(kept.begin(), kept.end(), illegal), kept.end());
  }
  if (kept.empty()) kept.push_back(set[0]);
  return kept;
}

Funnel Shortlister::each_alone(Span set, const Columns& letters, Span legal, int depth,
                               Splitter& split) const {
  const auto [keep_by_letters, keep_by_gain, share] = level(depth);
  return {legal.size,
          by_gain(set, letters, by_letters(set, every_word_, keep_by_letters), keep_by_gain, split)
              .size(),
          above_threshold(by_gain(set, letters, every_word_, SIZE_MAX, split), share).size(),
          unlike_each_other(set, letters, every_word_, split).size()};
}

// A letter that c of the n candidates hold scores min(c, n - c): once for being in the word, and
// once for being in its place. A letter that all or none of them hold tells nothing.
Ids Shortlister::by_letters(Span set, Span guesses, size_t keep) const {
  if (keep >= guesses.size) return Ids(guesses.begin(), guesses.end());
  const int length = words_.length;
  std::vector<uint32_t> in_word(alphabet_), in_place(alphabet_ * length);
  std::vector<Id> last_seen_in(alphabet_, UINT32_MAX);
  const auto for_each_letter = [&](Id word, auto visit) {
    const Letter* letters = words_[word];
    for (int place = 0; place < length; ++place) {
      const Letter letter = letters[place];
      visit(in_word[letter], in_place[letter * length + place], last_seen_in[letter] != word);
      last_seen_in[letter] = word;
    }
  };
  for (Id word : set)
    for_each_letter(
        word, [](uint32_t& held, uint32_t& placed, bool is_new) { held += is_new, ++placed; });
  for (auto* counts : {&in_word, &in_place})
    for (uint32_t& count : *counts) count = std::min<uint32_t>(count, set.size - count);

  std::fill(last_seen_in.begin(), last_seen_in.end(), UINT32_MAX);
  std::vector<uint32_t> scores(guesses.size), with_score(length * set.size + 1);
  for (size_t i = 0; i < guesses.size; ++i) {
    uint32_t score = 0;
    for_each_letter(guesses[i], [&](uint32_t held, uint32_t placed, bool is_new) {
      score += held * is_new + placed;
    });
    ++with_score[scores[i] = score];
  }
  size_t cut = with_score.size() - 1;
  for (size_t passing = 0; (passing += with_score[cut]) < keep;) --cut;
  Ids kept, tied;
  for (size_t i = 0; i < guesses.size; ++i)
    if (scores[i] >= cut) (scores[i] > cut ? kept : tied).push_back(guesses[i]);
  std::sort(tied.begin(), tied.end());
  std::stable_partition(tied.begin(), tied.end(), [&](Id guess) { return set.contains(guess); });
  kept.insert(kept.end(), tied.begin(), tied.begin() + (keep - kept.size()));
  return kept;
}

std::vector<Shortlister::Rated> Shortlister::by_gain(Span set, const Columns& letters, Span guesses,
                                                     size_t keep, Splitter& split) const {
  const size_t n = letters.size;
  const bool even = weights_.even(set);
  WeightedGain weighted(weights_, set);
  std::vector<Rated> rated;
  for (Id guess : guesses) {
    even ? split.count(guess, letters) : split.number(guess, letters);
    if (split.score() == 1) continue;
    const Bits gain = !even              ? weighted.gain(split)
                      : settings.laplace ? smoothed_gain(guess, n, split)
                                         : logs_[n] - logs_.unknown(split) / Bits(n);
    const Bits bonus = settings.position_weight
                           ? entropy_of_greens(n, split) * settings.position_weight / 1000
                           : 0;
    const Bits held = logs_[n] - (logs_[n] - gain) * settings.alpha / 1000;
    rated.push_back({gain + bonus, held + bonus, split.is_candidate(), guess});
  }
  keep = std::min(keep, rated.size());
  std::partial_sort(rated.begin(), rated.begin() + keep, rated.end(),
                    [](const Rated& a, const Rated& b) {
                      return std::tie(b.merit, b.is_candidate, a.guess) <
                             std::tie(a.merit, a.is_candidate, b.guess);
                    });
  rated.resize(keep);
  return rated;
}

// The entropy of the counts once each pattern that the guess can give on the whole list is added.
Bits Shortlister::smoothed_gain(Id guess, size_t n, const Splitter& split) const {
  const size_t patterns = std::max<size_t>(patterns_on_list_[guess], split.groups());
  const size_t whole = 16 * n + patterns * settings.laplace;
  __int128_t sum = __int128_t(patterns - split.groups()) * smoothed_terms_[0];
  for (size_t group = 0; group < split.groups(); ++group) sum += smoothed_terms_[split.size(group)];
  return fixed_log2(whole) - Bits(sum / whole);
}

Bits Shortlister::entropy_of_greens(size_t n, const Splitter& split) const {
  size_t with_greens[kMaxLength + 1] = {};
  for (size_t group = 0; group < split.groups(); ++group) {
    int greens = 0;
    for (Pattern tiles = split.pattern(group); tiles; tiles /= 3) greens += tiles % 3 == 2;
    with_greens[greens] += split.size(group);
  }
  Bits sum = 0;
  for (size_t count : with_greens) sum += count * logs_[count];
  return logs_[n] - sum / Bits(n);
}

Ids Shortlister::above_threshold(const std::vector<Rated>& rated, int share) const {
  Ids kept;
  for (const Rated& one : rated)
    if (kept.empty() || !share || one.held * 1000 >= rated[0].merit * share)
      kept.push_back(one.guess);
  return kept;
}

// Guesses that split alike have the same largest group and are both candidates or neither, so the
// tie rule prefers the first in code-point order.
Ids Shortlister::unlike_each_other(Span set, const Columns& letters, Span guesses,
                                   Splitter& split) const {
  const auto signature = [&](Id guess) {
    split.number(guess, letters);
    std::u32string marks;
    std::vector<size_t> first_word(split.groups(), set.size);
    for (size_t i = 0; i < set.size; ++i) {
      const size_t group = split.group_of(i);
      first_word[group] = std::min(first_word[group], i);
      marks.push_back(2 * first_word[group] + split.wins(group));
      if (first_word[group] < i) continue;
      if (mode_ == Mode::kHard)
        marks.push_back(
            hard_mode_bits(words_[guess], words_.length, split.pattern(group), words_[set[i]]));
    }
    if (mode_ == Mode::kUltra) marks.push_back(guess);  // No two guesses forbid just the same.
    return marks;
  };
  Ids kept;
  std::unordered_multimap<size_t, size_t> places_by_hash;
  for (Id guess : guesses) {
    const std::u32string marks = signature(guess);
    const size_t hash = std::hash<std::u32string>()(marks);
    auto [twin, end] = places_by_hash.equal_range(hash);
    while (twin != end && signature(kept[twin->second]) != marks) ++twin;
    if (twin != end) {
      kept[twin->second] = std::min(kept[twin->second], guess);
    } else {
      places_by_hash.emplace(hash, kept.size());
      kept.push_back(guess);
    }
  }
  return kept;
}

}  // namespace sieve
