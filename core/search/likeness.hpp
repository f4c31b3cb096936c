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

  size_t alphabet() const { return ranks_.size(); }
  uint32_t rank(Letter letter) const { return ranks_[letter]; }

  // Groups go by their greens, then the letters found, those missing, and the places of the
  // yellows. Equal sets then come together.
  using Key = std::pair<uint64_t, uint64_t>;
  Key of(Id guess, Pattern pattern, Span set) const {
    constexpr int kLetters = 26;  // The commonest have a bit each, commonest first.
    uint32_t greens = 0, yellows = 0, words = 0;
    uint64_t found = 0, missing = 0;
    for (int place = 0; place < words_.length; ++place, pattern /= 3) {
      const uint32_t rank = ranks_[words_[guess][place]];
      greens = 31 * greens + (pattern % 3 == 2) * (rank + 1);
      yellows = 31 * yellows + (pattern % 3 == 1) * (rank + 1);
      if (rank < kLetters) (pattern % 3 ? found : missing) |= 1 << (kLetters - 1 - rank);
    }
    for (Id word : set) words = 31 * words + word;
    return {(uint64_t{greens % 4093} << kLetters | found) << kLetters | (missing & ~found),
            uint64_t{yellows} << 32 | words};
  }

  // Guesses go by which of the commonest letters they have: a bit each, commonest first.
  uint32_t of(Id guess) const {
    uint32_t letters = 0;
    for (int place = 0; place < words_.length; ++place)
      if (const uint32_t rank = ranks_[words_[guess][place]]; rank < 32)
        letters |= 1u << (31 - rank);
    return letters;
  }

  void sort(Id* first, Id* last) const {
    std::vector<std::pair<uint32_t, Id>> keyed;
    for (const Id* guess = first; guess < last; ++guess) keyed.emplace_back(~of(*guess), *guess);
    std::sort(keyed.begin(), keyed.end());
    for (const auto& [key, guess] : keyed) *first++ = guess;
  }

 private:
  const Words& words_;
  std::vector<uint32_t> ranks_;  // Of each letter: 0 for the commonest among the candidates.
};

}  // namespace sieve
