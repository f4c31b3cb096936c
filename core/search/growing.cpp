// Writing out a tree whose cost the search has found.
#include <stdexcept>

#include "worker.hpp"

namespace sieve {

void Worker::grow(const Group& group, int64_t parent, Tree& tree) {
  if (group.words.size == 1) return tree.push_back({parent, group.pattern, group.words[0], true});
  const Cost cost = shared_.goal.count_losses ? 0 : exact_cost(group);
  Node node = node_for(group);
  const Id guess = choose(node, cost);
  const int64_t index = tree.size();
  tree.push_back({parent, group.pattern, guess, group.words.contains(guess)});
  Ids words;
  for (const Group& below : all_groups(node, guess, words)) grow(below, index, tree);
}

// The first guess, by the tie rule, that reaches the node's known cost. Where the cost is only that
// no game is lost, a high score says more of a guess than the tie rule does.
Id Worker::choose(Node& node, Cost cost) {
  const Ids guesses = shared_.goal.count_losses ? by_score(node) : by_tie_rule(node, cost);
  node.bound_sizes(shared_.goal);
  Trial trial;
  for (Id guess : guesses)
    if (cost_of_guess(node, guess, cost + 1, trial) == cost) return guess;
  throw std::logic_error("no guess reaches the cost that the search proved");
}

// The guesses that may reach `cost`, in the order of the tie rule.
Ids Worker::by_tie_rule(Node& node, Cost cost) {
  const size_t n = node.words.size;
  std::vector<Ranked> guesses;
  if (cost < 2 * Cost(n))
    for (Id word : node.words) guesses.push_back({word, 0});
  else
    guesses = guesses_to_try(node, cost + 1, cost == 2 * Cost(n));
  // A dominated guess is never cheaper than its stand-in, but it may tie and be preferred.
  std::vector<bool> is_listed(shared_.words.size());
  for (const Ranked& ranked : guesses) is_listed[ranked.guess] = true;
  if (cost == 2 * Cost(n) || (cost > 2 * Cost(n) && !shared_.pruner))
    for (Id guess : shared_.ground.left_out)
      if (is_listed[shared_.ground.guesses[guess].stand_in]) guesses.push_back({guess, 0});

  std::vector<uint64_t> ranks;
  for (const Ranked& ranked : guesses)
    split.count(ranked.guess, node.letters), ranks.push_back(split.tie_rank(ranked.guess));
  std::sort(ranks.begin(), ranks.end());
  return Ids(ranks.begin(), ranks.end());  // A rank's low half is its guess.
}

}  // namespace sieve
