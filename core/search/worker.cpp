#include "worker.hpp"

namespace sieve {
namespace {

constexpr size_t kTiny = 4;  // A group this small is quicker to solve than to look up.

}  // namespace

bool Worker::open(const Node& node, Id guess, Cost budget, Trial& trial) {
  control->check();
  ++counters.trials;
  split.number(guess, node.letters);
  trial.sum = objective.step(node.words.size);
  for (size_t group = 0; group < split.groups(); ++group)
    if (!split.wins(group)) trial.sum += node.by_size[split.size(group)].cost;
  if (trial.sum >= budget) return false;
  make_groups(node, guess, 3, trial.words, trial.groups);
  return true;
}

std::vector<Group> Worker::all_groups(const Node& node, Id guess, Ids& arranged) {
  std::vector<Group> groups;
  split.number(guess, node.letters);
  make_groups(node, guess, 1, arranged, groups);
  return groups;
}

void Worker::make_groups(const Node& node, Id guess, size_t smallest, Ids& arranged,
                         std::vector<Group>& groups) {
  arranged.resize(node.words.size);
  const uint32_t* starts = split.arrange(node.words, arranged.data());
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
    const Span set(&arranged[starts[i]], split.size(i));
    const Bound bound = node.by_size[set.size];
    groups.push_back({&node, guess, split.pattern(i), set, bound, bound.exact});
  }
}

void Worker::look_up(Trial& trial, Group& group) {
  if (group.scanned) return;
  std::optional<Bound> found;
  if (group.words.size > kTiny) {
    found = cache.find(key_of(group));
    ++counters.lookups, counters.hits += bool(found);
  } else {  // Only a candidate scores more than n, so one that scores n or more is the best guess.
    found =
        objective.by_best_score(group.words.size, group.left(), best_candidate_score(group.words));
    if (!found->exact) return;
  }
  group.scanned = bool(found);
  if (found) trial.learn(group, *found);
}

size_t Worker::best_candidate_score(Span set) {
  letters_.assign(words, set);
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
  const Allowed own = mode == Mode::kNormal ? Allowed() : group.allowed(words, mode);
  const size_t n = group.words.size, blocks = parent.table->blocks();
  control->check();
  scanner.start(words, *parent.table, group.words, own.empty() ? parent.allowed : own);
  size_t best = objective.hopeless_score(n, group.left(), kNoTree);
  scanner.run(0, blocks, best, n, split, [&](Id, size_t score) { best = score; });
  work += n * blocks;
  record_scan(trial, group, best);
}

// A scan stops at a score of n, which only a candidate can beat.
void Worker::record_scan(Trial& trial, Group& group, size_t best_score) {
  ++counters.scans;
  const size_t n = group.words.size;
  if (best_score == n) best_score = std::max(n, best_candidate_score(group.words));
  group.scanned = true;
  trial.learn(group, objective.by_best_score(n, group.left(), best_score));
  cache.raise(key_of(group), group.known);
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
  put(std::min<size_t>(group.left(), group.words.size));  // n guesses are enough for any best tree.
  choice.add_to_key(group, key_);
  return key_;
}

}  // namespace sieve
