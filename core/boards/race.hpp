// Estimates: guesses are played out on the same answers, and the worse half drops out each round.
#pragma once

#include "../control.hpp"
#include "field.hpp"
#include "survey.hpp"

namespace sieve::boards {

// At least the best `top` guesses, if so many are of any use, best first.
std::vector<Rated> race(Field&, Survey&, size_t top, Control&);

// Any guesses, all played out on the same answers.
std::vector<Rated> estimate(Field&, Survey&, const Ids& guesses, Control&);

}  // namespace sieve::boards
