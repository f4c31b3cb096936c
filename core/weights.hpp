// How likely each candidate is.
#pragma once

#include <numeric>

#include "words.hpp"

namespace sieve {

// A set of candidates is always heaviest first, and among equals in rising order. So the words of
// at least any one weight are a prefix of the set.
class Weights {
 public:
  Weights() = default;  // Every word weighs 1.
  Weights(size_t words, Span candidates, const std::vector<uint32_t>& weights) {
    if (!weights.empty()) by_word_.resize(words);
    for (size_t i = 0; i < weights.size(); ++i) by_word_[candidates[i]] = weights[i];
  }

  int64_t operator[](Id word) const { return by_word_.empty() ? 1 : by_word_[word]; }
  bool even(Span set) const { return (*this)[set[0]] == (*this)[set[set.size - 1]]; }

  int64_t sum(Span set) const {
    if (even(set)) return (*this)[set[0]] * set.size;
    return std::accumulate(set.begin(), set.end(), int64_t{0},
                           [&](int64_t sum, Id word) { return sum + by_word_[word]; });
  }

  // How much heavier the first `size` words are than the rest.
  int64_t drop_after(Span set, size_t size) const {
    return (*this)[set[size - 1]] - (size < set.size ? (*this)[set[size]] : 0);
  }

  void sort(Ids& set) const {
    std::sort(set.begin(), set.end(),
              [&](Id a, Id b) { return std::pair((*this)[b], a) < std::pair((*this)[a], b); });
  }

 private:
  std::vector<uint32_t> by_word_;
};

}  // namespace sieve
