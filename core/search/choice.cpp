#include "choice.hpp"

#include "worker.hpp"

namespace sieve {
namespace {

// Weighs the scans that the untried guesses look likely to need against building a table.
bool worth_narrowing(const Node& node, uint64_t work, size_t tried, size_t untried) {
  if (node.table->blocks() < 2) return false;
  size_t allowed = 0;
  for (Lanes lanes : node.allowed) allowed += __builtin_popcountll(lanes);
  const double building = 20000 + allowed * (40.0 + node.words.size);
  return double(work) * untried / tried > building && work * 16 > building;
}

// Gives a node a table of its own, with just its rows, and just the guesses that are allowed and
// not dominated. Every scan below it then reads less, and from a nearer cache.
void narrow(Worker& worker, Node& node, Tries& tries, size_t tried) {
  Ids useful, kept;
  const size_t hopeless = worker.objective.hopeless_score(node.words.size, node.left, kNoTree);
  for (const Ranked& ranked : scoring_above(worker, node, hopeless)) useful.push_back(ranked.guess);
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
  worker.scanner.start(worker.words, *node.table, node.words, node.allowed);
  worker.scanner.run(0, node.table->blocks(), floor, SIZE_MAX, worker.split,
                     [&](Id guess, size_t score) { guesses.push_back({guess, uint32_t(score)}); });
  worker.work += node.words.size * node.table->blocks();
  sort_by_score(guesses);

  node.best_score = guesses.empty() ? floor : guesses[0].score;
  node.most_branches = floor;
  for (size_t i = 0; i < guesses.size() && guesses[i].score > node.most_branches; ++i)
    node.most_branches = std::max<size_t>(
        node.most_branches, guesses[i].score - 2 * node.words.contains(guesses[i].guess));
  return guesses;
}

Ids Choice::openers(Worker& worker, const Node&) const { return worker.root.useful; }

Tries Choice::tries(Worker& worker, Node& node, Cost budget) const {
  const Objective& objective = worker.objective;
  const size_t n = node.words.size, hopeless = objective.hopeless_score(n, node.left, budget);
  Tries tries;
  for (const auto [guess, score] : scoring_above(worker, node, hopeless))
    tries.listed.push_back({guess, objective.by_score(n, node.left, score)});
  if (hopeless > 1) tries.others = objective.by_score(n, node.left, hopeless);
  tries.work_before = worker.work;
  return tries;
}

void Choice::reconsider(Worker& worker, Node& node, Tries& tries, size_t tried, Cost best) const {
  // Two tries show what one costs. After that, a look at every eighth is soon enough.
  if (tries.narrowed || tried % 8 != 2) return;
  const auto first = tries.listed.begin() + tried;
  const auto last = std::partition_point(first, tries.listed.end(),
                                         [&](Tries::Try one) { return one.floor < best; });
  if (worker.root.always_narrow ||
      worth_narrowing(node, worker.work - tries.work_before, tried, last - first))
    narrow(worker, node, tries, tried);
}

}  // namespace sieve
