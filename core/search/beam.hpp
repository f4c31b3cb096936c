// A quick choice for finding good trees: the few guesses that look best.
#pragma once

#include "choice.hpp"

namespace sieve {

// A guess that leaves no tree does not count toward the width, so a beam finds a tree wherever
// there is one. Its costs depend on the budgets that it was given, and so may differ from run to
// run.
class Beam : public Choice {
 public:
  explicit Beam(size_t width) : width_(width) {}

  bool complete() const override { return false; }
  bool rough() const override { return true; }
  Ids openers(Worker&, const Node& root) const override;
  Tries tries(Worker&, Node&, Cost budget) const override;
  void reconsider(Worker&, Node&, Tries&, size_t tried, Cost last, Cost best) const override;

 private:
  const size_t width_;
};

}  // namespace sieve
