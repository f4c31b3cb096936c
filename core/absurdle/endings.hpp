// A set is won in two more guesses only if the first of them tells all its words apart.
#pragma once

#include "../position.hpp"
#include "../search/cache.hpp"
#include "../search/table.hpp"

namespace sieve::absurdle {

// A set as a key of the cache.
Cache::Key key_of(const Words&, Span set);

// Finds such guesses by the exact search's scan. Its `Allowed` are among the position's guesses.
class Endings {
 public:
  // What one thread needs.
  struct Scratch {
    Splitter split;
    Scanner scanner = {};
  };

  // `table_bytes` and `cache_bytes` are the most that it may take.
  Endings(const Position&, size_t table_bytes, size_t cache_bytes, std::vector<Scratch>&, Control&,
          int thread);

  // No guess makes more groups of any set.
  size_t most_groups() const { return most_groups_; }
  // So many words are seldom told apart, as they have more pairs than there can be groups. Many
  // sets start with the same ones, and so are refuted together.
  size_t telling() const { return telling_; }

  // Whether any guess, in any mode, tells the words apart. It remembers.
  bool separable(Span set, Scratch&);
  // Those of `tries` that do.
  Allowed separating(Span set, const Allowed& tries, Scratch&);

 private:
  static constexpr size_t kMostLetters = 256;

  Allowed likely(Span set) const;

  const Words& words_;
  std::atomic<int64_t> spare_bytes_;
  Table table_;
  const Allowed everything_;
  Ids lane_of_;                   // By word.
  std::vector<Allowed> holding_;  // By letter, the guesses that have it; none for a vast alphabet.
  Cache known_;
  size_t most_groups_ = 1, telling_;
};

}  // namespace sieve::absurdle
