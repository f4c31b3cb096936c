// Making a given tree shorter, branch by branch.
#pragma once

#include <map>

#include "worker.hpp"

namespace sieve {

// A finished tree, read from the top.
class Draft {
 public:
  Draft(const Tree&, const Weights&);

  // The node that follows `pattern` at `parent`; the root follows 0 at -1.
  int64_t child(int64_t parent, Pattern pattern) const { return children_.at({parent, pattern}); }

  // The guess that every game still going makes after so many turns, if any is.
  std::optional<Id> guess_on_turn(size_t turns) const;

  // Appends a tree for `group` that loses no more than the draft's from `node` and, if it loses as
  // much, is no longer. The worker's objective must be the total.
  void shorten(Worker&, Group, int64_t node, int64_t parent, Tree&) const;
  // Appends the draft's own.
  void copy(int64_t node, int64_t parent, Tree&) const;

 private:
  struct Branch {
    Cost weight = 0, total = 0;
    int depth = 1;
  };

  const Tree& tree_;
  std::vector<Branch> branches_;
  std::map<std::pair<int64_t, Pattern>, int64_t> children_;
};

}  // namespace sieve
