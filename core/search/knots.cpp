#include "knots.hpp"

#include "worker.hpp"

namespace sieve {
namespace {

// These steer the search, and cannot change its results.
constexpr size_t kSmallest = 30;  // A smaller group is as quick to search.
constexpr size_t kMostKnown = 1 << 14;
constexpr size_t kTightening = 12;  // Guesses that may cut a new knot down to its look-alikes.

// The guesses of a node that no knot has ruled out so far.
class Survivors {
 public:
  Survivors(Worker& worker, const Node& node)
      : worker_(worker), node_(node), alive_(node.allowed) {}

  bool none() const { return first_few().empty(); }

  void drop_those_that_keep(Span knot) {
    worker_.scanner.start(worker_.words, *node_.table, knot, alive_, 0);
    worker_.scanner.keep_above(1, alive_, worker_.split);
  }

  // A small knot that the first of them leaves whole. It is empty if there is none.
  Ids find_knot() {
    const Ids guesses = first_few();
    if (guesses.empty()) return {};
    Ids knot = knot_among_groups(node_.words, node_.letters, guesses[0]);
    for (size_t i = 1; i < guesses.size() && !knot.empty(); ++i) {
      Ids part = knot_among_groups(knot, Columns(worker_.words, knot), guesses[i]);
      if (!part.empty()) knot = std::move(part);
    }
    for (size_t i = knot.size(); i-- > 0;) {
      Ids rest = knot;
      rest.erase(rest.begin() + i);
      if (is_knot(rest)) knot = std::move(rest);
    }
    return knot;
  }

 private:
  // One from each block, since neighbours are alike.
  Ids first_few() const {
    Ids guesses;
    for (size_t block = 0; block < alive_.size() && guesses.size() <= kTightening; ++block)
      if (alive_[block])
        guesses.push_back(node_.table->guesses[block * kBlock + __builtin_ctzll(alive_[block])]);
    return guesses;
  }

  bool is_knot(Span set) {
    const size_t n = set.size;
    return n > 2 && worker_.scan(set, *node_.table, node_.allowed, n - 1, 0) < n;
  }

  // The largest group that is a knot.
  Ids knot_among_groups(Span set, const Columns& letters, Id guess) {
    Splitter& split = worker_.split;
    split.number(guess, letters);
    Ids arranged(set.size);
    const uint32_t* starts = split.arrange(set, arranged.data());
    std::vector<Span> groups;
    for (size_t i = 0; i < split.groups(); ++i)
      groups.emplace_back(&arranged[starts[i]], split.size(i));
    std::stable_sort(groups.begin(), groups.end(), [](Span a, Span b) { return a.size > b.size; });
    for (const Span group : groups)
      if (is_knot(group)) return {group.begin(), group.end()};
    return {};
  }

  Worker& worker_;
  const Node& node_;
  Allowed alive_;
};

}  // namespace

void Knots::seek_dead_end(Worker& worker, Trial& trial) {
  if (worker.mode != Mode::kNormal || worker.objective.plays_on()) return;
  const size_t smallest = worker.root.eager ? 0 : kSmallest;
  for (Group& group : trial.groups) {
    if (group.left != 3 || group.words.size < smallest || trial.sum >= kNoTree) return;
    worker.look_up(trial, group);
    if (group.known.exact || !leave_no_tree(worker, Node(group, worker.words, worker.mode)))
      continue;
    ++worker.counters.knotted;
    trial.learn(group, {kNoTree, true});
    worker.cache.raise(worker.key_of(group), {group.known, true});
  }
}

// The knots that are known go first. Then each guess that is left either yields a new one, or has
// a tree.
bool Knots::leave_no_tree(Worker& worker, const Node& node) {
  Survivors survivors(worker, node);
  std::vector<bool> is_here(worker.words.size());
  for (Id word : node.words) is_here[word] = true;
  for (Id first : node.words)
    for (const Ids& knot : known_[first])
      if (std::all_of(knot.begin(), knot.end(), [&](Id word) { return is_here[word]; }))
        survivors.drop_those_that_keep(knot);
  for (Ids knot; !(knot = survivors.find_knot()).empty();) {
    survivors.drop_those_that_keep(knot);
    if (++count_ <= kMostKnown) known_[knot[0]].push_back(knot);
  }
  return survivors.none();
}

}  // namespace sieve
