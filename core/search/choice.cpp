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
  size_t floor = node.words.size - 1;
  worker.scanner.start(worker.words, *node.table, node.words, node.allowed, 0);
  worker.scanner.run(0, node.table->blocks(), floor, node.words.size, worker.split,
                     [&](Id guess, size_t score) { found = guess, floor = score; });
  return found;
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

  Layers layers = objective.layers_of(set);
  std::vector<std::vector<Cost>> floors(layers.count);  // By layer and score.
  Cost least = 0;
  for (size_t layer = 0; layer < layers.count; ++layer) {
    const size_t size = layers.layers[layer].size;
    size_t best = worker.scan({set.data, size}, *node.table, node.allowed, 1, objective.bonus());
    best += best == size;
    for (size_t score = 0; score <= best; ++score)
      floors[layer].push_back(objective.by_score(set, node.left, layers, layer, score));
    least = plus(least, floors[layer].back());
  }
  tries.others = std::max(least, budget);
  if (least >= budget) return tries;

  // No guess that scores this little can make up for it in the other layers.
  const auto hopeless = [&](size_t layer) {
    const auto& floor = floors[layer];
    size_t score = 0;
    while (least - floor.back() + floor[score + 1] >= budget) ++score;
    return score;
  };
  for (const auto [guess, score] : scoring_above(worker, node, std::max<size_t>(hopeless(0), 1)))
    tries.listed.push_back({guess, least - floors[0].back() + floors[0][score]});
  for (size_t layer = 1; layer < layers.count; ++layer) {
    const size_t floor = hopeless(layer);
    std::vector<uint32_t> scores(worker.words.size(), floor);
    worker.scanner.start(worker.words, *node.table, {set.data, layers.layers[layer].size},
                         node.allowed, objective.bonus());
    worker.scanner.run(0, node.table->blocks(), floor, SIZE_MAX, worker.split,
                       [&](Id guess, size_t score) { scores[guess] = score; });
    for (Tries::Try& one : tries.listed)
      one.floor = plus(one.floor, floors[layer][scores[one.guess]] - floors[layer].back());
  }
  auto& listed = tries.listed;
  const auto too_dear = [&](Tries::Try one) { return one.floor >= budget; };
  listed.erase(std::remove_if(listed.begin(), listed.end(), too_dear), listed.end());
  std::stable_sort(listed.begin(), listed.end(),
                   [](Tries::Try a, Tries::Try b) { return a.floor < b.floor; });
  return tries;
}

// Weighs the scans that the untried guesses look likely to need against building a table.
bool worth_narrowing(const Node& node, uint64_t work, size_t tried, size_t untried) {
  if (node.table->blocks() < 2) return false;
  size_t allowed = 0;
  for (Lanes lanes : node.allowed) allowed += count_of(lanes);
  const double building = 20000 + allowed * (40.0 + node.words.size);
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

  auto table =
      std::make_unique<Table>(worker.words, node.words, std::move(kept), worker.root.spare_bytes);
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
  worker.scanner.start(worker.words, *node.table, node.words, node.allowed,
                       worker.objective.bonus());
  worker.scanner.run(0, node.table->blocks(), floor, SIZE_MAX, worker.split,
                     [&](Id guess, size_t score) { guesses.push_back({guess, uint32_t(score)}); });
  worker.work += node.words.size * node.table->blocks();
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
