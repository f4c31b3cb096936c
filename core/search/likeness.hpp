// An order that puts like guesses, and like groups, side by side. It affects only speed.
#pragma once

#include <numeric>

#include "../words.hpp"

namespace sieve {

class Likeness {
 public:
  Likeness(const Words& words, Span candidates) : words_(words), ranks_(words.alphabet()) {
    std::vector<uint32_t> counts(ranks_.size()), letters(ranks_.size());
    for (Id word : candidates)
      for (int place = 0; place < words.length; ++place) ++counts[words[word][place]];
    std::iota(letters.begin(), letters.end(), 0);
    std::stable_sort(letters.begin(), letters.end(),
                     [&](uint32_t a, uint32_t b) { return counts[a] > counts[b]; });
    for (size_t rank = 0; rank < letters.size(); ++rank) ranks_[letters[rank]] = rank;
  }

  // Two bits for each of the 32 commonest letters, commonest first: not guessed, grey or found.
  uint64_t of(Id guess, Pattern pattern = 0) const {
    uint64_t key = 0;
    for (int place = 0; place < words_.length; ++place, pattern /= 3)
      if (const uint32_t rank = ranks_[words_[guess][place]]; rank < 32)
        key |= uint64_t{pattern % 3 ? 3u : 1u} << (62 - 2 * rank);
    return key;
  }

  void sort(Id* first, Id* last) const {
    std::vector<std::pair<uint64_t, Id>> keyed;
    for (const Id* guess = first; guess < last; ++guess) keyed.emplace_back(~of(*guess), *guess);
    std::sort(keyed.begin(), keyed.end());
    for (const auto& [key, guess] : keyed) *first++ = guess;
  }

 private:
  const Words& words_;
  std::vector<uint32_t> ranks_;  // Of each letter: 0 for the commonest among the candidates.
};

}  // namespace sieve
