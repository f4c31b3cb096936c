// Which guesses a node tries. Trying them all proves a cost; trying a few finds a good tree sooner.
#pragma once

#include "cache.hpp"
#include "node.hpp"
#include "sorting.hpp"

namespace sieve {

class Worker;

// The guesses to try at a node, each with the least that it may cost, lowest first.
struct Tries {
  struct Try {
    Id guess;
    Cost floor;
  };
  std::vector<Try> listed;
  Cost others = kNoTree;     // The least that a guess too weak to be listed may cost.
  uint64_t work_before = 0;  // The worker's clock when the list was made.
  bool narrowed = false;     // Whether no listed guess can stand in for another.
  bool partial = false;      // For a beam: whether there are more to list,
  size_t refused = 0;        // and how many were not seen to leave a tree.
};

// The base class tries every guess that may beat the budget.
class Choice {
 public:
  virtual ~Choice() = default;

  // Whether the costs found are the least there are.
  virtual bool complete() const { return true; }
  // Whether it finds some tree wherever there is one.
  virtual bool finds_any_tree() const { return true; }
  // Whether a cost may come out differently when it is asked for again.
  virtual bool rough() const { return false; }
  // The first guesses worth trying, the most promising first.
  virtual Ids openers(Worker&, const Node& root) const;
  virtual Tries tries(Worker&, Node&, Cost budget) const;
  // Called after each try, with its cost and the best so far. It may change the untried guesses.
  virtual void reconsider(Worker&, Node&, Tries&, size_t tried, Cost last, Cost best) const;
  // Adds whatever else the choice below a group depends on.
  virtual void add_to_key(const Group&, Cache::Key&) const {}
};

// The guesses of the node's table that score above `floor`, highest first. It tells the node the
// best score.
std::vector<Ranked> scoring_above(Worker&, Node&, size_t floor);

}  // namespace sieve
