// The numbers that the search deals in.
#pragma once

#include <algorithm>
#include <array>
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

// For each layer of a set, a score that no guess beats on it. See `Objective::layers_of`.
class BestScores {
 public:
  static constexpr size_t kLayers = 8;

  bool knows(size_t layer) const { return scores_[layer] > 0; }
  uint32_t operator[](size_t layer) const { return knows(layer) ? scores_[layer] : UINT32_MAX; }

  // A score that does not fit a byte is forgotten.
  void lower(size_t layer, uint32_t score) {
    if (score <= UINT8_MAX && score < (*this)[layer]) scores_[layer] = score;
  }
  void lower(const BestScores& other) {
    for (size_t layer = 0; layer < kLayers; ++layer) lower(layer, other[layer]);
  }

 private:
  std::array<uint8_t, kLayers> scores_ = {};
};

}  // namespace sieve
