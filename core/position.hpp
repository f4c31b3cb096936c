// What goes into the core, and the tree that comes out.
#pragma once

#include "modes.hpp"

namespace sieve {

struct Position {
  const Words& words;
  Mode mode;
  Ids candidates;
  Ids guesses;  // Those that the mode allows, the candidates among them, in rising order.
};

struct TreeNode {
  int64_t parent;   // An earlier node, or -1 for the root.
  Pattern pattern;  // What the parent's guess showed.
  Id guess;
  bool is_candidate;
};
using Tree = std::vector<TreeNode>;

// Hangs `branch`, whose first node is its root, under the root of `tree`.
inline void graft(Tree& tree, const Tree& branch) {
  const int64_t offset = tree.size();
  for (const auto& [parent, pattern, guess, is_candidate] : branch)
    tree.push_back({parent < 0 ? 0 : parent + offset, pattern, guess, is_candidate});
}

}  // namespace sieve
