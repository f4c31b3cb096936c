// Small sets that no guess tells apart. A few of them can rule out every guess at a position.
#pragma once

#include <unordered_map>

#include "node.hpp"

namespace sieve {

class Worker;

// A knot cannot be won in two guesses, and nor can any set that holds it. So with three guesses
// left, one that shows the same colours for all of a knot's words leaves no tree. This is for
// normal mode, where a knot is one in every position.
class Knots {
 public:
  // Looks for a group of the trial in which every guess leaves some knot whole.
  void seek_dead_end(Worker&, Trial&);

 private:
  bool leave_no_tree(Worker&, const Node&);

  std::unordered_map<Id, std::vector<Ids>> known_;  // By first word.
  size_t count_ = 0;
};

}  // namespace sieve
