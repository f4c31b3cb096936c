// The best score that a set of some size is likely to have. It affects only speed.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace sieve {

// It grows about as the square root of the size.
class Forecast {
 public:
  double best_score(size_t size) const {
    return std::min<double>(size, means_[bin(size)].mean * std::sqrt(size));
  }

  void learn(size_t size, double best_score) {
    auto& [sum, count, mean] = means_[bin(size)];
    sum += best_score / std::sqrt(size), mean = sum / ++count;
  }

 private:
  struct Mean {
    double sum = 0, count = 0, mean = 4;
  };
  static size_t bin(uint64_t size) { return 63 - __builtin_clzll(size * size); }
  Mean means_[64];
};

}  // namespace sieve
