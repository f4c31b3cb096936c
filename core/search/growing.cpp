#include "growing.hpp"

#include <stdexcept>

#include "recurrence.hpp"

namespace sieve {
namespace {

Ids guesses_of(const Tries& tries) {
  Ids guesses;
  for (const auto& [guess, floor] : tries.listed) guesses.push_back(guess);
  return guesses;
}

// A dominated guess is never cheaper than its stand-in, but it may tie and be preferred.
Ids with_dominated(Worker& worker, Ids guesses) {
  std::vector<bool> is_listed(worker.words.size());
  for (Id guess : guesses) is_listed[guess] = true;
  for (Id guess : worker.root.left_out)
    if (is_listed[worker.root.guesses[guess].stand_in]) guesses.push_back(guess);
  return guesses;
}

// The guesses that may lose as little as `cost`. Where some guess tells all the words apart in
// time, the tie rule needs no others.
Ids may_lose_least(Worker& worker, Node& node, Cost cost) {
  Ids guesses(node.words.begin(), node.words.end());
  if (node.left <= 1 || node.words.size == 2) return guesses;
  std::vector<Ranked> others = scoring_above(worker, node, node.words.size - 1);
  if (others.empty())
    others = scoring_above(worker, node,
                           worker.objective.weights.even(node.words)
                               ? worker.objective.hopeless_score(node.words, node.left, cost + 1)
                               : 1);
  for (const Ranked& other : others) guesses.push_back(other.guess);
  return with_dominated(worker, std::move(guesses));
}

// The guesses that may reach `cost`. The cheapest costs need no search, so any choice finds them.
Ids may_reach(Worker& worker, Node& node, Cost cost) {
  const Choice& choice = worker.choice;
  const Cost without_win = worker.objective.least_without_win(node.words);
  Ids guesses;
  if (cost > without_win) guesses = guesses_of(choice.tries(worker, node, cost + 1));
  if (cost == without_win) guesses = guesses_in(scoring_above(worker, node, node.words.size - 1));
  if (cost <= without_win) guesses.insert(guesses.end(), node.words.begin(), node.words.end());
  if (cost < without_win || (cost > without_win && !choice.complete())) return guesses;
  return with_dominated(worker, std::move(guesses));
}

Ids by_tie_rule(Worker& worker, const Node& node, const Ids& guesses) {
  std::vector<uint64_t> ranks;
  for (Id guess : guesses)
    worker.split.count(guess, node.letters), ranks.push_back(worker.split.tie_rank(guess));
  std::sort(ranks.begin(), ranks.end());
  return Ids(ranks.begin(), ranks.end());  // A rank's low half is its guess.
}

// For a choice of few guesses. Where most tie, those that split the words well keep the tree short.
Ids by_score(Worker& worker, Node& node) {
  std::vector<Ranked> ranked = scoring_above(worker, node, 1);
  for (Ranked& one : ranked) one.score += node.words.contains(one.guess);
  sort_by_score(ranked);
  if (node.left <= 2) return guesses_in(ranked);
  Ids guesses = guesses_of(worker.choice.tries(worker, node, kNoTree));
  for (const Ranked& one : ranked) guesses.push_back(one.guess);
  return guesses;
}

}  // namespace

// Past the limit, every guess reaches the cost. A rough choice may not reach it again, and gives
// the best that it finds this time.
Id choose(Worker& worker, Node& node, Cost cost) {
  const auto any_tree = [&] { return try_guesses(worker, node, kNoTree).guess.value(); };
  if (worker.choice.rough() && node.left > 1 &&
      cost > worker.objective.least_without_win(node.words)) {
    const std::optional<Id> guess = try_guesses(worker, node, cost + 1).guess;
    return guess ? *guess : any_tree();
  }
  const Ids guesses =
      !worker.objective.plays_on() ? by_tie_rule(worker, node, may_reach(worker, node, cost))
      : worker.choice.complete()   ? by_tie_rule(worker, node, may_lose_least(worker, node, cost))
                                   : by_score(worker, node);
  worker.prepare(node);
  Trial trial;
  for (Id guess : guesses)
    if (node.left <= 0 || cost_of_guess(worker, node, guess, cost + 1, trial) <= cost) return guess;
  if (worker.choice.rough()) return any_tree();
  throw std::logic_error("no guess reaches the cost that the search proved");
}

void grow(Worker& worker, const Group& group, int64_t parent, Tree& tree) {
  if (group.words.size == 1) return tree.push_back({parent, group.pattern, group.words[0], true});
  const Cost cost = exact_cost(worker, group);
  Node node(group, worker.words, worker.mode);
  const Id guess = choose(worker, node, cost);
  const int64_t index = tree.size();
  tree.push_back({parent, group.pattern, guess, group.words.contains(guess)});
  Ids arranged;
  for (const Group& below : worker.all_groups(node, guess, arranged))
    grow(worker, below, index, tree);
}

}  // namespace sieve
