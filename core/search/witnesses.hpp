// Rules out most of a large node's guesses without a trial, by the sets that were scanned there.
#pragma once

#include "node.hpp"

namespace sieve {

class Worker;

// A guess's floor counts 2m - 1 for a group of m words. If no guess scores more than U on the
// group, it costs at least 3m - U, an excess of m + 1 - U. Only large groups have much of one, and
// bit sets find those without splitting the rest.
//
// A witness is a set W that was scanned for an earlier guess. On any group B, each word outside W
// opens at most one group, and one of those words may win, so
//
//     U(B) <= U(W) + |B - W| + (1 if B - W is not empty).
//
// The guesses that were scanned for W must include all that are legal at B. So in hard mode W
// serves only groups that demand at least as much, and in ultra mode no other group. With weights,
// all this holds of each layer of a group.
class Witnesses {
 public:
  // Whether they are sound at the node, and likely to pay.
  static bool serve(const Worker&, const Node&, Cost budget);

  Witnesses(Worker&, const Node&);

  // A lower bound on the guess's cost. `floor` must be no more than its scores show.
  Cost bound(Id guess, Cost floor, Cost budget);

 private:
  // The words of one layer in one large group.
  struct Part {
    const Lanes* bits;
    uint32_t inside;  // As in `PartHead`.
    uint32_t layer, size;
    uint32_t best_score;  // No guess scores more on it.
    uint32_t* rows = nullptr;
    bool scanned = false;
  };

  void find_parts(Id guess);
  void list_rows(Part&);
  size_t list_demands(const Part&, uint32_t* rows) const;

  Weight weight_in_layer(const Part&, size_t word) const;
  void lower(Part&, uint32_t best_score);
  uint32_t score_that_ends(const Part&) const;

  void consult(Part&);
  Part* most_promising();
  void scan(Part&, Id guess);
  uint32_t best_score_of(Group, uint32_t floor, uint32_t enough);
  void add_witness(const Part&);

  Worker& worker_;
  const Node& node_;
  const size_t width_;    // Of a bit set of the node's words, in lanes.
  const uint32_t least_;  // The size from which a group is large.
  Layers layers_;
  struct Range {
    Weight top, bottom;  // The weights that a layer covers.
    bool is_even;
  } ranges_[Layers::kMost];

  const Cuts cuts_;
  Aligned<uint8_t> overlaps_;
  size_t count_ = 0;

  // Of the guess at hand.
  uint32_t
      own_cuts_[2 * kMaxLength];  // Those that split the node, and then those that hold it all.
  size_t splitting_, own_count_;
  std::vector<Lanes> groups_;
  std::vector<Part> parts_;
  std::vector<uint32_t> rows_;
  size_t rows_used_;
  Cost missing_;  // What its bound lacks of the budget.
};

}  // namespace sieve
