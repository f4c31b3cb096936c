// The guesses that exact play has to try besides the candidates.
#pragma once

#include <array>

#include "field.hpp"
#include "survey.hpp"

namespace sieve::boards {

struct Probe {
  Id guess;
  std::array<uint8_t, kBlock> shown;  // For each place: the first of its lot that shows the same.
};

// For a field of at most a block of words, with the most groups first. A guess is left out if one
// of these tells apart every two words of a board that it does. Where it cannot solve a board it is
// then no better than that one, in this position or in any later.
std::vector<Probe> probes_of(const Field&, Survey&);

}  // namespace sieve::boards
