// The guesses that are no board's candidate, and what their numbers of groups prove of them.
#pragma once

#include "field.hpp"
#include "survey.hpp"

namespace sieve::boards {

class Probes {
 public:
  // Each board has rising places, and together they have at most a block of words.
  Probes(const Field&, Survey&, const std::vector<std::vector<Place>>& boards);

  // Those that split some board, with the most groups first.
  const Ids& by_groups() const { return by_groups_; }
  // Whatever follows this guess misses with at least that chance.
  double least_next_miss(Id guess) const;

 private:
  struct Board {
    std::vector<uint8_t> groups;  // By guess.
    // By the number of groups, at least: the chance that the answer is not the heaviest word of its
    // group, and that it is not alone there.
    std::vector<double> not_heaviest, not_alone;
  };

  std::vector<Board> boards_;
  Ids by_groups_;
  bool independent_ = true, even_ = true;
};

}  // namespace sieve::boards
