// Which guesses a node tries, and the narrowing of its table to those.
#include "worker.hpp"

namespace sieve {

// The guesses whose scores leave them a chance of beating the budget, best first. The adaptive
// search takes its shortlist instead, unless `all` is set or there are just two guesses left.
std::vector<Ranked> Worker::guesses_to_try(Node& node, Cost budget, bool all) {
  const size_t n = node.words.size;
  std::vector<Ranked> guesses;
  if (shared_.pruner && !all && node.left > 2) {
    for (Id guess :
         shared_.pruner->shortlist(node.words, node.letters, legal_at(node), node.depth, split))
      guesses.push_back({guess, uint32_t(n + 1)});
    return guesses;
  }
  const size_t hopeless = shared_.goal.hopeless_score(n, node.left, budget);
  scanner_.start(shared_.words, *node.table, node.words, node.allowed);
  scanner_.run(0, node.table->blocks(), hopeless, SIZE_MAX, split,
               [&](Id guess, size_t score) { guesses.push_back({guess, uint32_t(score)}); });
  work_ += n * node.table->blocks();
  sort_by_score(guesses);

  node.best_score = guesses.empty() ? hopeless : guesses[0].score;
  node.most_branches = hopeless;
  for (size_t i = 0; i < guesses.size() && guesses[i].score > node.most_branches; ++i)
    node.most_branches = std::max<size_t>(
        node.most_branches, guesses[i].score - 2 * node.words.contains(guesses[i].guess));
  return guesses;
}

// Every guess that the mode allows, those that the node's table leaves out too.
Ids Worker::legal_at(const Node& node) const {
  const Ground& ground = shared_.ground;
  if (shared_.mode == Mode::kNormal) return ground.position.guesses;
  Allowed allowed = all_of(ground.position.guesses.size());
  for (const Group* clue = node.origin; clue; clue = clue->parent->origin)
    restrict_by_clue(shared_.words, shared_.mode, clue->guess, clue->pattern, ground.guess_letters,
                     allowed);
  return allowed_among(ground.position.guesses, allowed);
}

// The guesses that split the node, highest score first.
Ids Worker::by_score(Node& node) {
  Ids guesses;
  for (const Ranked& ranked : guesses_to_try(node, kNoTree, true)) guesses.push_back(ranked.guess);
  return guesses;
}

// Weighs the scans that the untried guesses look likely to need against building a table.
bool Worker::worth_narrowing(const Node& node, uint64_t work, size_t tried, size_t untried) const {
  if (shared_.ground.always_narrow) return true;
  if (shared_.pruner || node.table->blocks() < 2) return false;
  size_t allowed = 0;
  for (Lanes lanes : node.allowed) allowed += __builtin_popcountll(lanes);
  const double building = 20000 + allowed * (40.0 + node.words.size);
  return double(work) * untried / tried > building && work * 16 > building;
}

// Gives a node a table of its own, with just its rows, and just the guesses that are allowed and
// not dominated. Every scan below it then reads less, and from a nearer cache.
void Worker::narrow(Node& node, std::vector<Ranked>& guesses, size_t tried) {
  const Ids useful = by_score(node);
  const Ids stand_ins = shared_.ground.dominance.stand_ins(node.words, useful);
  Ids kept;
  std::vector<bool> is_kept(shared_.words.size());
  for (size_t i = 0; i < useful.size(); ++i)
    if (stand_ins[i] == useful[i]) kept.push_back(useful[i]), is_kept[useful[i]] = true;
  const auto dominated = [&](Ranked ranked) { return !is_kept[ranked.guess]; };
  guesses.erase(std::remove_if(guesses.begin() + tried, guesses.end(), dominated), guesses.end());

  auto table = std::make_unique<Table>(shared_.words, node.words, std::move(kept),
                                       shared_.ground.spare_bytes);
  if (!table->stored()) return;
  ++counters.tables;
  for (size_t block = 0; block < table->blocks(); ++block)
    control->check(), table->fill(block, node.letters, split);
  node.allowed = all_of(table->guesses.size());
  node.table = table.get();
  node.own_table = std::move(table);
}

}  // namespace sieve
