// A quick choice for finding good trees: the few guesses that look best.
#pragma once

#include "feasibility.hpp"

namespace sieve {

// Its costs depend on the budgets that it was given, and so may differ from run to run.
class Beam : public Choice {
 public:
  // A beam for a total needs `feasibility`. It then tries only guesses that are known to leave a
  // tree, so it finds a tree wherever there is one.
  Beam(size_t width, Feasibility* feasibility) : width_(width), feasibility_(feasibility) {}

  bool complete() const override { return false; }
  bool finds_any_tree() const override { return !feasibility_; }
  bool rough() const override { return true; }
  Ids openers(Worker&, const Node& root) const override;
  Tries tries(Worker&, Node&, Cost budget) const override;
  void reconsider(Worker&, Node&, Tries&, size_t tried, Cost last, Cost best) const override;

 private:
  void list(Worker&, Node&, Tries&, Cost budget) const;
  void find_next(Worker&, Node&, Tries&, size_t tried, Cost budget) const;

  const size_t width_;
  Feasibility* const feasibility_;
};

}  // namespace sieve
