#include "one_step.hpp"

#include <deque>
#include <tuple>

#include "gain.hpp"

namespace sieve {
namespace {

// Smaller is better: the rule's penalty, then a candidate, the heavier first, then code-point
// order.
using Rating = std::tuple<int64_t, int64_t, Id>;
constexpr int64_t kUseless = INT64_MAX;

uint64_t mix(uint64_t x) {  // SplitMix64's output function.
  x += 0x9e3779b97f4a7c15;
  x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9;
  x = (x ^ x >> 27) * 0x94d049bb133111eb;
  return x ^ x >> 31;
}

bool picks_candidates(Rule rule) { return rule == Rule::kFrequency || rule == Rule::kRandom; }

// Rates guesses on one set of candidates at a time.
class Judge {
 public:
  Judge(const Position& position, Rule rule, uint64_t seed, const Logs& logs)
      : split(position.words),
        words_(position.words),
        weights_(position.weights),
        rule_(rule),
        seed_(seed),
        logs_(logs) {
    if (rule == Rule::kFrequency) counts_.resize(words_.alphabet() * words_.length);
  }

  void look_at(Span candidates) {
    if (rule_ == Rule::kFrequency) {
      for (Id word : set_) for_each_count(word, [](uint32_t& count) { count = 0; });
      for (Id word : candidates) for_each_count(word, [](uint32_t& count) { ++count; });
    }
    set_.assign(candidates.begin(), candidates.end());
    columns.assign(words_, candidates);
    weighted_.reset();
    if (!weights_.even(set_)) weighted_.emplace(weights_, set_);
    salt_ = seed_;
    if (rule_ == Rule::kRandom)
      for (Id word : candidates) salt_ = mix(salt_) ^ word;
  }

  // A penalty of zero cannot be beaten.
  Rating rate(Id guess) {
    if (rule_ == Rule::kRandom) return {mix(mix(salt_) ^ guess) >> 2, 0, guess};
    if (rule_ == Rule::kFrequency) {
      int64_t mismatches = 0;
      for_each_count(guess, [&](uint32_t count) { mismatches += set_.size() - count; });
      return {mismatches, 0, guess};
    }
    weighted_ ? split.number(guess, columns) : split.count(guess, columns);
    const int64_t penalty = rule_ == Rule::kEntropy ? unknown() : split.largest() - 1;
    return {split.score() > 1 ? penalty : kUseless, -split.is_candidate() * weights_[guess], guess};
  }

  // Guesses come in order of the tie rule, so the first that cannot be beaten ends the hunt.
  Id best(Span guesses, Control& control) {
    Rating best{kUseless, 0, 0};
    for (Span pool : {Span(set_), picks_candidates(rule_) ? Span() : guesses})
      for (Id guess : pool) {
        control.check();
        best = std::min(best, rate(guess));
        if (std::get<0>(best) == 0) return std::get<2>(best);
      }
    return std::get<2>(best);
  }

  Splitter split;
  Columns columns;

 private:
  // Falls as the gain rises.
  Bits unknown() {
    if (!weighted_ || split.groups() == set_.size()) return logs_.unknown(split);
    return (Bits{64} << kFractionBits) - weighted_->gain(split);
  }

  template <class Visit>
  void for_each_count(Id word, Visit visit) {
    for (int place = 0; place < words_.length; ++place)
      visit(counts_[words_[word][place] * words_.length + place]);
  }

  const Words& words_;
  const Weights& weights_;
  std::optional<WeightedGain> weighted_;  // Where the set's weights are uneven.
  const Rule rule_;
  const uint64_t seed_;
  const Logs& logs_;
  Ids set_;
  uint64_t salt_ = 0;
  std::vector<uint32_t> counts_;  // Of each letter in each place.
};

// A position still to be given its guess.
struct Pending {
  int64_t parent;
  Pattern pattern;
  Ids candidates;
  Allowed allowed;
  size_t depth = 0;
};

// Only entropy goes by weight.
Position as_seen_by(Rule rule, Position position) {
  if (rule != Rule::kEntropy) position.weights = {};
  position.weights.sort(position.candidates);
  return position;
}

// The guesses by their joint gain with the opening: the bits that all of them together give.
std::vector<Rating> rate_after_opening(const Position& position, Control& control) {
  const Ids& set = position.candidates;
  std::vector<Ids> ends{set};
  Splitter split(position.words);
  for (Id guess : position.opening)
    for (const Ids& end : std::exchange(ends, {})) {
      split.number(guess, Columns(position.words, end));
      const size_t first = ends.size();
      ends.resize(first + split.groups());
      for (size_t i = 0; i < end.size(); ++i) ends[first + split.group_of(i)].push_back(end[i]);
    }
  std::vector<Rating> ratings;
  for (Id guess : position.guesses) ratings.emplace_back(0, 0, guess);
  const double whole = position.weights.sum(set);
  control.run(1, [&](size_t, int) {
    for (const Ids& end : ends) {
      if (end.size() < 2) continue;
      const Columns columns(position.words, end);
      WeightedGain weighted(position.weights, end);
      const double share = position.weights.sum(end) / whole;
      for (auto& [penalty, weight, guess] : ratings) {
        control.check();
        split.number(guess, columns);
        penalty -= Bits(share * weighted.gain(split));
      }
    }
  });
  return ratings;
}

std::vector<Rating> rate_all(const Position& position, Rule rule, uint64_t seed, Control& control) {
  const Ids& pool = picks_candidates(rule) ? position.candidates : position.guesses;
  const Logs logs(position.candidates.size());
  std::vector<Rating> ratings(pool.size());
  std::vector<std::optional<Judge>> judges(control.threads);
  control.done = 0, control.total = pool.size();
  control.run(blocks_for(pool.size()), [&](size_t block, int thread) {
    auto& judge = judges[thread];
    if (!judge) judge.emplace(position, rule, seed, logs).look_at(position.candidates);
    const size_t first = block * kBlock, last = std::min(first + kBlock, pool.size());
    for (size_t i = first; i < last; ++i) ratings[i] = judge->rate(pool[i]);
    control.done += last - first;
  });
  return ratings;
}

}  // namespace

Ids one_step_ranking(const Position& position, Rule rule, uint64_t seed, size_t top,
                     Control& control) {
  std::vector<Rating> ratings = position.opening.empty()
                                    ? rate_all(as_seen_by(rule, position), rule, seed, control)
                                    : rate_after_opening(position, control);
  top = std::min(top, ratings.size());
  std::partial_sort(ratings.begin(), ratings.begin() + top, ratings.end());
  Ids best;
  for (size_t i = 0; i < top && std::get<0>(ratings[i]) != kUseless; ++i)
    best.push_back(std::get<2>(ratings[i]));
  return best;
}

Tree one_step_tree(const Position& given, Rule rule, uint64_t seed, std::optional<Id> opener,
                   Control& control) {
  const Position position = as_seen_by(rule, given);
  const Words& words = position.words;
  const Logs logs(position.candidates.size());
  const bool restricted = position.mode != Mode::kNormal && !picks_candidates(rule);
  const Columns guesses(words, restricted ? Span(position.guesses) : Span());

  // Adds a node for `guess` on the set that `judge` is looking at, and queues its groups.
  const auto play = [&](Judge& judge, const Pending& at, Id guess, Tree& tree,
                        std::vector<Pending>& queue) {
    Splitter& split = judge.split;
    split.number(guess, judge.columns);
    tree.push_back({at.parent, at.pattern, guess, split.is_candidate()});
    Ids arranged(at.candidates.size());
    const uint32_t* starts = split.arrange(at.candidates, arranged.data());
    for (size_t group = 0; group < split.groups(); ++group) {
      if (split.wins(group)) continue;
      const Id* first = &arranged[starts[group]];
      queue.push_back({int64_t(tree.size()) - 1,
                       split.pattern(group),
                       Ids(first, first + split.size(group)),
                       {},
                       at.depth + 1});
      if (restricted && split.size(group) > 2)
        restrict_by_clue(words, position.mode, guess, split.pattern(group), guesses,
                         queue.back().allowed = at.allowed);
    }
    control.done += split.is_candidate();
  };

  Ids fixed = position.opening;
  fixed.push_back(opener ? *opener : one_step_ranking(position, rule, seed, 1, control)[0]);
  control.done = 0, control.total = position.candidates.size();
  std::deque<Judge> judges;
  for (int thread = 0; thread < control.threads; ++thread)
    judges.emplace_back(position, rule, seed, logs);
  Tree tree;
  std::vector<Pending> groups;
  judges[0].look_at(position.candidates);
  play(judges[0], {-1, 0, position.candidates, all_of(guesses.size)}, fixed[0], tree, groups);
  std::stable_sort(groups.begin(), groups.end(), [](const Pending& a, const Pending& b) {
    return a.candidates.size() > b.candidates.size();
  });

  std::vector<Tree> branches(groups.size());
  control.run(groups.size(), [&](size_t index, int thread) {
    Judge& judge = judges[thread];
    std::vector<Pending> queue{std::move(groups[index])};
    queue[0].parent = -1;
    while (!queue.empty()) {
      const Pending at = std::move(queue.back());
      queue.pop_back();
      judge.look_at(at.candidates);
      const Id guess = at.depth < fixed.size() ? fixed[at.depth]
                       : restricted
                           ? judge.best(allowed_among(position.guesses, at.allowed), control)
                           : judge.best(position.guesses, control);
      play(judge, at, guess, branches[index], queue);
    }
  });
  for (const Tree& branch : branches) graft(tree, branch);
  return tree;
}

}  // namespace sieve
