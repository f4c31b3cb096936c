#include "beam.hpp"

#include <cmath>

#include "worker.hpp"

namespace sieve {
namespace {

constexpr size_t kNarrow = 16;         // The width of the search that must find a guess's tree.
constexpr size_t kRefusedPerTry = 10;  // Guesses that may fail that, for each that the beam tries.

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
// the best wait until some of the others have been refused.
Tries Beam::tries(Worker& worker, Node& node, Cost budget) const {
  const Cost weight = worker.objective.weights.sum(node.words);
  const Cost margin = weight * (2 + std::log2(width_)) / std::min<size_t>(node.words.size, 40);
  const Cost near = std::min(budget, node.origin->known.cost + 1 + margin);
  Tries tries;
  tries.others = budget, tries.partial = near < budget, tries.work_before = worker.work;
  list(worker, node, tries, near);
  worker.bound_sizes(node);
  find_next(worker, node, tries, 0, budget);
  return tries;
}

void Beam::reconsider(Worker& worker, Node& node, Tries& tries, size_t tried, Cost last,
                      Cost best) const {
  if (tried >= width_ || best <= node.origin->known.cost) return tries.listed.resize(tried);
  Choice::reconsider(worker, node, tries, tried, last, best);
  find_next(worker, node, tries, tried, best);
}

// Appends the guesses that may beat the budget and pass the family filter, the most promising
// first.
void Beam::list(Worker& worker, Node& node, Tries& tries, Cost budget) const {
  const std::vector<Tries::Try> tried = tries.listed;
  std::vector<FamilyFilter::Part> families;
  if (feasibility_) families = feasibility_->risky_families(worker, node);
  const size_t estimated = (16 + 4 * width_) * (families.empty() ? 1 : 4);
  for (const Tries::Try one : Choice::tries(worker, node, budget).listed) {
    if (tries.listed.size() - tried.size() == estimated) break;
    if (std::any_of(tried.begin(), tried.end(),
                    [&](Tries::Try old) { return old.guess == one.guess; }))
      continue;
    worker.control->check();
    if (!feasibility_ || feasibility_->passes(worker, families, node, one.guess))
      tries.listed.push_back(one);
    else
      tries.refused = std::max<size_t>(tries.refused, 1);
  }
  sort_by_estimate(worker, node, tries.listed.data() + tried.size(),
                   tries.listed.data() + tries.listed.size());
}

// Leaves a guess with a tree as the next to try, or else none. Where a narrow search finds a tree
// for none of them, it falls back on the tree that is known.
void Beam::find_next(Worker& worker, Node& node, Tries& tries, size_t tried, Cost budget) const {
  auto& listed = tries.listed;
  while (tries.refused <= kRefusedPerTry * width_) {
    if (tried == listed.size()) {
      if (!tries.partial || (tried && !tries.refused)) break;
      tries.partial = false;
      list(worker, node, tries, budget);
      continue;
    }
    const auto [guess, floor] = listed[tried];
    if (!feasibility_ || floor >= budget ||
        feasibility_->of_guess(worker, node, guess, kNarrow) == Verdict::kTree)
      return;
    listed.erase(listed.begin() + tried), ++tries.refused;
  }
  listed.resize(tried);
  if (!tried && tries.refused)
    if (const auto guess = feasibility_->way_out(worker, node)) listed.push_back({*guess, 0});
}

}  // namespace sieve
