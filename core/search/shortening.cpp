#include "shortening.hpp"

#include "growing.hpp"
#include "recurrence.hpp"

namespace sieve {

Draft::Draft(const Tree& tree, const Weights& weights) : tree_(tree), branches_(tree.size()) {
  for (int64_t node = tree.size(); node-- > 0;) {
    const auto& [parent, pattern, guess, is_candidate] = tree[node];
    children_[{parent, pattern}] = node;
    Branch& own = branches_[node];
    own.weight += is_candidate ? weights[guess] : 0;
    own.total += own.weight;
    if (parent < 0) continue;
    Branch& above = branches_[parent];
    above.weight += own.weight, above.total += own.total;
    above.depth = std::max(above.depth, own.depth + 1);
  }
}

std::optional<Id> Draft::guess_on_turn(size_t turns) const {
  for (const TreeNode& node : tree_) {
    size_t depth = 0;
    for (int64_t above = node.parent; above >= 0; above = tree_[above].parent) ++depth;
    if (depth == turns) return node.guess;
  }
  return {};
}

void Draft::shorten(Worker& worker, Group group, int64_t node, int64_t parent, Tree& tree) const {
  if (group.left <= 0) group.lift_limit(worker.objective);  // These games are lost already.
  const bool fits = branches_[node].depth <= group.left;
  const Cost budget = fits ? branches_[node].total : kNoTree;
  Trial alone;
  worker.bound(alone, group);
  if (cost_of_group(worker, group, budget).cost < budget) {
    Tree grown;
    grow(worker, group, -1, grown);
    if (Draft(grown, worker.objective.weights).branches_[0].total < budget)
      return graft(tree, grown, parent);
  }
  if (fits && (worker.choice.complete() || group.known.cost >= budget))
    return copy(node, parent, tree);

  const int64_t index = tree.size();
  tree.push_back(tree_[node]), tree.back().parent = parent;
  Node here(group, worker.words, worker.mode);
  worker.prepare(here);
  Ids arranged;
  for (const Group& below : worker.all_groups(here, tree_[node].guess, arranged))
    shorten(worker, below, child(node, below.pattern), index, tree);
}

void Draft::copy(int64_t node, int64_t parent, Tree& tree) const {
  std::vector<std::pair<int64_t, int64_t>> waiting{{node, parent}};
  while (!waiting.empty()) {
    std::tie(node, parent) = waiting.back();
    waiting.pop_back();
    tree.push_back(tree_[node]), tree.back().parent = parent;
    for (auto below = children_.lower_bound({node, 0});
         below != children_.end() && below->first.first == node; ++below)
      waiting.emplace_back(below->second, tree.size() - 1);
  }
}

}  // namespace sieve
