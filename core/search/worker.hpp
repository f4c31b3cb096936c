// One thread's search. docs/search.md explains it, and worker.cpp is the place to start reading.
#pragma once

#include "cache.hpp"
#include "ground.hpp"
#include "pruning.hpp"
#include "sorting.hpp"

namespace sieve {

struct Counters {
  uint64_t nodes = 0;    // Positions whose guesses were searched.
  uint64_t trials = 0;   // Guesses tried at them.
  uint64_t scans = 0;    // Sets scanned for their best score.
  uint64_t tables = 0;   // Narrowed tables built.
  uint64_t lookups = 0;  // In the cache,
  uint64_t hits = 0;     // and how many found their set.
};

// What all the threads of a search have in common.
struct Shared {
  const Words& words;
  const Mode mode;
  const Goal goal;
  const std::optional<Pruner> pruner;  // For the adaptive search.
  Ground& ground;
  Cache cache;
};

struct Node;

// The candidates for which a guess at `parent` shows one pattern, and what is known of their cost.
struct Group {
  const Node* parent;
  Id guess;
  Pattern pattern;
  Span words;
  Bound known;
  bool scanned = false;  // Whether `known` holds at least what a scan would show.
};

// A position whose guesses are being tried.
struct Node {
  const Group* origin;  // Null at the root.
  Span words;
  int left, depth;
  Columns letters;
  const Table* table;
  Allowed allowed;  // Of the table's guesses.
  // No guess scores more, or leaves more groups, here. Below here sets only shrink, and so do
  // the allowed guesses, so neither does any guess there.
  size_t best_score, most_branches;
  std::unique_ptr<Table> own_table = {};
  std::vector<Bound> by_size = {};  // What is known of a group below here from its size alone.

  void bound_sizes(Goal);
};

// A guess at a node. Groups of one or two words are only counted in `sum`.
struct Trial {
  Cost sum;  // A lower bound on its cost: the step, and what is known of each group.
  Ids words;
  std::vector<Group> groups;  // Largest first.

  // What the group would have to cost for the sum to reach the budget.
  Cost budget_for(const Group& group, Cost budget) const {
    return budget >= kNoTree ? kNoTree : budget - sum + group.known.cost;
  }

  void learn(Group& group, Bound bound) {
    bound.cost = std::max(bound.cost, group.known.cost);
    sum += bound.cost - group.known.cost;
    group.known = bound;
  }
};

// A function that takes a budget returns the exact cost if that is below the budget, and otherwise
// a lower bound that is at least the budget.
class Worker {
 public:
  explicit Worker(Shared& shared) : split(shared.words), shared_(shared) {}

  Cost cost_of_guess(const Node&, Id guess, Cost budget, Trial&);
  Cost exact_cost(Group);

  // Splits the node into `trial`. Returns false if the sizes of the groups alone reach the budget.
  bool open(const Node&, Id guess, Cost budget, Trial&);
  // Solves the groups in which the mode leaves little choice.
  void settle_traps(Trial&, Cost budget);
  // Looks for a group's cost without a scan: in the cache, or for a tiny one among its own words.
  void look_up(Trial&, Group&);
  // Takes in the best score that a scan of a group found.
  void record_scan(Trial&, Group&, size_t best_score);
  // Looks a group up, and scans it if that was not enough.
  void bound(Trial&, Group&);
  Allowed allowed_in(const Group&) const;
  const Cache::Key& key_of(const Group&);

  // Appends the tree that the tie rule picks among the cheapest for `group`.
  void grow(const Group&, int64_t parent, Tree&);
  // Every group of a guess but the winning one, largest first; `words` holds their words.
  std::vector<Group> all_groups(const Node&, Id guess, Ids& words);

  Splitter split;
  Counters counters;
  const Control* control = nullptr;

 private:
  Bound cost_of_group(const Group&, Cost budget);
  void make_groups(const Node&, Id guess, size_t smallest, Ids& words, std::vector<Group>&);
  size_t best_candidate_score(Span set);
  void try_families(Trial&, Cost budget);
  void raise_in_shares(Trial&, Cost budget);
  Node node_for(const Group&) const;
  std::vector<Ranked> guesses_to_try(Node&, Cost budget, bool all);
  bool worth_narrowing(const Node&, uint64_t work, size_t tried, size_t untried) const;
  void narrow(Node&, std::vector<Ranked>& guesses, size_t tried);
  Ids legal_at(const Node&) const;
  Ids by_tie_rule(Node&, Cost cost);
  Ids by_score(Node&);
  Id choose(Node&, Cost cost);

  Shared& shared_;
  Cache::Key key_;
  std::vector<uint64_t> order_;
  Scanner scanner_;
  Columns letters_;
  uint64_t work_ = 0;  // Rows times blocks scanned: a clock that is the same on every run.
};

}  // namespace sieve
