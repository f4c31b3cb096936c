// The guesses that look best at one step, which are the ones worth playing out.
#pragma once

#include "field.hpp"
#include "survey.hpp"

namespace sieve::boards {

struct Prospect {
  Id guess;
  double hunch;  // The misses to expect, roughly, and but for a constant.
};

// Best first. Each can solve a board or split one.
std::vector<Prospect> prospects(Field&, Survey&, size_t count);

}  // namespace sieve::boards
