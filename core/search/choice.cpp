#include "choice.hpp"

#include "worker.hpp"

namespace sieve {
namespace {

// For words of one weight.
Tries by_score(Worker& worker, Node& node, Cost budget) {
  const Objective& objective = worker.objective;
  const Cost weight = objective.weights[node.words[0]];
  const size_t n = node.words.size;
  const size_t hopeless = objective.hopeless_score(node.words, node.left, budget);
  const auto floor = [&](size_t score) {
    return times(weight, objective.by_score(n, node.left, score));
  };
  Tries tries;
  for (const auto [guess, score] : scoring_above(worker, node, hopeless))
    tries.listed.push_back({guess, floor(score)});
  if (hopeless > 1) tries.others = floor(hopeless);
  return tries;
}

// A guess that tells all the words apart, if there is one.
std::optional<Id> perfect_guess(Worker& worker, const Node& node) {
  std::optional<Id> found;
  if (node.origin && node.origin->best_scores[0] < node.words.size) return found;
  size_t floor = node.words.size - 1;
  worker.scan(node.words, *node.table, node.allowed, floor, node.words.size, 0,
              [&](Id guess, size_t score) { found = guess, floor = score; });
  return found;
}

// The layers of a node, with their best scores. Those of a group are mostly known from its scans.
Layers layers_of(Worker& worker, const Node& node) {
  const Objective& objective = worker.objective;
  const bool same_bonus = node.origin && objective.bonus(node.left) == objective.bonus();
  const BestScores known = same_bonus ? node.origin->best_scores : BestScores();
  Layers layers = objective.layers_of(node.words);
  for (size_t i = 0; i < layers.count; ++i) {
    auto& [size, best_score, reached] = layers.layers[i];
    best_score = known[i];
    if (known.knows(i)) continue;
    best_score =
        worker.scan({node.words.data, size}, *node.table, node.allowed, 1, objective.bonus());
    best_score += best_score == size;
  }
  return layers;
}

// For uneven weights. A guess's floor is the sum of its layers' floors, and it is dropped as soon
// as that reaches the budget with the best scores in the layers to come.
Tries by_layers(Worker& worker, Node& node, Cost budget) {
  const Objective& objective = worker.objective;
  const Span set = node.words;
  Tries tries;
  if (const auto perfect = set.size > 2 && node.left > 1 ? perfect_guess(worker, node) : set[0]) {
    for (Id word : set) tries.listed.push_back({word, 0});  // Only a candidate can do better.
    if (!set.contains(*perfect))
      tries.listed.push_back({*perfect, objective.least_without_win(set)});
    tries.narrowed = true;
    return tries;
  }

  const Layers layers = layers_of(worker, node);
  node.best_score = std::min<size_t>(node.best_score, layers.layers[0].best_score);
  node.most_branches = std::min(node.most_branches, node.best_score);
  const auto floor = [&](size_t layer, size_t score) {
    return objective.by_score(set, node.left, layers, layer, score);
  };
  Cost least = 0;
  for (size_t layer = 0; layer < layers.count; ++layer)
    least = plus(least, floor(layer, layers.layers[layer].best_score));
  tries.others = std::max(least, budget);
  if (least >= budget) return tries;

  // What a guess adds to `least` in each layer, by how far it scores below the best. The layer that
  // allows the smallest shortfall is scanned first, and each scan takes only the guesses still
  // left.
  std::vector<std::vector<Cost>> added(layers.count);
  std::vector<std::pair<double, size_t>> order;
  for (size_t layer = 0; layer < layers.count; ++layer) {
    const size_t best = layers.layers[layer].best_score;
    const Cost lowest = floor(layer, best);
    for (size_t score = best; score > (layer == 0); --score) {
      const Cost more = floor(layer, score) - lowest;
      if (least + more >= budget) break;
      added[layer].push_back(more);
    }
    order.emplace_back(double(added[layer].size()) / best, layer);
  }
  std::sort(order.begin(), order.end());

  Allowed left = node.allowed;
  for (const auto& [shortfall, layer] : order) {
    const size_t best = layers.layers[layer].best_score;
    const auto before = std::exchange(tries.listed, {});
    auto earlier = before.begin();
    const Allowed allowed = std::exchange(left, Allowed(left.size()));
    worker.scan(
        {set.data, layers.layers[layer].size}, *node.table, allowed, best - added[layer].size(),
        SIZE_MAX, objective.bonus(), [&](Id guess, size_t score) {
          while (earlier != before.end() && earlier->guess != guess) ++earlier;
          const Cost sum = (before.empty() ? least : earlier->floor) + added[layer][best - score];
          if (sum < budget) tries.listed.push_back({guess, sum}), node.table->allow(guess, left);
        });
    if (tries.listed.empty()) break;
  }
  std::stable_sort(tries.listed.begin(), tries.listed.end(),
                   [](Tries::Try a, Tries::Try b) { return a.floor < b.floor; });
  return tries;
}

// Weighs the scans that the untried guesses look likely to need against building a table.
bool worth_narrowing(const Node& node, uint64_t work, size_t tried, size_t untried) {
  if (node.table->blocks() < 2) return false;
  size_t allowed = 0;
  for (Lanes lanes : node.allowed) allowed += count_of(lanes);
  // A scan by letters skips most guesses anyway, so short words gain far less from a table.
  const double discount = node.table->tiles.features().empty() ? 1 : 25;
  const double building = discount * (20000 + allowed * (40.0 + node.words.size));
  return double(work) * untried / tried > building && work * 16 > building;
}

// Gives a node a table of its own, with just its rows, and just the guesses that are allowed and
// not dominated. Every scan below it then reads less, and from a nearer cache.
void narrow(Worker& worker, Node& node, Tries& tries, size_t tried) {
  Ids kept;
  const size_t hopeless = worker.objective.hopeless_score(node.words.size, node.left, kNoTree);
  const Ids useful = guesses_in(scoring_above(worker, node, hopeless));
  const Ids stand_ins = worker.root.dominance.stand_ins(node.words, useful);
  std::vector<bool> is_kept(worker.words.size());
  for (size_t i = 0; i < useful.size(); ++i)
    if (stand_ins[i] == useful[i]) kept.push_back(useful[i]), is_kept[useful[i]] = true;
  const auto dominated = [&](Tries::Try one) { return !is_kept[one.guess]; };
  auto& listed = tries.listed;
  listed.erase(std::remove_if(listed.begin() + tried, listed.end(), dominated), listed.end());
  tries.narrowed = true;

  auto table = std::make_unique<Table>(worker.words, worker.mode, node.words, std::move(kept),
                                       worker.root.spare_bytes);
  if (!table->stored()) return;
  ++worker.counters.tables;
  for (size_t block = 0; block < table->blocks(); ++block)
    worker.control->check(), table->fill(block, node.letters, worker.split);
  node.allowed = all_of(table->guesses.size());
  node.table = table.get();
  node.own_table = std::move(table);
}

}  // namespace

std::vector<Ranked> scoring_above(Worker& worker, Node& node, size_t floor) {
  std::vector<Ranked> guesses;
  worker.scan(node.words, *node.table, node.allowed, floor, SIZE_MAX, worker.objective.bonus(),
              [&](Id guess, size_t score) { guesses.push_back({guess, uint32_t(score)}); });
  sort_by_score(guesses);

  node.best_score = guesses.empty() ? floor : guesses[0].score;
  node.most_branches = floor;
  for (size_t i = 0; i < guesses.size() && guesses[i].score > node.most_branches; ++i)
    node.most_branches = std::max<size_t>(
        node.most_branches,
        guesses[i].score - (1 + worker.objective.bonus()) * node.words.contains(guesses[i].guess));
  return guesses;
}

Ids Choice::openers(Worker& worker, const Node&) const { return worker.root.useful; }

Tries Choice::tries(Worker& worker, Node& node, Cost budget) const {
  Tries tries = worker.objective.weights.even(node.words) ? by_score(worker, node, budget)
                                                          : by_layers(worker, node, budget);
  tries.work_before = worker.work;
  return tries;
}

void Choice::reconsider(Worker& worker, Node& node, Tries& tries, size_t tried, Cost,
                        Cost best) const {
  // Two tries show what one costs. After that, a look at every eighth is soon enough.
  if (tries.narrowed || tried % 8 != 2) return;
  const auto first = tries.listed.begin() + tried;
  const auto last = std::partition_point(first, tries.listed.end(),
                                         [&](Tries::Try one) { return one.floor < best; });
  if (worker.root.eager ||
      worth_narrowing(node, worker.work - tries.work_before, tried, last - first))
    narrow(worker, node, tries, tried);
}

}  // namespace sieve
