// The positions of a search: a node, a guess on trial there, and the groups that it leaves.
#pragma once

#include "families.hpp"
#include "objective.hpp"
#include "table.hpp"

namespace sieve {

struct Node;

// The candidates for which a guess at `parent` shows one pattern, and what is known of their cost.
struct Group {
  const Node* parent;
  Id guess;
  Pattern pattern;
  Span words;
  int left;
  Bound known = {};
  bool scanned = false;         // Whether `known` holds at least what a scan would show.
  size_t family = 0;            // The size of the largest risky family that it is known to hold.
  BestScores best_scores = {};  // With the bonus for its guesses left.

  // How much its pattern shows: one for each yellow, and two for each green.
  int shown() const {
    int sum = 0;
    for (Pattern tiles = pattern; tiles; tiles /= 3) sum += tiles % 3;
    return sum;
  }
  void lift_limit(const Objective&);
  // Which of the guesses in the parent's table the mode allows here.
  Allowed allowed(const Words&, Mode) const;
};

// A position whose guesses are being tried.
struct Node {
  Node(Span words, Columns letters, int left)
      : words(words), letters(std::move(letters)), left(left) {}

  Node(const Group& group, const Words& all, Mode mode)
      : words(group.words),
        letters(all, group.words),
        left(group.left),
        origin(&group),
        depth(group.parent->depth + 1),
        table(group.parent->table),
        allowed(group.allowed(all, mode)),
        best_score(group.parent->best_score),
        most_branches(group.parent->most_branches) {}

  Span words;
  Columns letters;
  int left;
  const Group* origin = nullptr;  // Null at the root.
  int depth = 0;
  const Table* table = nullptr;
  std::unique_ptr<Table> own_table;
  Allowed allowed;  // Of the table's guesses.
  // No guess scores more, or leaves more groups, here. Below here sets only shrink, and so do
  // the allowed guesses, so neither does any guess there.
  size_t best_score = 1, most_branches = 1;
  std::vector<Bound> by_size;    // What is known of a group below here from its size alone.
  std::vector<Family> families;  // Those that may outlast the guesses left after this one.
};

inline void Group::lift_limit(const Objective& objective) {
  const auto least = [&](size_t size) { return objective.by_levels(size, kNoLimit, size); };
  left = kNoLimit;
  known = {objective.layered(words, 0, words.size, least), words.size <= 2};
  scanned = known.exact, best_scores = {};
}

inline Allowed Group::allowed(const Words& all, Mode mode) const {
  Allowed allowed = parent->allowed;
  if (mode != Mode::kNormal)
    parent->table->restrict(all, demands_of(mode, all[guess], all.length, pattern), allowed);
  return allowed;
}

// A guess at a node. Groups of one or two words are only counted in `sum`.
struct Trial {
  Cost sum = 0;  // A lower bound on its cost: the step, and what is known of each group.
  std::vector<Group> groups;  // Largest first.
  Ids words;                  // Those of the groups,
  size_t used = 0;            // as far as here.

  void start(Cost spent, size_t candidates) {
    sum = spent, used = 0;
    groups.clear();
    words.resize(candidates);
  }

  // What the group would have to cost for the sum to reach the budget.
  Cost budget_for(const Group& group, Cost budget) const {
    return budget >= kNoTree ? kNoTree : budget - sum + group.known.cost;
  }

  void learn(Group& group, Bound bound) {
    bound.cost = std::max(bound.cost, group.known.cost);
    sum = plus(sum, bound.cost - group.known.cost);
    group.known = bound;
  }
};

}  // namespace sieve
