// The numbers that the search deals in.
#pragma once

#include <cstdint>

namespace sieve {

using Cost = int64_t;
constexpr Cost kNoTree = Cost{1} << 40;  // Above every total; a sum of many does not overflow.
constexpr int kNoLimit = 1 << 30;        // Guesses left, in a game with no limit.

// A cost that is at least `cost`, or exactly that.
struct Bound {
  Cost cost = 0;
  bool exact = false;
};

}  // namespace sieve
