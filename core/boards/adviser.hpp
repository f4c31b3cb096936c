// The door to several boards: exact play where it is within reach, and a race elsewhere.
#pragma once

#include "../position.hpp"
#include "boards.hpp"
#include "survey.hpp"

namespace sieve::boards {

struct Ratings {
  std::vector<Rated> rated;
  bool exact;  // Whether the outlooks are, or are estimates.
};

// What it says of a position depends on nothing but that position and the guesses.
class Adviser {
 public:
  // `all` has every candidate of every board. `memory` is for the table.
  Adviser(Position all, Boards start, size_t memory);

  // The best `top` guesses, best first. Where some answers are sure, only those.
  Ratings advise(size_t top, Control&);
  // Any words, in the order given.
  Ratings rate(const Ids& guesses, Control&);
  // The guesses of each game: the opening, and then the first advice. A game has an answer for each
  // open board, among its candidates.
  std::vector<Ids> play(const Ids& opening, const std::vector<Ids>& games, Control&);

 private:
  void prepare(Control&);
  Ratings weigh_up(const Boards&, size_t top, Survey&, Control&) const;
  Ids play_one(const Ids& opening, Ids answers, Survey&, Control&) const;

  const Position all_;
  const Boards start_;
  std::atomic<int64_t> spare_bytes_;
  Table table_;
  bool ready_ = false;
  std::vector<Survey> surveys_;  // One for each thread.
};

}  // namespace sieve::boards
