// Many subsets of one set, each to be won in three guesses. Nearly all the work of a search is to
// find that a first guess leaves too much, and here one split serves all the subsets.
#pragma once

#include <optional>

#include "endings.hpp"

namespace sieve::absurdle {

class Batch {
 public:
  // Each subset is in the order of `set`, and holds the target if there is one.
  Batch(const Position&, Span set, const std::vector<Span>& subsets, std::optional<Id> target);

  // For each subset, the guesses among `tries` that may begin a win in three. It keeps all that do.
  std::vector<Allowed> hopeful(const Allowed& tries, Endings&, std::vector<Endings::Scratch>&,
                               Control&, int thread) const;

 private:
  // A guess's groups, as rows of the set.
  struct Split {
    Ids rows, ends;
    size_t first, last;  // The groups that the host may be left with.
    Span operator[](size_t group) const;
  };
  struct Sizes;

  Split split_by(Id guess, Splitter&) const;
  Sizes sizes_in(size_t tile, Span rows) const;
  Lanes hopeful_in(size_t tile, const Split&, std::vector<Sizes>&, Endings&,
                   Endings::Scratch&) const;
  Lanes separable_in(size_t tile, Span rows, Lanes, Endings&, Endings::Scratch&) const;

  const Position& position_;
  const Span set_;
  const Columns letters_;
  const size_t subsets_;
  const Allowed tiles_;  // A tile is 64 subsets, a lane each.
  Ids rows_;
  std::optional<size_t> target_row_;
  // For each tile and row, which subsets hold the row's word: as bits, and as bytes to be summed.
  std::vector<Lanes> holders_;
  Aligned<uint8_t> ones_;
};

}  // namespace sieve::absurdle
