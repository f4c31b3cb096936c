// The search for any tree at all within the limit. It counts no costs, and stops at the first tree.
#pragma once

#include "family_filter.hpp"
#include "worker.hpp"

namespace sieve {

// In order, so that the least of a guess's groups is the guess's.
enum class Verdict { kNone, kUnknown, kTree };

// It tries `width` guesses in each position. Only a search that the width never cut short says that
// there is no tree. What it has found out is kept, and serves every thread of every search for a
// total that has the same root and limit.
class Feasibility {
 public:
  Feasibility(const Root&, int threads, size_t bytes);

  // Of a guess whose trial has been opened with no budget.
  Verdict of_trial(Worker&, Trial&, size_t width);
  // The node must have been prepared.
  Verdict of_guess(Worker&, const Node&, Id guess, size_t width);
  // A guess with a tree, however wide a search that takes. The node is not the root.
  std::optional<Id> way_out(Worker&, const Node&);

  // The families that may outlast the guesses left at a node, and whether a guess leaves them time.
  std::vector<FamilyFilter::Part> risky_families(Worker&, const Node&);
  bool passes(Worker& worker, std::vector<FamilyFilter::Part>& families, const Node& node,
              Id guess) {
    return families.empty() || filter_of(worker).passes(families, guess, node.left - 1);
  }

 private:
  struct Finding {
    Verdict verdict;
    Id guess = 0;  // That starts the tree.
  };

  FamilyFilter& filter_of(const Worker&);
  std::optional<Finding> recall(Worker&, const Group&, size_t width);
  Finding of_group(Worker&, const Group&, size_t width);
  Finding search(Worker&, const Group&, size_t width);
  bool fails_as_before(Worker&, Trial&, size_t width, Verdict&);
  Verdict of_groups(Worker&, Trial&, size_t width);

  const FamilyIndex families_;
  const size_t filter_bytes_;
  std::vector<std::unique_ptr<FamilyFilter>> filters_;  // By thread.
  Cache cache_;
};

}  // namespace sieve
