#include "worker.hpp"

namespace sieve {
namespace {

constexpr size_t kTiny = 4;  // A group this small is quicker to solve than to look up.

constexpr uint64_t kTrialWork = 50;  // A trial takes about as long as scanning this many lines.

}  // namespace

void Worker::bound_sizes(Node& node) const {
  const int left = node.left - 1;
  node.by_size.resize(node.words.size + 1);
  for (size_t size = 1; size <= node.words.size; ++size)
    node.by_size[size] = objective.by_size(size, left, node.best_score, node.most_branches);
}

void Worker::find_families(Node& node) const {
  const int left = node.left - 1;
  if (left < 2 || !choice.finds_any_tree()) return;
  node.families = families_in(words, node.words, risky_size(mode, left));
  for (Family& family : node.families) {
    control->check();
    const Frame frame = frame_of(words, family.words);
    family.cover = mode == Mode::kNormal
                       ? root.covers.of(frame)
                       : std::make_shared<Cover>(words, frame, family.words,
                                                 allowed_among(node.table->guesses, node.allowed));
  }
}

bool Worker::open(const Node& node, Id guess, Cost budget, Trial& trial) {
  trial.start(0, node.words.size);
  return add(node, guess, budget, trial);
}

bool Worker::add(const Node& node, Id guess, Cost budget, Trial& trial) {
  control->check();
  ++counters.trials;
  work += kTrialWork;
  split.number(guess, node.letters);
  trial.sum += objective.step(node.words) + by_sizes(node.words, node.by_size);
  if (trial.sum >= budget) return false;
  make_groups(node, guess, 3, &trial.words[trial.used], trial.groups);
  trial.used += node.words.size;
  return true;
}

Cost Worker::by_sizes(Span set, const std::vector<Bound>& by_size) {
  Cost sum = 0;
  for (size_t group = 0; group < split.groups(); ++group)
    if (!split.wins(group)) sum = plus(sum, by_size[split.size(group)].cost);
  if (sum >= kNoTree) return kNoTree;
  if (objective.weights.even(set)) return times(objective.weights[set[0]], sum);
  sum = 0;
  seen_.assign(split.groups(), 0);
  for (size_t i = 0; i < set.size; ++i) {  // Each word pays for what it adds to its group.
    const size_t group = split.group_of(i), size = ++seen_[group];
    const Cost added = by_size[size].cost - by_size[size - 1].cost;
    if (!split.wins(group)) sum += objective.weights[set[i]] * added;
  }
  return sum;
}

std::vector<Group> Worker::all_groups(const Node& node, Id guess, Ids& arranged) {
  std::vector<Group> groups;
  split.number(guess, node.letters);
  arranged.resize(node.words.size);
  make_groups(node, guess, 1, arranged.data(), groups);
  return groups;
}

std::optional<Pattern> Worker::largest_part(const Node& node, Id guess, const Family& family,
                                            Ids& part) {
  work += kTrialWork;
  split.number(guess, family.letters);
  const size_t size = split.largest();
  if (size < risky_size(mode, node.left - 1)) return {};
  size_t largest = 0;
  while (split.size(largest) < size) ++largest;
  part.clear();
  for (size_t i = 0; i < family.words.size(); ++i)
    if (split.group_of(i) == largest) part.push_back(family.words[i]);
  return split.pattern(largest);
}

void Worker::make_groups(const Node& node, Id guess, size_t smallest, Id* arranged,
                         std::vector<Group>& groups) {
  const uint32_t* starts = split.arrange(node.words, arranged);
  order_.resize(split.groups());
  size_t count = 0;
  for (size_t i = 0; i < split.groups(); ++i) {
    order_[count] = uint64_t{split.size(i)} << 32 | i;
    count += split.size(i) >= smallest && !split.wins(i);
  }
  std::sort(order_.begin(), order_.begin() + count, std::greater());
  for (size_t place = 0; place < count; ++place) {
    const uint32_t i = order_[place];
    const Span set(&arranged[starts[i]], split.size(i));
    const Bound bound = objective.by_size(set, node.by_size);
    groups.push_back({&node, guess, split.pattern(i), set, node.left - 1, bound, bound.exact});
  }
}

void Worker::look_up(Trial& trial, Group& group) {
  if (group.scanned) return;
  const bool tiny = group.words.size <= kTiny;
  std::optional<Cache::Entry> found;
  if (const auto settled = tiny ? by_own_words(group) : std::nullopt) {
    found = {*settled, true};
  } else if (!tiny || !objective.weights.even(group.words)) {
    found = cache.find(key_of(group));
    ++counters.lookups, counters.hits += bool(found);
  }
  if (!found) return;
  trial.learn(group, found->bound);
  group.scanned = found->scanned, group.best_scores.lower(found->best_scores);
}

// The group's cost, if one of its own words is plainly the best guess.
std::optional<Bound> Worker::by_own_words(const Group& group) {
  const Span set = group.words;
  if (!objective.weights.even(set)) {  // The heaviest, if it tells the rest apart.
    letters_.assign(words, set);
    split.count(set[0], letters_);
    if (split.groups() < set.size) return {};
    const auto least = [&](size_t size) { return objective.by_levels(size, group.left, size); };
    return Bound{objective.layered(set, 0, set.size, least), true};
  }
  const size_t best = best_candidate_score(set, group.left);  // No other guess scores more than n.
  const Bound bound = objective.by_best_score(set.size, group.left, best);
  if (!bound.exact || (best < set.size && bound.cost > 0)) return {};
  return Bound{times(objective.weights[set[0]], bound.cost), true};
}

size_t Worker::best_candidate_score(Span set, int left) {
  letters_.assign(words, set);
  size_t best = 0;
  for (size_t i = 0; i < set.size && best < set.size + objective.bonus(); ++i) {
    split.count(set[i], letters_);
    best = std::max(best, objective.score(split, set.size, left));
  }
  return best;
}

void Worker::bound(Trial& trial, Group& group, Cost budget) {
  look_up(trial, group);
  if (group.scanned || trial.sum >= budget) return;
  const Cost enough =
      objective.weights.even(group.words) ? trial.budget_for(group, budget) : kNoTree;
  Layers layers = objective.layers_of(group.words);
  for (auto& layer : layers)
    scan_layer(group, layer,
               objective.hopeless_score({group.words.data, layer.size}, group.left, enough));
  record_scans(trial, group, layers);
}

void Worker::scan_layer(const Group& group, Layers::Layer& layer, size_t floor) {
  const Node& parent = *group.parent;
  const Allowed own = mode == Mode::kNormal ? Allowed() : group.allowed(words, mode);
  layer.take(scan({group.words.data, layer.size}, *parent.table, own.empty() ? parent.allowed : own,
                  floor, objective.bonus(group.left)),
             floor);
}

size_t Worker::scan(Span set, const Table& table, const Allowed& allowed, size_t floor,
                    uint8_t bonus) {
  scan(set, table, allowed, floor, set.size, bonus, [&](Id, size_t score) { floor = score; });
  return floor;
}

// A scan stops at a score of n, which only a candidate can beat.
void Worker::record_scans(Trial& trial, Group& group, Layers layers) {
  ++counters.scans;
  for (auto& [size, best_score, reached] : layers)
    if (best_score == size && objective.bonus())
      best_score =
          std::max<size_t>(size, best_candidate_score({group.words.data, size}, group.left));
  for (size_t layer = 0; layer < layers.count; ++layer)
    group.best_scores.lower(layer, layers.layers[layer].best_score);
  group.scanned =
      std::all_of(layers.begin(), layers.end(), [](auto layer) { return layer.reached; });
  trial.learn(group, objective.by_best_scores(group.words, group.left, layers));
  group.scanned |= group.known.exact;
  cache.raise(key_of(group), {group.known, group.scanned, group.best_scores});
}

// The key is the whole state: the words, the guesses left, and what the mode demands by now.
const Cache::Key& Worker::key_of(const Group& group) {
  const auto put = [&](uint32_t number) { key_.push_back(number), key_.push_back(number >> 16); };
  key_.assign(group.words.begin(), group.words.end());
  if (words.size() > UINT16_MAX)
    for (Id word : group.words) key_.push_back(word >> 16);
  uint32_t demands = 0;
  for (const Group* clue = &group; clue && mode != Mode::kNormal; clue = clue->parent->origin)
    if (mode == Mode::kHard)
      demands |=
          hard_mode_bits(words[clue->guess], words.length, clue->pattern, words[group.words[0]]);
    else
      put(clue->guess), ++demands;
  if (mode != Mode::kNormal) put(demands);
  put(std::min<size_t>(group.left, group.words.size));  // n guesses are enough for any best tree.
  choice.add_to_key(group, key_);
  return key_;
}

}  // namespace sieve
