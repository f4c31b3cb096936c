// The candidates of one position, numbered afresh so that the work on it stays in the cache.
#pragma once

#include "../splitter.hpp"
#include "../weights.hpp"
#include "boards.hpp"

namespace sieve::boards {

using Place = uint32_t;  // A candidate's number in its field.
using Cell = uint16_t;   // Numbers the patterns of one guess. The winning one is 0.

// The candidates in places [first, first + size), and how many boards have just those.
struct Lot {
  Place first, size;
  uint32_t boards;
  double weight;
};

class Field {
 public:
  Field(const Words&, const Weights&, const Boards&, Splitter&);

  Span words_of(const Lot& lot) const { return {&words[lot.first], lot.size}; }
  // The ways to give the boards different answers.
  double combinations() const;
  // That the word is an answer. Where boards share words of unlike weights, it is only near.
  double chance_of_hit(Id word) const;
  // The same for the same position, whatever the order of its boards.
  uint64_t seed() const;

  // The cell of each place. The next call may overwrite it.
  const Cell* row(Id guess) { return row_at_[guess] ? row_at_[guess] : add_row(guess); }
  // Whether there is no room to keep a row for each candidate.
  bool is_wide() const;
  // As `row`, but right only for these places, and made afresh.
  const Cell* part_of_row(Id guess, const std::vector<Place>&);

  const int spare;
  std::vector<Lot> lots;
  Ids words;
  std::vector<double> weights;

 private:
  const Cell* add_row(Id guess);

  Cell cell_of(Id guess, Id word, size_t in_split) const;

  const Words& all_;
  Splitter& split_;
  Columns letters_, part_letters_;
  Ids part_;
  std::vector<Cell> part_row_;
  std::vector<const Cell*> row_at_;
  std::vector<std::vector<Cell>> rows_;
};

// The words that are sure to be answers, in rising order. No guess is better than one of these: it
// must be played some time, and playing it first only brings its colours forward.
Ids sure_answers(const Boards&);

inline uint64_t scrambled(uint64_t x) {
  x = (x + 1) * 0x9e3779b97f4a7c15;
  x = (x ^ x >> 31) * 0xd6e8feb86659fd93;
  return x ^ x >> 32;
}

}  // namespace sieve::boards
