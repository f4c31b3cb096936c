// How likely each candidate is.
#pragma once

#include <numeric>
#include <stdexcept>

#include "words.hpp"

namespace sieve {

using Weight = int64_t;
constexpr Weight kMostWeight = Weight{1} << 47;  // Of all the candidates together.

// A set of candidates is always heaviest first, and among equals in rising order. So the words of
// at least any one weight are a prefix of the set.
class Weights {
 public:
  Weights() = default;  // Every word weighs 1.
  Weights(size_t words, Span candidates, const std::vector<Weight>& weights) {
    if (!weights.empty()) by_word_.resize(words);
    Weight room = kMostWeight;
    for (size_t i = 0; i < weights.size(); room -= weights[i++]) {
      if (weights[i] < 1 || weights[i] > room)
        throw std::invalid_argument("weights must be at least 1, and sum to at most 2^47");
      by_word_[candidates[i]] = weights[i];
    }
  }

  Weight operator[](Id word) const { return by_word_.empty() ? 1 : by_word_[word]; }
  bool even(Span set) const { return (*this)[set[0]] == (*this)[set[set.size - 1]]; }

  Weight sum(Span set) const {
    if (even(set)) return (*this)[set[0]] * set.size;
    return std::accumulate(set.begin(), set.end(), Weight{0},
                           [&](Weight sum, Id word) { return sum + by_word_[word]; });
  }

  // How much heavier the first `size` words are than the rest.
  Weight drop_after(Span set, size_t size) const {
    return (*this)[set[size - 1]] - (size < set.size ? (*this)[set[size]] : 0);
  }

  void sort(Ids& set) const {
    std::sort(set.begin(), set.end(),
              [&](Id a, Id b) { return std::pair((*this)[b], a) < std::pair((*this)[a], b); });
  }

 private:
  std::vector<Weight> by_word_;
};

}  // namespace sieve
