// The branch and bound: T(set) = the least, over guesses, of one step and the T of each group.
//
// A function that takes a budget returns the exact cost if that is below the budget, and otherwise
// a lower bound that is at least the budget.
#pragma once

#include "worker.hpp"

namespace sieve {

// The group must have been bounded by `Worker::bound`.
Bound cost_of_group(Worker&, const Group&, Cost budget);
Cost cost_of_guess(Worker&, const Node&, Id guess, Cost budget, Trial&);
// Its two halves. The first returns false if `Trial::sum` has reached the budget already.
bool open_trial(Worker&, const Node&, Id guess, Cost budget, Trial&);
Cost finish_trial(Worker&, Trial&, Cost budget);

// The same for a group of which nothing need be known, with no budget.
Cost exact_cost(Worker&, Group);

// Solves the groups in which the mode leaves little choice.
void settle_traps(Worker&, Trial&, Cost budget);

}  // namespace sieve
