#include "beam.hpp"

#include <cmath>

#include "worker.hpp"

namespace sieve {
namespace {

// Orders guesses by what their groups usually cost: 2m - 1 for m words, and a fifth of a guess for
// each bit that a word is still unknown.
void sort_by_estimate(Worker& worker, const Node& node, Tries::Try* first, Tries::Try* last) {
  constexpr double kPoints = 20;  // To a guess.
  std::vector<Bound> usual(node.words.size + 1);
  for (size_t m = 1; m < usual.size(); ++m)
    usual[m].cost = kPoints * (2 * m - 1 + m * std::log2(m) / 5);
  std::vector<std::pair<Cost, Id>> estimates;
  for (const Tries::Try* one = first; one < last; ++one) {
    worker.control->check();
    worker.split.number(one->guess, node.letters);
    estimates.emplace_back(worker.by_sizes(node.words, usual), one->guess);
  }
  std::sort(estimates.begin(), estimates.end());
  const Cost floor = first < last ? first->floor : 0;
  for (const auto& [estimate, guess] : estimates) *first++ = {guess, floor};
}

}  // namespace

Ids Beam::openers(Worker& worker, const Node& root) const {
  constexpr size_t kEstimated = 2000;
  Ids openers = Choice::openers(worker, root);
  std::vector<Tries::Try> best;
  for (size_t i = 0; i < std::min(kEstimated, openers.size()); ++i) best.push_back({openers[i], 0});
  sort_by_estimate(worker, root, best.data(), best.data() + best.size());
  for (size_t i = 0; i < best.size(); ++i) openers[i] = best[i].guess;
  return openers;
}

// Listing thousands of guesses would take longer than trying a few, so those that score well below
// the best wait until the others are used up.
Tries Beam::tries(Worker& worker, Node& node, Cost budget) const {
  const Cost weight = worker.objective.weights.sum(node.words);
  const Cost margin = weight * (2 + std::log2(width_)) / std::min<size_t>(node.words.size, 40);
  const Cost near = std::min(budget, node.origin->known.cost + 1 + margin);
  Tries tries = Choice::tries(worker, node, near);
  if (tries.listed.empty())
    tries = Choice::tries(worker, node, budget);
  else
    tries.partial = near < budget;
  tries.others = budget;
  const size_t estimated = std::min(tries.listed.size(), 16 + 4 * width_);
  sort_by_estimate(worker, node, tries.listed.data(), tries.listed.data() + estimated);
  return tries;
}

void Beam::reconsider(Worker& worker, Node& node, Tries& tries, size_t tried, Cost last,
                      Cost best) const {
  tries.with_tree += last < kNoTree;
  if (tries.with_tree >= width_) return tries.listed.resize(tried);
  Choice::reconsider(worker, node, tries, tried, last, best);
  if (tried < tries.listed.size() || !std::exchange(tries.partial, false)) return;
  std::vector<bool> is_tried(worker.words.size());
  for (const Tries::Try& one : tries.listed) is_tried[one.guess] = true;
  for (const Tries::Try& one : Choice::tries(worker, node, best).listed)
    if (!is_tried[one.guess]) tries.listed.push_back(one);
}

}  // namespace sieve
