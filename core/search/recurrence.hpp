// The branch and bound: T(set) = the least, over guesses, of one step and the T of each group.
//
// A function that takes a budget returns the exact cost if that is below the budget, and otherwise
// a lower bound that is at least the budget.
#pragma once

#include "worker.hpp"

namespace sieve {

// What the guesses at a node came to.
struct Outcome {
  Cost best;    // The lowest cost that was found below the budget, or else the budget.
  Cost lowest;  // The least that any guess may cost.
  std::optional<Id> guess = {};  // One that costs `best`, if any does.

  // A cost that is only a bound has reached its budget, and so is no less than `best`.
  void take(Id tried, Cost cost) {
    lowest = std::min(lowest, cost);
    if (cost < best) best = cost, guess = tried;
  }
};

// The group must have been bounded by `Worker::bound`.
Bound cost_of_group(Worker&, const Group&, Cost budget);
Outcome try_guesses(Worker&, Node&, Cost budget);
Cost cost_of_guess(Worker&, const Node&, Id guess, Cost budget, Trial&);
// Its two halves. The first returns false if `Trial::sum` has reached the budget already.
bool open_trial(Worker&, const Node&, Id guess, Cost budget, Trial&);
Cost finish_trial(Worker&, Trial&, Cost budget);

// The same for a group of which nothing need be known, with no budget.
Cost exact_cost(Worker&, Group);

// Solves the groups in which the mode leaves little choice.
void settle_traps(Worker&, Trial&, Cost budget);

}  // namespace sieve
