#include "recurrence.hpp"

#include <cassert>

#include "shares.hpp"
#include "three_left.hpp"
#include "witnesses.hpp"

namespace sieve {
namespace {

// These steer the search, and cannot change its results.
constexpr double kSplitsPoorly = 2.55;      // A bound, in guesses a word.
constexpr size_t kLeastFarAboveBound = 32;  // Words.
constexpr size_t kLeastShared = 25;         // Words, in a node whose guesses are worth sharing out.

// What one thread keeps from each try at a node for the next.
struct Scratch {
  Trial trial;
  std::optional<Witnesses> witnesses;
};

Cost first_budget(const Worker&, const Group&, Cost budget);
Cost cost_of_try(Worker&, const Node&, Tries::Try, Cost budget, Scratch&);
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
  const Cost near = first_budget(worker, group, budget);
  Outcome outcome = try_guesses(worker, node, near);
  if (!outcome.guess && outcome.lowest < budget) outcome = try_guesses(worker, node, budget);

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
  Scratch scratch;
  Outcome outcome{budget, tries.others};
  for (size_t i = 0; i < tries.listed.size() && outcome.lowest > node.origin->known.cost; ++i) {
    const auto [guess, floor] = tries.listed[i];
    if (floor >= outcome.best) {
      outcome.take(guess, floor);
      break;
    }
    const Cost cost = cost_of_try(worker, node, {guess, floor}, outcome.best, scratch);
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

// With most tiles green, hard mode leaves few guesses, and they tell little. Such a group is
// quick to solve and often costs far more than its bound, or has no tree at all.
void settle_traps(Worker& worker, Trial& trial, Cost budget) {
  if (worker.mode == Mode::kNormal) return;
  for (auto group = trial.groups.rbegin(); group != trial.groups.rend() && trial.sum < budget;
       ++group) {
    if (group->words.size < 5 || group->shown() < worker.words.length) continue;
    worker.bound(trial, *group);
    trial.learn(*group, cost_of_group(worker, *group, kNoTree));
  }
}

namespace {

// A small set mostly costs its bound or one guess more, and a budget far above that would list
// thousands of guesses in vain. The other modes leave few to list.
Cost first_budget(const Worker& worker, const Group& group, Cost budget) {
  if (group.words.size >= kLeastFarAboveBound || worker.mode != Mode::kNormal ||
      !worker.choice.complete() || worker.objective.plays_on())
    return budget;
  const Weight guess = worker.objective.weights[group.words[0]];
  return group.known.cost + 3 * guess < budget ? group.known.cost + 2 * guess : budget;
}

// At a large node, witnesses rule out most guesses for far less than a trial.
Cost cost_of_try(Worker& worker, const Node& node, Tries::Try one, Cost budget, Scratch& scratch) {
  Cost least = one.floor;
  if (least < budget && Witnesses::serve(worker, node, budget)) {
    if (!scratch.witnesses) scratch.witnesses.emplace(worker, node);
    least = scratch.witnesses->bound(one.guess, one.floor, budget);
  }
  return least >= budget ? least : cost_of_guess(worker, node, one.guess, budget, scratch.trial);
}

// By the tenth try, the node has been narrowed if that pays.
bool worth_sharing(const Worker& worker, const Node& node, const Tries& tries, size_t tried) {
  return worker.control->has_idle() && worker.choice.complete() &&
         (tries.narrowed || tried >= 10) &&
         (node.words.size >= kLeastShared || worker.root.eager) && tried + 1 < tries.listed.size();
}

// Step 3 of `try_guesses` for the untried guesses, on every thread that is free.
void share_tries(Worker& worker, const Node& node, Tries& tries, size_t tried, Outcome& outcome) {
  std::mutex mutex;
  std::vector<Scratch> scratches(worker.crew.size());
  worker.control->share(tries.listed.size() - tried, worker.thread, [&](size_t i, int thread) {
    const Tries::Try one = tries.listed[tried + i];
    std::unique_lock lock(mutex);
    const Cost budget = outcome.best;
    lock.unlock();
    const Cost cost = cost_of_try(worker.crew[thread], node, one, budget, scratches[thread]);
    lock.lock();
    outcome.take(one.guess, cost);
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
// families are the likeliest, then those that split poorly, of which the smallest is the
// quickest.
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
  if (trial.sum >= budget || budget >= kNoTree) return;
  Shares shares(worker.objective, trial);
  while (const auto share = shares.next(budget - trial.sum)) {
    const auto [group, more] = *share;
    trial.learn(*group, cost_of_group(worker, *group, plus(group->known.cost, more)));
  }
}

}  // namespace
}  // namespace sieve
