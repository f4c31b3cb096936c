#include "worker.hpp"

#include "family.hpp"

namespace sieve {
namespace {

// These steer the search, and cannot change its results.
constexpr double kSplitsPoorly = 2.55;  // A bound, in guesses a word.
constexpr Cost kSmall = 12;             // A group this small seldom costs more than its bound.
constexpr size_t kTiny = 4;             // One this small is quicker to solve than to look up.

}  // namespace

// The recurrence: a set costs the least that any guess costs on it.
Bound Worker::cost_of_group(const Group& group, Cost budget) {
  if (group.known.exact || group.known.cost >= budget) return group.known;
  ++counters.nodes;
  Node node = node_for(group);
  std::vector<Ranked> guesses = guesses_to_try(node, budget, false);
  node.bound_sizes(shared_.goal);
  const size_t n = node.words.size;
  const uint64_t work_before = work_;
  Trial trial;
  Cost best = budget;
  // The least that any guess may cost, starting with those too weak to be listed.
  const size_t hopeless = shared_.goal.hopeless_score(n, node.left, budget);
  Cost lowest = hopeless > 1 ? shared_.goal.by_score(n, node.left, hopeless) : kNoTree;
  bool narrowed = false;
  for (size_t i = 0; i < guesses.size() && lowest > group.known.cost; ++i) {
    const Cost floor = shared_.goal.by_score(n, node.left, guesses[i].score);
    if (floor >= best) {
      lowest = std::min(lowest, floor);
      break;
    }
    const Cost cost = cost_of_guess(node, guesses[i].guess, best, trial);
    lowest = std::min(lowest, cost);
    best = std::min(best, cost);
    if (!narrowed && i % 8 == 1) {
      const auto end = std::partition_point(guesses.begin() + i + 1, guesses.end(), [&](Ranked r) {
        return shared_.goal.by_score(n, node.left, r.score) < best;
      });
      narrowed = worth_narrowing(node, work_ - work_before, i + 1, end - guesses.begin() - i - 1);
      if (narrowed) narrow(node, guesses, i + 1);
    }
  }
  const Bound found{std::min(lowest, kNoTree), best < budget || lowest >= kNoTree};
  shared_.cache.raise(key_of(group), found);
  return found;
}

// A guess costs one step and the sum of its groups. Ever dearer bounds raise that sum, until it
// reaches the budget or is exact.
Cost Worker::cost_of_guess(const Node& node, Id guess, Cost budget, Trial& trial) {
  if (!open(node, guess, budget, trial)) return trial.sum;
  if (shared_.goal.count_losses && node.left > 3) try_families(trial, budget);
  for (Group& group : trial.groups) {
    if (trial.sum >= budget) return trial.sum;
    bound(trial, group);
  }
  // With no tree to beat, only a group with no tree can end this early. Those that split poorly are
  // the likeliest, and the smallest of them is the quickest to refute.
  for (auto group = trial.groups.rbegin(); budget >= kNoTree && group != trial.groups.rend();
       ++group)
    if (trial.sum < budget && group->known.cost >= kSplitsPoorly * group->words.size)
      trial.learn(*group, cost_of_group(*group, kNoTree));
  raise_in_shares(trial, budget);
  for (auto group = trial.groups.rbegin(); group != trial.groups.rend() && trial.sum < budget;
       ++group)
    trial.learn(*group, cost_of_group(*group, trial.budget_for(*group, budget)));
  return trial.sum;
}

// A set loses at least as many games as any subset does, since its tree serves the subset too.
// Games are mostly lost in a family of look-alikes, which is far quicker to search than its group.
// The groups with the largest families then come first.
void Worker::try_families(Trial& trial, Cost budget) {
  std::vector<std::pair<Ids, Group>> families;
  for (const Group& group : trial.groups) {
    const bool may_lose = group.words.size >= size_t(group.parent->left);
    families.emplace_back(may_lose ? largest_family(shared_.words, group.words) : Ids(), group);
  }
  std::stable_sort(families.begin(), families.end(),
                   [](const auto& a, const auto& b) { return a.first.size() > b.first.size(); });
  for (size_t i = 0; i < families.size(); ++i) {
    const Ids& family = families[i].first;
    Group& group = trial.groups[i] = families[i].second;
    if (trial.sum >= budget || family.size() <= size_t(group.parent->left) ||
        family.size() == group.words.size)
      continue;
    Group part{group.parent, group.guess, group.pattern, family, {}};
    Trial alone{};
    bound(alone, part);
    trial.learn(group, {cost_of_group(part, trial.budget_for(group, budget)).cost, false});
  }
}

// With most tiles green, hard mode leaves few guesses, and they tell little. Such a group is quick
// to solve and often costs far more than its bound, or has no tree at all.
void Worker::settle_traps(Trial& trial, Cost budget) {
  if (shared_.mode == Mode::kNormal) return;
  for (auto group = trial.groups.rbegin(); group != trial.groups.rend() && trial.sum < budget;
       ++group) {
    int shown = 0;
    for (Pattern tiles = group->pattern; tiles; tiles /= 3) shown += tiles % 3;
    if (shown < shared_.words.length || group->words.size < 5) continue;
    bound(trial, *group);
    trial.learn(*group, cost_of_group(*group, kNoTree));
  }
}

// The first few steps above a set's bound are far cheaper to prove than the last ones, so each
// large group is first asked for just its share of what is missing.
void Worker::raise_in_shares(Trial& trial, Cost budget) {
  const auto weight = [](const Group& group) -> Cost {
    return group.known.exact ? 0 : std::max<Cost>(Cost(group.words.size) - kSmall, 0);
  };
  Cost weights = 0;
  for (const Group& group : trial.groups) weights += weight(group);
  for (Group& group : trial.groups) {
    const Cost own = weight(group), missing = budget - trial.sum;
    if (missing <= 0 || missing > weights) return;
    if (!own) continue;
    trial.learn(group,
                cost_of_group(group, group.known.cost + (missing * own + weights - 1) / weights));
    weights -= own;
  }
}

void Node::bound_sizes(Goal goal) {
  by_size.resize(words.size + 1);
  for (size_t size = 1; size <= words.size; ++size) {
    const Cost cost = goal.by_levels(size, left - 1, most_branches);
    const bool exact = size <= 2 || left <= 2;
    by_size[size] = {exact ? cost : std::max(cost, goal.by_score(size, left - 1, best_score)),
                     exact};
  }
}

bool Worker::open(const Node& node, Id guess, Cost budget, Trial& trial) {
  control->check();
  ++counters.trials;
  split.number(guess, node.letters);
  trial.sum = shared_.goal.step(node.words.size);
  for (size_t group = 0; group < split.groups(); ++group)
    if (!split.wins(group)) trial.sum += node.by_size[split.size(group)].cost;
  if (trial.sum >= budget) return false;
  make_groups(node, guess, 3, trial.words, trial.groups);
  return true;
}

std::vector<Group> Worker::all_groups(const Node& node, Id guess, Ids& words) {
  std::vector<Group> groups;
  split.number(guess, node.letters);
  make_groups(node, guess, 1, words, groups);
  return groups;
}

void Worker::make_groups(const Node& node, Id guess, size_t smallest, Ids& words,
                         std::vector<Group>& groups) {
  words.resize(node.words.size);
  const uint32_t* starts = split.arrange(node.words, words.data());
  order_.resize(split.groups());
  size_t count = 0;
  for (size_t i = 0; i < split.groups(); ++i) {
    order_[count] = uint64_t{split.size(i)} << 32 | i;
    count += (split.size(i) >= smallest) & !split.wins(i);
  }
  std::sort(order_.begin(), order_.begin() + count, std::greater());
  groups.clear();
  for (size_t place = 0; place < count; ++place) {
    const uint32_t i = order_[place];
    const Bound bound = node.by_size[split.size(i)];
    groups.push_back(
        {&node, guess, split.pattern(i), {&words[starts[i]], split.size(i)}, bound, bound.exact});
  }
}

// A candidate that tells all n words apart costs 2n - 1, the least there is. If none does, 2n is
// the least, and a candidate that leaves just one pair costs that.
void Worker::look_up(Trial& trial, Group& group) {
  if (group.scanned) return;
  const size_t n = group.words.size;
  if (n > kTiny) {
    ++counters.lookups;
    if (const auto cached = shared_.cache.find(key_of(group))) {
      ++counters.hits;
      group.scanned = true;
      trial.learn(group, *cached);
    }
    return;
  }
  const size_t best_score = best_candidate_score(group.words);
  if (best_score > n || (best_score == n && group.parent->left > 3)) {
    group.scanned = true;
    trial.learn(group, {shared_.goal.winning(3 * n - best_score), true});
  }
}

size_t Worker::best_candidate_score(Span set) {
  letters_.assign(shared_.words, set);
  size_t best = 0;
  for (size_t i = 0; i < set.size && best <= set.size; ++i) {
    split.count(set[i], letters_);
    best = std::max(best, split.score());
  }
  return best;
}

void Worker::bound(Trial& trial, Group& group) {
  look_up(trial, group);
  if (group.scanned) return;
  const Node& parent = *group.parent;
  const Allowed own = shared_.mode == Mode::kNormal ? Allowed() : allowed_in(group);
  const size_t n = group.words.size, blocks = parent.table->blocks();
  control->check();
  scanner_.start(shared_.words, *parent.table, group.words, own.empty() ? parent.allowed : own);
  size_t best = shared_.goal.hopeless_score(n, parent.left - 1, kNoTree);
  scanner_.run(0, blocks, best, n, split, [&](Id, size_t score) { best = score; });
  work_ += n * blocks;
  record_scan(trial, group, best);
}

// A scan stops at a score of n, which only a candidate can beat. A guess that scores n costs 2n: it
// tells all the words apart, or it is a candidate that leaves one pair, which takes three turns.
void Worker::record_scan(Trial& trial, Group& group, size_t best_score) {
  ++counters.scans;
  const size_t n = group.words.size;
  const int left = group.parent->left - 1;
  if (best_score == n) best_score = std::max(n, best_candidate_score(group.words));
  const Goal goal = shared_.goal;
  const Cost cost =
      std::max(goal.by_score(n, left, best_score), goal.by_levels(n, left, best_score));
  group.scanned = true;
  trial.learn(group, {cost, best_score > n || (best_score == n && left > 2)});
  shared_.cache.raise(key_of(group), group.known);
}

Allowed Worker::allowed_in(const Group& group) const {
  Allowed allowed = group.parent->allowed;
  restrict_by_clue(shared_.words, shared_.mode, group.guess, group.pattern,
                   group.parent->table->letters, allowed);
  return allowed;
}

Node Worker::node_for(const Group& group) const {
  const Node& parent = *group.parent;
  return {&group,
          group.words,
          parent.left - 1,
          parent.depth + 1,
          Columns(shared_.words, group.words),
          parent.table,
          allowed_in(group),
          parent.best_score,
          parent.most_branches,
          nullptr};
}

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

// The key is the whole state: the words, the guesses left, and what the mode demands by now.
const Cache::Key& Worker::key_of(const Group& group) {
  const Words& words = shared_.words;
  const size_t n = group.words.size;
  const auto put = [&](uint32_t number) { key_.push_back(number), key_.push_back(number >> 16); };
  key_.assign(group.words.begin(), group.words.end());
  if (words.size() > UINT16_MAX)
    for (Id word : group.words) key_.push_back(word >> 16);
  uint32_t demands = 0;
  for (const Group* clue = &group; clue && shared_.mode != Mode::kNormal;
       clue = clue->parent->origin)
    if (shared_.mode == Mode::kHard)
      demands |=
          hard_mode_bits(words[clue->guess], words.length, clue->pattern, words[group.words[0]]);
    else
      put(clue->guess), ++demands;
  if (shared_.mode != Mode::kNormal) put(demands);
  put(std::min<size_t>(group.parent->left - 1, n));  // n guesses are enough for any best tree.
  if (shared_.pruner)
    key_.push_back(std::min<size_t>(group.parent->depth, shared_.pruner->settings.levels.size()));
  return key_;
}

Cost Worker::exact_cost(Group group) {
  Trial alone{};
  bound(alone, group);
  return cost_of_group(group, kNoTree).cost;
}

// The guesses that split the node, highest score first.
Ids Worker::by_score(Node& node) {
  Ids guesses;
  for (const Ranked& ranked : guesses_to_try(node, kNoTree, true)) guesses.push_back(ranked.guess);
  return guesses;
}

}  // namespace sieve
