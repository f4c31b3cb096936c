// What the subsets of one set lose with two guesses left, and the knots that they hold.
#pragma once

#include <array>

#include "worker.hpp"

namespace sieve {

// The key of a set in `Knots::counts`.
Cache::Key count_key(const Words&, Span set, uint16_t left);

// It takes every guess to be allowed, so in hard and ultra mode its counts are only lower bounds.
class TwoLeft {
 public:
  TwoLeft(Worker&, Span set);

  Bound known(Span part) const;
  // The games that a part loses, which must be at least `least`; or `enough`, if that is fewer.
  int losses(Span part, int least, int enough);

  // Cuts a part that loses so many games down to a knot, and that to knots that lose fewer. They go
  // to the library, and raise the guesses that keep them whole.
  void learn(Ids part, int lost, Losses& by_guess);

 private:
  static constexpr size_t kSamples = 64;  // Guesses by which words are judged alike.
  using Samples = std::array<uint8_t, kSamples>;

  int scan(Span part, int least, int enough);
  bool loses(Span part, int lost);
  Allowed keep_whole(Span knot);

  Id sample(size_t) const;
  Ids largest_group(Span part, Id guess);
  void sort_by_likeness(Ids& part);

  Worker& worker_;
  const Span set_;
  const Table& table_;
  const Allowed all_;               // Of the table's guesses.
  std::vector<Samples> samples_;    // By place in the set,
  std::vector<uint32_t> place_of_;  // which is by word.
};

}  // namespace sieve
