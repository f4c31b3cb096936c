// Counting the games that a trial's groups must lose, where they have three guesses left.
#pragma once

#include "worker.hpp"

namespace sieve {

// Raises the groups by the knots that they hold, and learns new knots on the way, until the trial
// reaches the budget or its large groups' counts are exact. It does nothing to any other trial.
void raise_by_knots(Worker&, Trial&, Cost budget);

}  // namespace sieve
