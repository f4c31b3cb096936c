// What the scan of a table can tell about one board's candidates.
#pragma once

#include <unordered_map>

#include "../search/table.hpp"

namespace sieve::boards {

// Remembers its answers from game to game, so each thread needs its own.
class Survey {
 public:
  Survey(const Words&, const Table&);

  const Ids& guesses() const { return table_.guesses; }

  // Calls `visit(guess, groups)` for each guess that splits the set, in rising order.
  template <class Visit>
  void each_splitter(Span set, Visit visit) {
    const size_t floor = 1;
    scanner_.start(words, table_, set, everyone_, 0);
    scanner_.run(0, table_.blocks(), floor, set.size + 1, split, visit);
  }

  // The first of the guesses that split the set into the most groups.
  Id best_splitter(Span set);

  const Words& words;
  Splitter split;

 private:
  const Table& table_;
  const Allowed everyone_;
  Scanner scanner_;
  std::unordered_map<uint64_t, Id> best_;  // By a hash of the set. Only estimates rest on it.
};

}  // namespace sieve::boards
