#include "feasibility.hpp"

#include <cmath>

namespace sieve {
namespace {

// The cache keeps the highest number that it is given for a set. That is the width at which the
// search gave up; or this plus the guess that has a tree; or kNoTree.
constexpr Cost kFound = Cost{1} << 40;

// These steer the search, and cannot make it wrong.
constexpr size_t kOwnWordsFirst = 30;  // A set this small often holds a guess that will do.
constexpr double kGreenCosts = 1,
                 kYellowCosts = 0.3;  // What a demand adds to a group's log danger.

bool is_settled_by_size(const Group& group) { return group.words.size <= size_t(group.left); }

// How hard the groups of the last split look. A large group is hard, and where the mode makes
// demands, so is one that has shown many letters.
double danger_of_split(const Worker& worker) {
  static const std::vector<double> kFactors = [] {  // By the colours of five tiles.
    std::vector<double> factors{1};
    for (size_t pattern = 1; pattern < 243; ++pattern)
      factors.push_back(factors[pattern / 3] *
                        std::exp(pattern % 3 == 2 ? kGreenCosts : pattern % 3 * kYellowCosts));
    return factors;
  }();
  const Splitter& split = worker.split;
  double sum = 0;
  for (size_t group = 0; group < split.groups(); ++group) {
    double danger = double(split.size(group)) * split.size(group);
    for (Pattern tiles = split.pattern(group); tiles && worker.mode != Mode::kNormal; tiles /= 243)
      danger *= kFactors[tiles % 243];
    sum += danger;
  }
  return sum;
}

}  // namespace

Feasibility::Feasibility(const Root& root, int threads, size_t bytes)
    : families_(root.position),
      filter_bytes_(bytes / 2 / std::max(threads, 1)),
      filters_(std::max(threads, 1)),
      cache_(bytes / 2) {}

FamilyFilter& Feasibility::filter_of(const Worker& worker) {
  std::unique_ptr<FamilyFilter>& filter = filters_.at(worker.thread);
  if (!filter) filter = std::make_unique<FamilyFilter>(families_, filter_bytes_);
  return *filter;
}

// In normal mode a guess tests several words of a family, so only a large one is at risk.
std::vector<FamilyFilter::Part> Feasibility::risky_families(Worker& worker, const Node& node) {
  if (node.left < 3) return {};
  const size_t left = node.left;
  return filter_of(worker).parts_of(node.words, worker.mode == Mode::kNormal ? 2 * left - 1 : left);
}

Verdict Feasibility::of_guess(Worker& worker, const Node& node, Id guess, size_t width) {
  Trial trial;
  return worker.open(node, guess, kNoTree, trial) ? of_trial(worker, trial, width) : Verdict::kNone;
}

Verdict Feasibility::of_trial(Worker& worker, Trial& trial, size_t width) {
  Verdict verdict;
  return fails_as_before(worker, trial, width, verdict) ? verdict : of_groups(worker, trial, width);
}

std::optional<Id> Feasibility::way_out(Worker& worker, const Node& node) {
  for (size_t width = 16;; width *= 4) {
    const auto [verdict, guess] = of_group(worker, *node.origin, width);
    if (verdict != Verdict::kUnknown)
      return verdict == Verdict::kTree ? std::optional(guess) : std::nullopt;
  }
}

// A set with a guess left for each of its words can be won by trying them in turn.
std::optional<Feasibility::Finding> Feasibility::recall(Worker& worker, const Group& group,
                                                        size_t width) {
  if (is_settled_by_size(group)) return Finding{Verdict::kTree, group.words[0]};
  if (group.left <= 1) return Finding{Verdict::kNone};
  const auto found = cache_.find(worker.key_of(group));
  const Cost number = found ? found->bound.cost : 0;
  if (number >= kNoTree) return Finding{Verdict::kNone};
  if (number >= kFound) return Finding{Verdict::kTree, Id(number - kFound)};
  if (number >= Cost(width)) return Finding{Verdict::kUnknown};
  return {};
}

Feasibility::Finding Feasibility::of_group(Worker& worker, const Group& group, size_t width) {
  if (const auto known = recall(worker, group, width)) return *known;
  ++worker.counters.nodes;
  const Finding found = search(worker, group, width);
  const Cost number = found.verdict == Verdict::kTree   ? kFound + found.guess
                      : found.verdict == Verdict::kNone ? kNoTree
                                                        : Cost(width);
  cache_.raise(worker.key_of(group), {{number, false}, false});
  return found;
}

Feasibility::Finding Feasibility::search(Worker& worker, const Group& group, size_t width) {
  Node node(group, worker.words, worker.mode);
  const size_t n = node.words.size;
  Splitter& split = worker.split;
  const auto is_enough = [&](Id guess) {
    split.count(guess, node.letters);
    return split.largest() < size_t(node.left);
  };

  // Step 1. One of its own words may leave only groups that their sizes settle.
  for (size_t i = 0; i < n && n <= kOwnWordsFirst; ++i)
    if (is_enough(node.words[i])) return {Verdict::kTree, node.words[i]};

  // Step 2. Rate the guesses that pass the filter. Normal mode has too many, and rates those that
  // leave most groups.
  const Ids guesses = worker.mode == Mode::kNormal || node.left == 2
                          ? guesses_in(scoring_above(worker, node, node.left == 2 ? n - 1 : 1))
                          : allowed_among(node.table->guesses, node.allowed);
  const size_t most_rated = worker.mode == Mode::kNormal ? 32 + 4 * width : SIZE_MAX;
  std::vector<FamilyFilter::Part> families = risky_families(worker, node);
  std::vector<std::pair<double, Id>> rated;
  Verdict best = Verdict::kNone;
  for (Id guess : guesses) {
    worker.control->check();
    if (!passes(worker, families, node, guess)) continue;
    if (rated.size() == most_rated) {
      best = Verdict::kUnknown;
      break;
    }
    if (is_enough(guess)) return {Verdict::kTree, guess};
    if (node.left > 2 && split.groups() > 1) rated.emplace_back(danger_of_split(worker), guess);
  }
  std::sort(rated.begin(), rated.end());

  // Step 3. Try them. One that leaves a group which has failed before does not count toward the
  // width, so that guesses which differ only in name do not use it up.
  worker.bound_sizes(node);
  Trial trial;
  size_t tried = 0;
  for (const auto& [danger, guess] : rated) {
    Verdict verdict = Verdict::kNone;
    if (worker.open(node, guess, kNoTree, trial) &&
        !fails_as_before(worker, trial, width, verdict)) {
      if (tried++ == width) return {Verdict::kUnknown};
      verdict = of_groups(worker, trial, width);
    }
    if (verdict == Verdict::kTree) return {verdict, guess};
    best = std::max(best, verdict);
  }
  return {best};
}

// It also drops the groups that are known to have a tree.
bool Feasibility::fails_as_before(Worker& worker, Trial& trial, size_t width, Verdict& verdict) {
  verdict = Verdict::kTree;
  const auto is_known = [&](const Group& group) {
    const auto known = verdict == Verdict::kTree ? recall(worker, group, width) : std::nullopt;
    if (known) verdict = known->verdict;
    return bool(known);
  };
  trial.groups.erase(std::remove_if(trial.groups.begin(), trial.groups.end(), is_known),
                     trial.groups.end());
  return verdict != Verdict::kTree;
}

// The group that allows fewest guesses is the likeliest to fail, and the quickest. Idle threads
// take some of the groups.
Verdict Feasibility::of_groups(Worker& worker, Trial& trial, size_t width) {
  std::vector<std::pair<size_t, const Group*>> order;
  for (const Group& group : trial.groups) {
    size_t allowed = 0;
    if (worker.mode != Mode::kNormal && trial.groups.size() > 1)
      for (Lanes lanes : group.allowed(worker.words, worker.mode)) allowed += count_of(lanes);
    order.emplace_back(allowed, &group);
  }
  std::sort(order.begin(), order.end());

  std::atomic<Verdict> verdict{Verdict::kTree};
  const auto settle = [&](size_t index, Worker& by) {
    if (verdict != Verdict::kTree) return;
    if (const Verdict own = of_group(by, *order[index].second, width).verdict;
        own != Verdict::kTree)
      verdict = own;
  };
  size_t next = 0;
  const bool is_shallow = !order.empty() && order[0].second->parent->depth < 2;
  while (next < order.size() && !(is_shallow && worker.control->has_idle())) settle(next++, worker);
  if (next < order.size())
    worker.control->share(order.size() - next, worker.thread, [&](size_t index, int thread) {
      settle(next + index, worker.crew[thread]);
    });
  return verdict;
}

}  // namespace sieve
