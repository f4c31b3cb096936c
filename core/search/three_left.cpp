#include "three_left.hpp"

#include <numeric>

#include "two_left.hpp"

namespace sieve {
namespace {

// These steer the search, and cannot change its results.
constexpr size_t kSmallest = 30;        // A smaller group is as quick to search.
constexpr size_t kWaitingPerWord = 10;  // Guesses left to try, for a part to be worth a knot.
constexpr size_t kManyWaiting = 100;    // Of more guesses left to try, the dominated are dropped.

// The count of one group's lost games, as it rises. It is the least count of any next guess.
class Count {
 public:
  Count(Worker& worker, Group& group)
      : group(group),
        worker_(worker),
        guesses_(worker.root.table->guesses),
        two_left_(worker, group.words),
        // A guess at what is not yet packed: the larger the group, the fewer.
        waiting_(guesses_.size() * 80 / group.words.size / group.words.size) {
    if (const auto found = worker.knots.counts.find(key())) known_ = found->bound;
  }

  Bound known() const { return known_; }
  bool can_rise() const { return !known_.exact && known_.cost < Losses::kMost; }
  // How many guesses are not yet known to lose more than the least.
  size_t waiting() const { return waiting_; }

  // Takes the next step toward `target`: by the library if that may be enough, and else by trying
  // the guesses that are waiting.
  void raise(int target) {
    if (!losses_) losses_.emplace(all_of(guesses_.size()), known_.cost);
    if (known_.cost >= packed_to_)
      pack(target);
    else
      known_.exact = try_waiting(target);
    known_.cost = losses_->least();
    waiting_ = losses_->count_below(known_.cost + 1);
    worker_.knots.counts.raise(key(), {known_, true});
  }

  Group& group;

 private:
  Cache::Key key() const { return count_key(worker_.words, group.words, 3); }

  // The knots that use fewest words for each lost game go first, then those that more guesses keep.
  void pack(int target) {
    const size_t library = worker_.knots.size();
    worker_.knots.gather(group.words, std::exchange(gathered_, library), library, knots_);
    std::vector<uint64_t> order;
    for (const Knot& knot : knots_)
      order.push_back(uint64_t(12 * knot.size / knot.losses) << 48 |
                      uint64_t(UINT16_MAX - knot.keepers) << 32 | order.size());
    std::sort(order.begin(), order.end());
    std::vector<Knot> sorted;
    sorted.reserve(order.size());
    for (uint64_t rank : order) sorted.push_back(knots_[uint32_t(rank)]);
    knots_.swap(sorted);
    packed_to_ = losses_->pack(worker_.words.kernel, knots_, group.words.size, target);
  }

  // Returns whether some guess loses no more than the least. If not, each is raised above that.
  bool try_waiting(int target) {
    const int more = known_.cost + 1;
    const Columns letters(worker_.words, group.words);
    if (waiting_ > kManyWaiting || worker_.root.eager) drop_dominated(losses_->below(more));
    size_t waiting = losses_->count_below(more), learned = 0;
    for (uint32_t place : losses_->below(more)) {
      if ((*losses_)[place] >= more) continue;
      const size_t library = worker_.knots.size();
      losses_->raise(place, losses_after(guesses_[place], letters, more, waiting--));
      if ((*losses_)[place] < more) return true;
      if (worker_.knots.size() == library) continue;
      learned += worker_.knots.size() - library;
      if (learned >= 4 + knots_.size() / 16 && waiting > knots_.size() / 20)
        pack(target), learned = 0;
      waiting = losses_->count_below(more);
    }
    return false;
  }

  // A dominated guess loses no less than one that stays, so the least is the same without it.
  void drop_dominated(const std::vector<uint32_t>& places) {
    Ids guesses;
    for (uint32_t place : places) guesses.push_back(guesses_[place]);
    const Ids stand_ins = worker_.root.dominance.stand_ins(group.words, guesses);
    for (size_t i = 0; i < places.size(); ++i)
      if (stand_ins[i] != guesses[i]) losses_->raise(places[i], Losses::kMost);
  }

  // The games lost after a guess: exactly, or some number from `enough` up. Each part of the split
  // starts from its knots or the cache, so a scan need only find what those have missed.
  int losses_after(Id guess, const Columns& letters, int enough, size_t waiting) {
    ++worker_.counters.trials;
    Splitter& split = worker_.split;
    split.number(guess, letters);
    const std::vector<int> knotted = by_knots();
    int sum = std::accumulate(knotted.begin(), knotted.end(), 0);
    if (sum >= enough) return sum;

    Ids arranged(group.words.size);
    const uint32_t* starts = split.arrange(group.words, arranged.data());
    std::vector<std::pair<Span, int>> open;
    for (size_t i = 0; i < split.groups(); ++i) {
      if (split.size(i) < 3) continue;
      const Span part(&arranged[starts[i]], split.size(i));
      const Bound cached = two_left_.known(part);
      const int least = std::max<int>(knotted[i], cached.cost);
      sum += least - knotted[i];
      if (!cached.exact) open.emplace_back(part, least);
    }
    std::stable_sort(open.begin(), open.end(),
                     [](auto a, auto b) { return a.first.size > b.first.size; });

    // For a total, one lost game is as bad as many. Else a little more spares trying it again.
    const bool each_counts = worker_.objective.plays_on();
    for (const auto& [part, least] : open) {
      if (sum >= enough) break;
      const int spare = each_counts ? 1 + part.size / 8 : 0;
      const int lost = two_left_.losses(part, least, least + enough - sum + spare);
      sum += lost - least;
      const bool pays = waiting >= (each_counts ? kWaitingPerWord * part.size : 3);
      if (lost > least && (pays || worker_.root.eager) && !worker_.knots.is_full())
        two_left_.learn({part.begin(), part.end()}, lost, *losses_);
    }
    return sum;
  }

  // What disjoint knots show that each part of the last split loses.
  std::vector<int> by_knots() const {
    const Splitter& split = worker_.split;
    std::vector<int> lost(split.groups());
    std::vector<uint32_t> part_of(group.words.size);
    for (size_t i = 0; i < part_of.size(); ++i) part_of[i] = split.group_of(i);
    uint32_t alone = split.groups();  // A word that has counted gets a part of its own.
    for (const Knot& knot : knots_) {
      const uint32_t part = part_of[knot.words[0]];
      const auto is_apart = [&](Id word) { return part_of[word] != part; };
      if ((part_of[knot.words[1]] ^ part) | (part_of[knot.words[2]] ^ part) ||
          std::any_of(knot.words + 3, knot.words + knot.size, is_apart))
        continue;
      lost[part] += knot.losses;
      for (size_t i = 0; i < knot.size; ++i) part_of[knot.words[i]] = alone++;
    }
    return lost;
  }

  Worker& worker_;
  const Ids& guesses_;
  TwoLeft two_left_;
  size_t waiting_;
  Bound known_;
  std::optional<Losses> losses_;
  std::vector<Knot> knots_;  // Those within the group,
  size_t gathered_ = 0;      // of the library's first so many.
  int packed_to_ = 0;
};

// For a total, knots can only show that there is no tree. They count as in normal mode, which says
// little of the other modes' losses, but still rules out most openers there.
bool knots_pay(const Worker& worker, const Group& largest, Cost budget) {
  const bool is_normal = worker.mode == Mode::kNormal;
  if (largest.left != 3) return false;
  if (!is_normal && !worker.root.eager &&
      (worker.objective.plays_on() || largest.parent->depth > 0))
    return false;
  return worker.objective.plays_on() ? worker.choice.complete() : budget >= kNoTree;
}

// How many games a group would have to lose to cost `enough`.
int target_of(const Objective& objective, const Count& count, Cost enough) {
  const Span set = count.group.words;
  int lost = count.known().cost + 1;
  while (lost < std::min<int>(Losses::kMost, set.size) && objective.by_losses(set, lost) < enough)
    ++lost;
  return lost;
}

// So many lost games weigh at least as much as the lightest words.
void enter(Worker& worker, Trial& trial, const Count& count) {
  const Objective& objective = worker.objective;
  Group& group = count.group;
  const auto [lost, exact] = count.known();
  const Cost cost = objective.by_losses(group.words, lost);
  const bool settled =
      cost >= kNoTree || (exact && objective.plays_on() && worker.mode == Mode::kNormal &&
                          (!lost || objective.weights.even(group.words)));
  worker.counters.knotted += cost > group.known.cost;
  trial.learn(group, {cost, settled});
  if (!settled) return;
  group.scanned = true;
  worker.cache.raise(worker.key_of(group), {group.known, true});
}

}  // namespace

void raise_by_knots(Worker& worker, Trial& trial, Cost budget) {
  if (trial.groups.empty() || !knots_pay(worker, trial.groups[0], budget)) return;
  std::deque<Count> counts;
  for (Group& group : trial.groups) {
    if (trial.sum >= budget || (group.words.size < kSmallest && !worker.root.eager)) break;
    worker.look_up(trial, group);
    if (!group.known.exact) enter(worker, trial, counts.emplace_back(worker, group));
  }
  while (trial.sum < budget) {
    Count* easiest = nullptr;
    for (Count& count : counts)
      if (count.can_rise() && (!easiest || count.waiting() < easiest->waiting())) easiest = &count;
    if (!easiest) return;
    worker.control->check();
    easiest->raise(target_of(worker.objective, *easiest, trial.budget_for(easiest->group, budget)));
    enter(worker, trial, *easiest);
  }
}

}  // namespace sieve
