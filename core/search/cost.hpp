// The numbers that the search deals in.
#pragma once

#include <algorithm>
#include <cstdint>

namespace sieve {

using Cost = int64_t;
constexpr Cost kNoTree = Cost{1} << 60;  // kMostWeight, at a mean of 8,192 guesses a game.
constexpr int kNoLimit = 1 << 30;        // Guesses left, in a game with no limit.

// Sums and multiples of costs stop at kNoTree. Without these, only seven of it fit a Cost.
inline Cost plus(Cost a, Cost b) { return std::min(a + b, kNoTree); }
inline Cost times(Cost weight, Cost cost) {
  Cost product;
  return __builtin_mul_overflow(weight, cost, &product) ? kNoTree : std::min(product, kNoTree);
}

// A cost that is at least `cost`, or exactly that.
struct Bound {
  Cost cost = 0;
  bool exact = false;
};

}  // namespace sieve
