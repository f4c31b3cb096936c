// Words that differ in one place only, such as those in -ILLS. Games are mostly lost among them.
#pragma once

#include "cover.hpp"

namespace sieve {

struct Family {
  Ids words;  // In the order of their set.
  Columns letters;
  std::shared_ptr<Cover> cover = {};
};

// The size from which a family may well outlast `left` guesses. It affects only speed.
inline size_t risky_size(Mode mode, int left) {
  return mode == Mode::kNormal ? 3 * size_t(left) - 2 : size_t(left) + 2;
}

// Families of at least `smallest` words within `set`, largest first. No word is in two of them.
std::vector<Family> families_in(const Words&, Span set, size_t smallest);

}  // namespace sieve
