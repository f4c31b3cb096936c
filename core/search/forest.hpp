// Like sets, arranged so that a scan reads the words that they share only once.
#pragma once

#include "table.hpp"

namespace sieve {

// Each set is a path from a root to a leaf, and each step on it adds some words. The forest
// affects only speed: it shows of most blocks that no guess beats a set's floor, and leaves the
// others to the set's own scan.
class Forest {
 public:
  // Like sets should be near each other. `all` holds their words, in rising order.
  Forest(const Words&, const Table&, const std::vector<Span>& sets, Span all, uint8_t bonus);

  // Each set's floor. One that has reached the set's size is not asked about again.
  void set_floors(const std::vector<size_t>&);
  // The sets on which an allowed guess of the block may score above the floor.
  Span suspects(size_t block, Lanes allowed, const std::vector<uint8_t>& ceilings);

 private:
  struct Branch;

  static std::vector<Branch> join(std::vector<Branch> leaves);
  void lay_out(const Branch&, const Allowed& above, uint8_t depth, Span all);

  const Words& words_;
  const Table& table_;
  const uint8_t bonus_;
  std::vector<size_t> sizes_;
  std::vector<Step> steps_;
  std::vector<uint32_t> rows_;
  Ids suspects_;
};

}  // namespace sieve
