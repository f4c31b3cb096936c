#include "turns.hpp"

#include "growing.hpp"
#include "recurrence.hpp"
#include "sorting.hpp"

namespace sieve {
namespace {

// The way from the root to one position. Each node points into those above it.
class Path {
 public:
  // Returns null if no candidate gives these clues, or no guess is left.
  Node* follow(Worker& worker, const Node& root, const Turn& turn) {
    const Node* at = &root;
    for (const auto& [guess, shown] : turn.clues) {
      const std::vector<Group> below = worker.all_groups(*at, guess, words_.emplace_back());
      const auto group = std::find_if(below.begin(), below.end(),
                                      [shown = shown](auto& it) { return it.pattern == shown; });
      if (group == below.end() || group->left <= 0) return nullptr;
      at = &nodes_.emplace_back(groups_.emplace_back(*group), worker.words, worker.mode);
      worker.bound_sizes(nodes_.back());
    }
    return &nodes_.back();
  }

 private:
  std::deque<Ids> words_;
  std::deque<Group> groups_;
  std::deque<Node> nodes_;
};

// The familiar guesses that the mode allows and that tell something, the highest score first.
std::vector<Ranked> familiar_tries(Worker& worker, const Node& node, const Turn& turn,
                                   const std::vector<bool>& is_familiar) {
  const Root& root = worker.root;
  Allowed allowed = all_of(root.position.guesses.size());
  for (const auto& [guess, shown] : turn.clues)
    restrict_by_clue(worker.words, worker.mode, guess, shown, root.guess_letters, allowed);
  std::vector<Ranked> ranked;
  for (Id guess : allowed_among(root.position.guesses, allowed)) {
    if (!is_familiar[guess]) continue;
    worker.split.count(guess, node.letters);
    if (worker.split.score() > 1) ranked.push_back({guess, uint32_t(worker.split.score())});
  }
  sort_by_score(ranked);
  return ranked;
}

// A lower score never has a lower floor, so the first that cannot tie ends the tries.
std::optional<Grades::Graded> best_of(Worker& worker, const Node& node,
                                      const std::vector<Ranked>& tries) {
  std::optional<Grades::Graded> best;
  uint64_t best_rank = 0;
  Trial trial;
  for (const auto [guess, score] : tries) {
    if (best && worker.objective.floor_by_score(node.words, node.left, score) > best->second) break;
    worker.split.count(guess, node.letters);
    const uint64_t rank = worker.split.tie_rank(guess);
    const Cost budget = best ? best->second + (rank < best_rank) : kNoTree;
    if (const Cost cost = cost_of_guess(worker, node, guess, budget, trial); cost < budget)
      best = {guess, cost}, best_rank = rank;
  }
  return best;
}

void grade(Worker& worker, const Node& root, const Turn& turn, const std::vector<bool>& is_familiar,
           Grades& grades) {
  Path path;
  Node* node = path.follow(worker, root, turn);
  const Cost least = node ? exact_cost(worker, *node->origin) : kNoTree;
  if (least >= kNoTree) return;
  grades.best = {node->words.size == 1 ? node->words[0] : choose(worker, *node, least), least};
  if (node->words.size == 1) worker.prepare(*node);
  Trial trial;
  for (Id guess : turn.played)
    if (const Cost cost = cost_of_guess(worker, *node, guess, kNoTree, trial); cost < kNoTree)
      grades.played.push_back({guess, cost});
  if (!is_familiar[grades.best->first])
    grades.familiar = best_of(worker, *node, familiar_tries(worker, *node, turn, is_familiar));
}

}  // namespace

std::vector<Grades> grade_turns(Search& search, const std::vector<Turn>& turns,
                                const std::vector<bool>& is_familiar, Control& control) {
  std::vector<Grades> grades(turns.size());
  search.consult(turns.size(), control, [&](size_t index, Worker& worker, const Node& root) {
    grade(worker, root, turns[index], is_familiar, grades[index]);
  });
  return grades;
}

}  // namespace sieve
