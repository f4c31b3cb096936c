// Bounding thousands of first guesses at once.
#pragma once

#include "opening.hpp"

namespace sieve {

struct Entrant {
  Id guess;
  Cost budget;
  Trial trial = {};
};

// Raises each entrant's `trial.sum` by the best scores of its groups, until it reaches the budget
// or every group has been scanned. The more alike the guesses are, the quicker it is.
void screen(const Opening&, std::vector<Entrant>&, Worker&);

}  // namespace sieve
