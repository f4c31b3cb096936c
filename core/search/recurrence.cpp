#include "recurrence.hpp"

#include <cassert>
#include <cmath>

#include "family.hpp"

namespace sieve {
namespace {

// These steer the search, and cannot change its results.
constexpr double kSplitsPoorly = 2.55;  // A bound, in guesses a word.
constexpr size_t kSmall = 12;           // A group this small seldom costs more than its bound.

void bound_by_families(Worker&, Trial&, Cost budget);
void seek_dead_end(Worker&, Trial&);
void raise_in_shares(Worker&, Trial&, Cost budget);

}  // namespace

// A set costs the least that any guess costs on it.
Bound cost_of_group(Worker& worker, const Group& group, Cost budget) {
  assert(group.words.size > 0 && group.known.cost >= 0 && budget <= kNoTree);

  // Step 1. Answer from what is known.
  if (group.known.exact || group.known.cost >= budget) return group.known;
  assert(group.words.size > 2 && group.left > 1);  // Sizes settle the rest.

  // Step 2. List the guesses to try, with the least that each may cost.
  ++worker.counters.nodes;
  Node node(group, worker.words, worker.mode);
  Tries tries = worker.choice.tries(worker, node, budget);
  node.bound_sizes(worker.objective);

  // Step 3. Try each against the best so far, until one meets the set's own bound or the rest are
  // hopeless. `lowest` is the least that any guess may cost.
  Trial trial;
  Cost best = budget, lowest = tries.others;
  for (size_t i = 0; i < tries.listed.size() && lowest > group.known.cost; ++i) {
    const auto [guess, floor] = tries.listed[i];
    if (floor >= best) {
      lowest = std::min(lowest, floor);
      break;
    }
    const Cost cost = cost_of_guess(worker, node, guess, best, trial);
    lowest = std::min(lowest, cost);
    best = std::min(best, cost);
    worker.choice.reconsider(worker, node, tries, i + 1, best);
  }

  // Step 4. Remember what was proved.
  const Bound found{std::min(lowest, kNoTree), best < budget || lowest >= kNoTree};
  assert(found.exact ? found.cost >= group.known.cost : found.cost >= budget);
  worker.cache.raise(worker.key_of(group), found);
  return found;
}

// A guess costs one step and the sum of its groups, whose sizes give a first bound.
Cost cost_of_guess(Worker& worker, const Node& node, Id guess, Cost budget, Trial& trial) {
  assert(node.by_size.size() > node.words.size && budget <= kNoTree);
  return worker.open(node, guess, budget, trial) ? finish_trial(worker, trial, budget) : trial.sum;
}

// Ever dearer bounds raise the sum, until it reaches the budget or is exact.
Cost finish_trial(Worker& worker, Trial& trial, Cost budget) {
  if (trial.groups.empty()) return trial.sum;

  // Step 1. The look-alikes in each group.
  if (!worker.objective.goes_by_score(trial.groups[0].left) && worker.choice.complete())
    bound_by_families(worker, trial, budget);

  // Step 2. The cache, or else a scan of each group, largest first.
  for (Group& group : trial.groups) {
    if (trial.sum >= budget) return trial.sum;
    worker.bound(trial, group);
  }

  // Step 3. A search of some groups, as far as is likely to end the trial.
  if (budget >= kNoTree) seek_dead_end(worker, trial);
  raise_in_shares(worker, trial, budget);

  // Step 4. The exact cost of each group, smallest first.
  for (auto group = trial.groups.rbegin(); group != trial.groups.rend(); ++group) {
    if (trial.sum >= budget) return trial.sum;
    trial.learn(*group, cost_of_group(worker, *group, trial.budget_for(*group, budget)));
    assert(group->known.exact || trial.sum >= budget);
  }
  return trial.sum;
}

Cost exact_cost(Worker& worker, Group group) {
  Trial alone;
  worker.bound(alone, group);
  return cost_of_group(worker, group, kNoTree).cost;
}

// With most tiles green, hard mode leaves few guesses, and they tell little. Such a group is quick
// to solve and often costs far more than its bound, or has no tree at all.
void settle_traps(Worker& worker, Trial& trial, Cost budget) {
  if (worker.mode == Mode::kNormal) return;
  for (auto group = trial.groups.rbegin(); group != trial.groups.rend() && trial.sum < budget;
       ++group) {
    int shown = 0;
    for (Pattern tiles = group->pattern; tiles; tiles /= 3) shown += tiles % 3;
    if (shown < worker.words.length || group->words.size < 5) continue;
    worker.bound(trial, *group);
    trial.learn(*group, cost_of_group(worker, *group, kNoTree));
  }
}

namespace {

// A set costs at least as much as any subset does, since its tree serves the subset too. Games are
// mostly lost in a family of look-alikes, which is far quicker to search than its group. The groups
// with the largest families then come first.
void bound_by_families(Worker& worker, Trial& trial, Cost budget) {
  std::vector<std::pair<Ids, Group>> families;
  for (const Group& group : trial.groups) {
    const bool may_lose = group.words.size > size_t(group.left);
    families.emplace_back(may_lose ? largest_family(worker.words, group.words) : Ids(), group);
  }
  std::stable_sort(families.begin(), families.end(),
                   [](const auto& a, const auto& b) { return a.first.size() > b.first.size(); });
  for (size_t i = 0; i < families.size(); ++i) {
    const Ids& family = families[i].first;
    Group& group = trial.groups[i] = families[i].second;
    if (trial.sum >= budget || family.size() <= size_t(group.left) + 1 ||
        family.size() == group.words.size)
      continue;
    Group part{group.parent, group.guess, group.pattern, family, group.left};
    Trial alone;
    worker.bound(alone, part);
    trial.learn(group, {cost_of_group(worker, part, trial.budget_for(group, budget)).cost, false});
  }
}

// With no tree to beat, only a group with no tree can end a trial early. Those that split poorly
// are the likeliest, and the smallest of them is the quickest to refute.
void seek_dead_end(Worker& worker, Trial& trial) {
  for (auto group = trial.groups.rbegin(); group != trial.groups.rend(); ++group)
    if (trial.sum < kNoTree &&
        group->known.cost >= kSplitsPoorly * worker.objective.weights.sum(group->words))
      trial.learn(*group, cost_of_group(worker, *group, kNoTree));
}

// The first few steps above a set's bound are far cheaper to prove than the last ones, so each
// large group is first asked for just its share of what is missing.
void raise_in_shares(Worker& worker, Trial& trial, Cost budget) {
  const auto room_in = [&](const Group& group) -> Cost {
    const Span set = group.words;
    if (group.known.exact || set.size <= kSmall) return 0;
    return worker.objective.weights.sum({set.data + kSmall, set.size - kSmall});
  };
  Cost room = 0;
  for (const Group& group : trial.groups) room += room_in(group);
  for (Group& group : trial.groups) {
    const Cost own = room_in(group), missing = budget - trial.sum;
    if (missing <= 0 || missing > room) return;
    if (!own) continue;
    const Cost share = std::ceil(double(missing) * own / room);
    trial.learn(group, cost_of_group(worker, group, std::min(group.known.cost + share, kNoTree)));
    room -= own;
  }
}

}  // namespace
}  // namespace sieve
