#include "writer.hpp"

#include "oracle.hpp"

namespace sieve {
namespace {

using checker::Player;

constexpr size_t kShards = 64;
constexpr size_t kBatchesPerThread = 4;  // Sieved together. More would hold more guesses at once.
constexpr size_t kGuessesPerTask = 256;

struct Entry : Route {
  Cost bound = 0;
  bool waiting = false;  // To be checked at its present bound.
};

// The claims so far, shared among threads.
class Claims {
 public:
  explicit Claims(uint64_t memory) : spare_(memory) {}

  Cost bound_of(const checker::Position& position) {
    Shard& shard = shard_of(position);
    const std::lock_guard lock(shard.mutex);
    const auto found = shard.entries.find(position);
    return found == shard.entries.end() ? 0 : found->second.bound;
  }

  // A claim that is raised after its check must be checked again.
  const Entry& raise(const Route& route, Cost bound) {
    Shard& shard = shard_of(*route.position);
    const std::lock_guard lock(shard.mutex);
    const auto [place, is_new] = shard.entries.try_emplace(*route.position, Entry{route});
    Entry& entry = place->second;
    if (is_new) entry.position = &place->first;
    if (is_new && (spare_ -= place->first.bytes()) < 0) throw checker::TooLarge{};
    if (bound > entry.bound) {
      entry.bound = bound;
      if (!std::exchange(entry.waiting, true)) shard.waiting.push_back(&entry), ++raised;
    }
    return entry;
  }

  // The rest are for when no thread is at work.

  std::vector<Entry*> take_waiting() {
    std::vector<Entry*> all;
    for (Shard& shard : shards_)
      for (Entry* entry : std::exchange(shard.waiting, {})) all.push_back(entry);
    return all;
  }

  std::vector<const Entry*> all() const {
    std::vector<const Entry*> all;
    for (const Shard& shard : shards_)
      for (const auto& [position, entry] : shard.entries) all.push_back(&entry);
    return all;
  }

  std::atomic<size_t> raised{0};

 private:
  struct alignas(64) Shard {
    std::mutex mutex;
    std::unordered_map<checker::Position, Entry, checker::Hash> entries;
    std::vector<Entry*> waiting;
  };

  Shard& shard_of(const checker::Position& at) {
    return shards_[(at.words.front() + at.words.back() + at.words.size()) % kShards];
  }

  std::atomic<int64_t> spare_;
  std::array<Shard, kShards> shards_;
};

class Writer {
 public:
  Writer(const checker::Game& game, Search& search, uint64_t memory, Control& control)
      : game_(game), search_(search), control_(control), claims_(memory) {
    for (int thread = 0; thread < control.threads; ++thread)
      players_.emplace_back(game, [&control] { control.check(); });
  }

  std::string write(Cost total) {
    control_.done = control_.total = 0;
    if (game_.opening.empty())
      claims_.raise({&game_.start}, total);
    else
      claim_after_opening(total);
    for (std::vector<Entry*> round; !(round = claims_.take_waiting()).empty();) check(round);
    return lines();
  }

 private:
  void claim_after_opening(Cost total);
  void check(const std::vector<Entry*>& round);
  void check_together(const std::vector<Entry*>&);
  Cost rule_out(const Route&, Id guess, Cost budget, Player&, Oracle&);
  std::string lines() const;

  const checker::Game& game_;
  Search& search_;
  Control& control_;
  Claims claims_;
  std::deque<Player> players_;
  std::deque<checker::Position> opening_positions_;
  std::deque<Entry> opening_steps_;  // They claim nothing, and only lead to those that do.
};

// With no budget, the groups of the opening's last guess get their exact costs.
void Writer::claim_after_opening(Cost total) {
  search_.consult(1, control_, [&](size_t, Worker& worker, const Node& start) {
    Player& player = players_[worker.thread];
    std::vector<const Route*> ends{&opening_steps_.emplace_back(Entry{{&game_.start}})};
    Cost sum = 0;
    for (size_t turn = 0; turn < game_.opening.size(); ++turn)
      for (const Route* end : std::exchange(ends, {})) {
        if (end->position->left < 1 || sum >= checker::kNoTree) return;
        const Id guess = game_.opening[turn];
        player.enter(*end->position);
        if (turn + 1 == game_.opening.size()) {
          Oracle oracle(worker, start, *end);
          sum += rule_out(*end, guess, checker::kNoTree, player, oracle);
          continue;
        }
        sum += end->position->words.size();
        for (const auto& [pattern, position, bound] : player.groups_of(guess))
          ends.push_back(&opening_steps_.emplace_back(
              Entry{{&opening_positions_.emplace_back(position), end, guess, pattern}}));
      }
    if (sum < total) throw Disproved{};
  });
}

void Writer::check(const std::vector<Entry*>& round) {
  std::vector<checker::Claim> claims;
  for (const Entry* entry : round) claims.push_back({entry->position, entry->bound});
  std::vector<Entry*> some;
  for (size_t i : checker::order_by_likeness(game_, claims)) {
    some.push_back(round[i]);
    if (some.size() == checker::kBatch * kBatchesPerThread * control_.threads)
      check_together(std::exchange(some, {}));
  }
  check_together(some);
}

void Writer::check_together(const std::vector<Entry*>& entries) {
  std::vector<checker::Claim> claims;
  for (Entry* entry : entries)
    claims.push_back({entry->position, entry->bound}), entry->waiting = false;

  std::vector<Ids> left_in(claims.size());
  control_.total = claims_.raised.load();
  control_.run(
      (claims.size() + checker::kBatch - 1) / checker::kBatch, [&](size_t batch, int thread) {
        size_t c = batch * checker::kBatch;
        for (Ids& guesses :
             players_[thread].sieve(&claims[c], std::min(checker::kBatch, claims.size() - c)))
          control_.done += guesses.empty(), left_in[c++] = std::move(guesses);
      });

  std::vector<std::pair<size_t, size_t>> tasks;  // A claim, and the first of some of its guesses.
  for (size_t c = 0; c < claims.size(); ++c)
    for (size_t first = 0; first < left_in[c].size(); first += kGuessesPerTask)
      tasks.emplace_back(c, first);
  const checker::Claimed claimed = [&](const auto& at) { return claims_.bound_of(at); };
  search_.consult(tasks.size(), control_, [&](size_t task, Worker& worker, const Node& start) {
    const auto [c, first] = tasks[task];
    const size_t last = std::min(first + kGuessesPerTask, left_in[c].size());
    const Cost bound = claims[c].bound;
    Player& player = players_[worker.thread];
    player.enter(*claims[c].position);
    std::optional<Oracle> oracle;
    for (Id guess : Span(&left_in[c][first], last - first)) {
      if (player.cost_of(guess, bound, claimed) >= bound) continue;
      if (!oracle) oracle.emplace(worker, start, *entries[c]);
      if (rule_out(*entries[c], guess, bound, player, *oracle) < bound) throw Disproved{};
    }
    control_.done += last == left_in[c].size(), control_.total = claims_.raised.load();
  });
}

// Adds the fewest claims by which `guess` costs `budget`, or else all that the search can give.
// Returns what it then costs.
Cost Writer::rule_out(const Route& at, Id guess, Cost budget, Player& player, Oracle& oracle) {
  std::vector<Player::Group> groups = player.groups_of(guess);
  std::vector<Cost> before;
  Cost sum = at.position->words.size();
  for (auto& [pattern, position, bound] : groups) {
    if (position.words.size() > 2) bound = std::max(bound, claims_.bound_of(position));
    before.push_back(bound), sum += bound;
  }
  if (sum >= budget) return sum;
  oracle.raise(guess, budget, groups);

  std::vector<std::pair<Cost, size_t>> gains;
  for (size_t i = 0; i < groups.size(); ++i)
    if (groups[i].bound > before[i]) gains.emplace_back(groups[i].bound - before[i], i);
  std::sort(gains.begin(), gains.end(), std::greater());
  size_t needed = 0;
  while (needed < gains.size() && sum < budget) sum += gains[needed++].first;
  // The last steps of a bound are the dearest to prove, so what is over comes off the largest gain.
  if (needed && sum > budget && budget < checker::kNoTree)
    groups[gains[0].second].bound -= sum - budget;
  for (size_t i = 0; i < needed; ++i) {
    const auto& [pattern, position, bound] = groups[gains[i].second];
    claims_.raise({&position, &at, guess, pattern}, bound);
  }
  return sum;
}

// Each line comes after the one that leads to it, and siblings are in order, which packs well.
std::string Writer::lines() const {
  std::vector<const Entry*> all = claims_.all();
  for (const Entry& step : opening_steps_) all.push_back(&step);
  std::unordered_map<const Route*, std::vector<const Entry*>> below;
  for (const Entry* entry : all) below[entry->parent].push_back(entry);
  std::string text;
  std::vector<std::pair<const Entry*, size_t>> stack{{below[nullptr].at(0), 0}};
  while (!stack.empty()) {
    const auto [entry, depth] = stack.back();
    stack.pop_back();
    for (const Cost number : {Cost(depth), Cost(entry->guess), Cost(entry->pattern), entry->bound})
      text += std::to_string(number), text += ' ';
    text.back() = '\n';
    const auto found = below.find(entry);
    if (found == below.end()) continue;
    std::sort(found->second.begin(), found->second.end(), [](const Entry* a, const Entry* b) {
      return std::pair(a->guess, a->pattern) > std::pair(b->guess, b->pattern);
    });
    for (const Entry* next : found->second) stack.emplace_back(next, depth + 1);
  }
  return text;
}

}  // namespace

std::string write_certificate(const checker::Game& game, Cost total, Search& search,
                              uint64_t memory, Control& control) {
  return Writer(game, search, memory, control).write(for_checker(total));
}

}  // namespace sieve
