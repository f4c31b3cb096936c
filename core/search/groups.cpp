// A guess's groups, and what is known of each without a search: by size, cache or scan.
#include "worker.hpp"

namespace sieve {
namespace {

constexpr size_t kTiny = 4;  // A group this small is quicker to solve than to look up.

}  // namespace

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
    count += split.size(i) >= smallest && !split.wins(i);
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

}  // namespace sieve
