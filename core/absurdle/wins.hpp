// The shortest wins against Absurdle's host.
//
// The host has no choice, so a win is a path. A search with no limit finds one, or that there is
// none. Then each shorter length is searched in turn, and the first that has a win is the least.
#pragma once

#include "batch.hpp"

namespace sieve::absurdle {

class Wins {
 public:
  // The position has two candidates or more, and `target` is one of them.
  Wins(const Position&, std::optional<Id> target, size_t memory);

  // Once only. It finds one shortest win, or every one if `most` is above 1, and ends early at that
  // many. After a stop, the members below still hold.
  void find(size_t most, Control&);

  std::vector<Ids> found;  // The shortest so far, all of one length.
  int at_least = 2;        // No win is shorter. It is kNoLimit if there is none.

 private:
  struct State {
    Ids set;
    Allowed allowed;
  };
  // A guess, and the group that the host keeps.
  struct Move {
    uint32_t size;
    uint64_t hash;
    Id guess;
    Pattern pattern;
  };
  // A state, and the guesses that lead to it from the last.
  struct Step {
    State state;
    Ids guesses;
  };

  bool search(const State&, int left, Allowed tries);
  bool search_moves(const State&, int left, const std::vector<Move>&);
  std::vector<Move> moves(const State&, const Allowed& tries, size_t most_kept);
  State after(const State&, const Columns& letters, const Move&);
  size_t most_won_in(int left) const;
  void record(Ids& win, Id last);
  bool has_enough() const { return found_now_ >= wanted_; }

  const Position position_;
  const Columns guess_letters_;
  const std::optional<Id> target_;
  const size_t memory_;
  Cache needs_;  // How many guesses a state needs at least.
  std::optional<Endings> endings_;
  std::vector<Endings::Scratch> scratch_;
  std::vector<const Ids*> path_;
  size_t wanted_ = 1, found_now_ = 0;  // By the search of one length.
  Control* control_ = nullptr;
  int thread_ = 0;
};

}  // namespace sieve::absurdle
