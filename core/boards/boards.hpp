// Several boards that share each guess, and what a guess is worth there.
//
// The boards' answers differ, so a guess solves at most one board. A game therefore takes a guess
// for each board, and one for each miss: a guess that solves none. Misses are what is counted.
#pragma once

#include "../words.hpp"

namespace sieve::boards {

constexpr size_t kMostBoards = 32;

struct Boards {
  // The candidates of each unsolved board, in the order of their weights. All have seen the same
  // guesses, so any two sets are equal or share no word.
  std::vector<Ids> open;
  int spare;  // The misses that the guess limit still allows. Below zero, the game is lost.
};

struct Outlook {
  double loss = 0;    // The chance of passing the limit.
  double misses = 0;  // To expect, if the game is played out even then.

  // Not losing comes first. Sums that differ only by rounding are equal.
  bool beats(const Outlook& other) const {
    constexpr double kRounding = 1e-11;
    if (loss < other.loss * (1 - kRounding)) return true;
    return other.loss >= loss * (1 - kRounding) && misses < other.misses - kRounding;
  }
};

struct Rated {
  Id guess;
  Outlook outlook;
};

}  // namespace sieve::boards
