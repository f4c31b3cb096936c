// What goes into the core, and the tree that comes out.
#pragma once

#include "modes.hpp"
#include "weights.hpp"

namespace sieve {

struct Position {
  const Words& words;
  Mode mode;
  Ids candidates;  // In the order of `weights`.
  Ids guesses;     // Those to choose from, the candidates among them, in rising order.
  Weights weights = {};
  Ids opening = {};  // Played first, whatever the colours. Like an opener, each may be any word.
};

struct TreeNode {
  int64_t parent;   // An earlier node, or -1 for the root.
  Pattern pattern;  // What the parent's guess showed.
  Id guess;
  bool is_candidate;
};
using Tree = std::vector<TreeNode>;

// Hangs `branch`, whose first node is its root, under node `under` of `tree`.
inline void graft(Tree& tree, const Tree& branch, int64_t under = 0) {
  const int64_t offset = tree.size();
  for (const auto& [parent, pattern, guess, is_candidate] : branch)
    tree.push_back({parent < 0 ? under : parent + offset, pattern, guess, is_candidate});
}

}  // namespace sieve
