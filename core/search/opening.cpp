#include "opening.hpp"

#include "recurrence.hpp"

namespace sieve {

Opening::Opening(Worker& worker, int guesses_left) {
  const Root& root = worker.root;
  Node& first = nodes_.emplace_back(root.position.candidates, root.candidate_letters, guesses_left);
  first.table = root.table.get();
  first.allowed = all_of(root.table->guesses.size());
  first.best_score = root.best_score, first.most_branches = root.most_branches;
  worker.prepare(first);
  ends_.push_back({&first, -1});

  for (Id guess : root.position.opening)
    for (const End& end : std::exchange(ends_, {})) {
      tree_.push_back(tree_node(end, guess));
      if (end.node->left > 0) spent_ += worker.objective.step(end.node->words);
      for (const Group& group : worker.all_groups(*end.node, guess, words_.emplace_back())) {
        if (group.left == 0) spent_ = std::min(spent_ + group.known.cost, kNoTree);
        Node& node = nodes_.emplace_back(groups_.emplace_back(group), worker.words, worker.mode);
        worker.prepare(node);
        ends_.push_back({&node, int64_t(tree_.size()) - 1});
      }
    }
}

bool Opening::open(Worker& worker, Id opener, Cost budget, Trial& trial) const {
  if (tree_.empty()) return open_trial(worker, root(), opener, budget, trial);
  trial.start(spent_, root().words.size);
  for (const End& end : ends_)
    if (end.node->left > 0 && !worker.add(*end.node, opener, budget, trial)) return false;
  std::stable_sort(trial.groups.begin(), trial.groups.end(),
                   [](const Group& a, const Group& b) { return a.words.size > b.words.size; });
  return trial.sum < budget;
}

Cost Opening::floor(const Objective& objective, size_t score) const {
  Cost sum = spent_;
  for (const auto& [node, parent] : ends_)
    if (node->left > 0 && sum < kNoTree)
      sum += objective.floor_by_score(node->words, node->left, score);
  return std::min(sum, kNoTree);
}

Ids Opening::followers(Worker& worker) const {
  const Root& root = worker.root;
  Allowed allowed = all_of(root.position.guesses.size());
  for (const Group& clue : groups_)
    restrict_by_clue(worker.words, worker.mode, clue.guess, clue.pattern, root.guess_letters,
                     allowed);
  std::vector<Ranked> ranked;
  for (Id guess : allowed_among(root.position.guesses, allowed)) {
    worker.control->check();
    uint32_t score = 0;
    for (const End& end : ends_)
      worker.split.count(guess, end.node->letters), score += worker.split.score();
    ranked.push_back({guess, score});
  }
  sort_by_score(ranked);
  return guesses_in(ranked);
}

Opening::Top Opening::top(Worker& worker, Id opener) const {
  Top top{tree_, {}, {}};
  for (const End& end : ends_) {
    top.tree.push_back(tree_node(end, opener));
    for (const Group& group : worker.all_groups(*end.node, opener, top.words.emplace_back()))
      top.branches.emplace_back(group, top.tree.size() - 1);
  }
  std::stable_sort(top.branches.begin(), top.branches.end(), [](const auto& a, const auto& b) {
    return a.first.words.size > b.first.words.size;
  });
  return top;
}

TreeNode Opening::tree_node(const End& end, Id guess) {
  const Group* origin = end.node->origin;
  return {end.parent, origin ? origin->pattern : 0, guess, end.node->words.contains(guess)};
}

}  // namespace sieve
