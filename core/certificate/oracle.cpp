#include "oracle.hpp"

#include "writer.hpp"

namespace sieve {

Oracle::Oracle(Worker& worker, const Node& start, const Route& route)
    : worker_(worker), node_(node_at(start, route)) {
  if (!nodes_.empty()) worker.prepare(nodes_.back());
}

const Node& Oracle::node_at(const Node& start, const Route& route) {
  if (!route.parent) return start;
  const Node& from = node_at(start, *route.parent);
  groups_.push_back({&from, route.guess, route.pattern, route.position->words, from.left - 1});
  return nodes_.emplace_back(groups_.back(), worker_.words, worker_.mode);
}

// The trial starts from the bounds that are claimed already, since those cost nothing more. It
// leaves out the search's bounds by families, which are slow to prove by the checker's rules.
void Oracle::raise(Id guess, Cost budget, std::vector<checker::Player::Group>& groups) {
  budget = for_search(budget);
  Trial trial;
  trial.sum = node_.words.size;
  std::vector<Cost*> bounds;
  for (Group& group : worker_.all_groups(node_, guess, arranged_)) {
    if (group.words.size > 2) {
      const auto same = [&](const auto& each) { return each.pattern == group.pattern; };
      bounds.push_back(&std::find_if(groups.begin(), groups.end(), same)->bound);
      group.known.cost = std::max(group.known.cost, for_search(*bounds.back()));
      trial.groups.push_back(group);
    }
    trial.sum = plus(trial.sum, group.known.cost);
  }
  if (trial.sum < budget) finish_trial(worker_, trial, budget);
  for (size_t i = 0; i < bounds.size(); ++i) *bounds[i] = for_checker(trial.groups[i].known.cost);
}

}  // namespace sieve
