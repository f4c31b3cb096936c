// Ordering guesses by a small whole number.
#pragma once

#include "../words.hpp"

namespace sieve {

struct Ranked {
  Id guess;
  uint32_t score;
};

// Highest score first; equal ones keep their order.
inline void sort_by_score(std::vector<Ranked>& guesses) {
  uint32_t most = 0;
  for (const Ranked& ranked : guesses) most = std::max(most, ranked.score);
  std::vector<uint32_t> starts(most + 2);
  for (const Ranked& ranked : guesses) ++starts[most - ranked.score + 1];
  for (uint32_t i = 1; i <= most; ++i) starts[i] += starts[i - 1];
  std::vector<Ranked> sorted(guesses.size());
  for (const Ranked& ranked : guesses) sorted[starts[most - ranked.score]++] = ranked;
  guesses.swap(sorted);
}

inline Ids guesses_in(const std::vector<Ranked>& ranked) {
  Ids guesses;
  guesses.reserve(ranked.size());
  for (const Ranked& one : ranked) guesses.push_back(one.guess);
  return guesses;
}

}  // namespace sieve
