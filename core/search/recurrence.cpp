#include "recurrence.hpp"

#include <cassert>
#include <cmath>

#include "three_left.hpp"

namespace sieve {
namespace {

// These steer the search, and cannot change its results.
constexpr double kSplitsPoorly = 2.55;  // A bound, in guesses a word.
constexpr size_t kSmall = 12;           // A group this small seldom costs more than its bound.

bool worth_sharing(const Worker&, const Node&, const Tries&, size_t tried);
void share_tries(Worker&, const Node&, Tries&, size_t tried, Outcome&);
Cost by_families(const Objective&, const Node&);
void seek_dead_end(Worker&, Trial&);
void raise_in_shares(Worker&, Trial&, Cost budget);

}  // namespace

// A set costs the least that any guess costs on it.
Bound cost_of_group(Worker& worker, const Group& group, Cost budget) {
  assert(group.words.size > 0 && group.known.cost >= 0 && budget <= kNoTree);

  // Step 1. Answer from what is known.
  if (group.known.exact || group.known.cost >= budget) return group.known;
  assert(group.words.size > 2 && group.left > 1);  // Sizes settle the rest.

  // Step 2. Try its guesses.
  ++worker.counters.nodes;
  Node node(group, worker.words, worker.mode);
  const Outcome outcome = try_guesses(worker, node, budget);

  // Step 3. Remember what was proved.
  const Bound found{std::min(outcome.lowest, kNoTree), outcome.guess || outcome.lowest >= kNoTree};
  assert(found.exact || found.cost >= budget);
  assert(found.cost >= group.known.cost || !worker.choice.complete());
  worker.cache.raise(worker.key_of(group), {found, true});
  return found;
}

Outcome try_guesses(Worker& worker, Node& node, Cost budget) {
  // Step 1. See whether its families alone reach the budget.
  worker.find_families(node);
  if (const Cost least = by_families(worker.objective, node); least >= budget)
    return {budget, least};

  // Step 2. List the guesses, with the least that each may cost.
  Tries tries = worker.choice.tries(worker, node, budget);
  worker.bound_sizes(node);

  // Step 3. Try each against the best so far, until one meets the set's own bound or the rest are
  // hopeless.
  Trial trial;
  Outcome outcome{budget, tries.others};
  for (size_t i = 0; i < tries.listed.size() && outcome.lowest > node.origin->known.cost; ++i) {
    const auto [guess, floor] = tries.listed[i];
    if (floor >= outcome.best) {
      outcome.take(guess, floor);
      break;
    }
    const Cost cost = cost_of_guess(worker, node, guess, outcome.best, trial);
    outcome.take(guess, cost);
    worker.choice.reconsider(worker, node, tries, i + 1, cost, outcome.best);
    if (worth_sharing(worker, node, tries, i + 1)) share_tries(worker, node, tries, i + 1, outcome);
  }
  return outcome;
}

// A guess costs one step and the sum of its groups, whose sizes give a first bound.
Cost cost_of_guess(Worker& worker, const Node& node, Id guess, Cost budget, Trial& trial) {
  assert(node.by_size.size() > node.words.size && budget <= kNoTree);
  return open_trial(worker, node, guess, budget, trial) ? finish_trial(worker, trial, budget)
                                                        : trial.sum;
}

// What a guess leaves of the node's families is quick to bound, and often shows that it loses
// games.
bool open_trial(Worker& worker, const Node& node, Id guess, Cost budget, Trial& trial) {
  struct Part {
    Pattern pattern;
    size_t size;
    Cost cost;
  };
  std::vector<Part> parts;
  Ids kept;
  Cost sum = 0;
  for (const Family& family : node.families) {
    const std::optional<Pattern> pattern = worker.largest_part(node, guess, family, kept);
    if (!pattern) continue;
    const Cost cost = worker.objective.by_losses(kept, family.cover->losses(kept, node.left - 1));
    if ((sum += cost) >= budget) return trial.sum = sum, false;
    parts.push_back({*pattern, kept.size(), cost});
  }
  if (!worker.open(node, guess, budget, trial)) return false;
  for (size_t i = 0; i < trial.groups.size() && !parts.empty(); ++i) {
    Group& group = trial.groups[i];
    Bound within;
    for (const Part& part : parts)
      if (part.pattern == group.pattern)
        within.cost += part.cost, group.family = std::max(group.family, part.size);
    if (!group.known.exact && within.cost > group.known.cost) trial.learn(group, within);
  }
  return trial.sum < budget;
}

// Ever dearer bounds raise the sum, until it reaches the budget or is exact.
Cost finish_trial(Worker& worker, Trial& trial, Cost budget) {
  // Step 1. With three guesses left, the knots that show games to be lost.
  raise_by_knots(worker, trial, budget);

  // Step 2. The cache, or else a scan of each group, largest first.
  for (Group& group : trial.groups) {
    if (trial.sum >= budget) return trial.sum;
    worker.bound(trial, group, budget);
  }

  // Step 3. A search of some groups, as far as is likely to end the trial.
  if (budget >= kNoTree || worker.choice.rough()) seek_dead_end(worker, trial);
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
// to solve and often costs far more than its bound, or has no tree at all. With a green fewer, it
// is worth solving only if it is a sliver of the candidates.
void settle_traps(Worker& worker, Trial& trial, Cost budget) {
  if (worker.mode == Mode::kNormal) return;
  const size_t sliver = std::min<size_t>(20, worker.root.position.candidates.size() / 100);
  for (auto group = trial.groups.rbegin(); group != trial.groups.rend() && trial.sum < budget;
       ++group) {
    int shown = 0;
    for (Pattern tiles = group->pattern; tiles; tiles /= 3) shown += tiles % 3;
    const size_t size = group->words.size;
    if (size < 5 || shown + 2 * (size <= sliver) < worker.words.length) continue;
    worker.bound(trial, *group);
    trial.learn(*group, cost_of_group(worker, *group, kNoTree));
  }
}

namespace {

// By the tenth try, the node has been narrowed if that pays.
bool worth_sharing(const Worker& worker, const Node& node, const Tries& tries, size_t tried) {
  return worker.control->has_idle() && worker.choice.complete() &&
         (tries.narrowed || tried >= 10) && (node.words.size > 2 * kSmall || worker.root.eager) &&
         tried + 1 < tries.listed.size();
}

// Step 3 of `try_guesses` for the untried guesses, on every thread that is free.
void share_tries(Worker& worker, const Node& node, Tries& tries, size_t tried, Outcome& outcome) {
  std::mutex mutex;
  std::vector<Trial> trials(worker.crew.size());
  worker.control->share(tries.listed.size() - tried, worker.thread, [&](size_t i, int thread) {
    const auto [guess, floor] = tries.listed[tried + i];
    std::unique_lock lock(mutex);
    const Cost budget = outcome.best;
    lock.unlock();
    const Cost cost = floor >= budget
                          ? floor
                          : cost_of_guess(worker.crew[thread], node, guess, budget, trials[thread]);
    lock.lock();
    outcome.take(guess, cost);
  });
  tries.listed.resize(tried);
}

// A tree for a set serves any disjoint parts of it, so the set costs at least their sum.
Cost by_families(const Objective& objective, const Node& node) {
  Cost sum = 0;
  for (const Family& family : node.families)
    sum =
        plus(sum, objective.by_losses(family.words, family.cover->losses(family.words, node.left)));
  return sum;
}

// With no tree to beat, only a group with no tree can end a trial early. Those with large
// families are the likeliest, then those that split poorly, of which the smallest is the quickest.
void seek_dead_end(Worker& worker, Trial& trial) {
  std::vector<Group*> risky;
  for (Group& group : trial.groups)
    if (group.family) risky.push_back(&group);
  std::stable_sort(risky.begin(), risky.end(),
                   [](Group* a, Group* b) { return a->family > b->family; });
  for (Group* group : risky)
    if (trial.sum < kNoTree) trial.learn(*group, cost_of_group(worker, *group, kNoTree));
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
