// The branch and bound itself.
#include "worker.hpp"

#include "family.hpp"

namespace sieve {
namespace {

// These steer the search, and cannot change its results.
constexpr double kSplitsPoorly = 2.55;  // A bound, in guesses a word.
constexpr Cost kSmall = 12;             // A group this small seldom costs more than its bound.

}  // namespace

// The recurrence: a set costs the least that any guess costs on it.
Bound Worker::cost_of_group(const Group& group, Cost budget) {
  if (group.known.exact || group.known.cost >= budget) return group.known;
  ++counters.nodes;
  Node node = node_for(group);
  std::vector<Ranked> guesses = guesses_to_try(node, budget, false);
  node.bound_sizes(shared_.goal);
  const size_t n = node.words.size;
  const uint64_t work_before = work_;
  Trial trial;
  Cost best = budget;
  // The least that any guess may cost, starting with those too weak to be listed.
  const size_t hopeless = shared_.goal.hopeless_score(n, node.left, budget);
  Cost lowest = hopeless > 1 ? shared_.goal.by_score(n, node.left, hopeless) : kNoTree;
  bool narrowed = false;
  for (size_t i = 0; i < guesses.size() && lowest > group.known.cost; ++i) {
    const Cost floor = shared_.goal.by_score(n, node.left, guesses[i].score);
    if (floor >= best) {
      lowest = std::min(lowest, floor);
      break;
    }
    const Cost cost = cost_of_guess(node, guesses[i].guess, best, trial);
    lowest = std::min(lowest, cost);
    best = std::min(best, cost);
    if (!narrowed && i % 8 == 1) {
      const auto end = std::partition_point(guesses.begin() + i + 1, guesses.end(), [&](Ranked r) {
        return shared_.goal.by_score(n, node.left, r.score) < best;
      });
      narrowed = worth_narrowing(node, work_ - work_before, i + 1, end - guesses.begin() - i - 1);
      if (narrowed) narrow(node, guesses, i + 1);
    }
  }
  const Bound found{std::min(lowest, kNoTree), best < budget || lowest >= kNoTree};
  shared_.cache.raise(key_of(group), found);
  return found;
}

// A guess costs one step and the sum of its groups. Ever dearer bounds raise that sum, until it
// reaches the budget or is exact.
Cost Worker::cost_of_guess(const Node& node, Id guess, Cost budget, Trial& trial) {
  if (!open(node, guess, budget, trial)) return trial.sum;
  if (shared_.goal.count_losses && !shared_.pruner && node.left > 3) try_families(trial, budget);
  for (Group& group : trial.groups) {
    if (trial.sum >= budget) return trial.sum;
    bound(trial, group);
  }
  // With no tree to beat, only a group with no tree can end this early. Those that split poorly are
  // the likeliest, and the smallest of them is the quickest to refute.
  for (auto group = trial.groups.rbegin(); budget >= kNoTree && group != trial.groups.rend();
       ++group)
    if (trial.sum < budget && group->known.cost >= kSplitsPoorly * group->words.size)
      trial.learn(*group, cost_of_group(*group, kNoTree));
  raise_in_shares(trial, budget);
  for (auto group = trial.groups.rbegin(); group != trial.groups.rend() && trial.sum < budget;
       ++group)
    trial.learn(*group, cost_of_group(*group, trial.budget_for(*group, budget)));
  return trial.sum;
}

// A set loses at least as many games as any subset does, since its tree serves the subset too.
// Games are mostly lost in a family of look-alikes, which is far quicker to search than its group.
// The groups with the largest families then come first.
void Worker::try_families(Trial& trial, Cost budget) {
  std::vector<std::pair<Ids, Group>> families;
  for (const Group& group : trial.groups) {
    const bool may_lose = group.words.size >= size_t(group.parent->left);
    families.emplace_back(may_lose ? largest_family(shared_.words, group.words) : Ids(), group);
  }
  std::stable_sort(families.begin(), families.end(),
                   [](const auto& a, const auto& b) { return a.first.size() > b.first.size(); });
  for (size_t i = 0; i < families.size(); ++i) {
    const Ids& family = families[i].first;
    Group& group = trial.groups[i] = families[i].second;
    if (trial.sum >= budget || family.size() <= size_t(group.parent->left) ||
        family.size() == group.words.size)
      continue;
    Group part{group.parent, group.guess, group.pattern, family, {}};
    Trial alone{};
    bound(alone, part);
    trial.learn(group, {cost_of_group(part, trial.budget_for(group, budget)).cost, false});
  }
}

// With most tiles green, hard mode leaves few guesses, and they tell little. Such a group is quick
// to solve and often costs far more than its bound, or has no tree at all.
void Worker::settle_traps(Trial& trial, Cost budget) {
  if (shared_.mode == Mode::kNormal) return;
  for (auto group = trial.groups.rbegin(); group != trial.groups.rend() && trial.sum < budget;
       ++group) {
    int shown = 0;
    for (Pattern tiles = group->pattern; tiles; tiles /= 3) shown += tiles % 3;
    if (shown < shared_.words.length || group->words.size < 5) continue;
    bound(trial, *group);
    trial.learn(*group, cost_of_group(*group, kNoTree));
  }
}

// The first few steps above a set's bound are far cheaper to prove than the last ones, so each
// large group is first asked for just its share of what is missing.
void Worker::raise_in_shares(Trial& trial, Cost budget) {
  const auto weight = [](const Group& group) -> Cost {
    return group.known.exact ? 0 : std::max<Cost>(Cost(group.words.size) - kSmall, 0);
  };
  Cost weights = 0;
  for (const Group& group : trial.groups) weights += weight(group);
  for (Group& group : trial.groups) {
    const Cost own = weight(group), missing = budget - trial.sum;
    if (missing <= 0 || missing > weights) return;
    if (!own) continue;
    trial.learn(group,
                cost_of_group(group, group.known.cost + (missing * own + weights - 1) / weights));
    weights -= own;
  }
}

Node Worker::node_for(const Group& group) const {
  const Node& parent = *group.parent;
  return {&group,
          group.words,
          parent.left - 1,
          parent.depth + 1,
          Columns(shared_.words, group.words),
          parent.table,
          allowed_in(group),
          parent.best_score,
          parent.most_branches,
          nullptr};
}

Cost Worker::exact_cost(Group group) {
  Trial alone{};
  bound(alone, group);
  return cost_of_group(group, kNoTree).cost;
}

}  // namespace sieve
