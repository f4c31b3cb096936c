#include "endgame.hpp"

#include <cmath>
#include <string>
#include <unordered_set>

namespace sieve::boards {
namespace {

constexpr Outlook kNoBar{2, INFINITY};
constexpr int kNoLimit = 1 << 20;

// Work counts the probes looked at and the outcomes weighed, about 20 million a second. Each move
// of a batch pays for the best guess, while only a player waits for the other figures.
constexpr size_t kWorkForFigures = 3000000;
struct Reach {
  double combinations;
  size_t work;
};
Reach reach_of(const Survey& survey) {
  return survey.guesses().size() <= 1000 ? Reach{5000, 1000000} : Reach{300, 200000};
}

int lowest(uint64_t set) { return __builtin_ctzll(set); }

bool splits_any(const std::vector<uint64_t>& sets, const uint8_t* shown) {
  for (uint64_t set : sets)
    for (uint64_t rest = set; rest; rest &= rest - 1)
      if (shown[lowest(rest)] != shown[lowest(set)]) return true;
  return false;
}

// A game that is already lost is still played out as briefly as it can be.
int limit_in_force(int spare) { return spare < 0 ? kNoLimit : spare; }
Outlook within(int spare, const Outlook& outlook) {
  return {spare < 0 ? 1 : outlook.loss, outlook.misses};
}

}  // namespace

// The best few so far. Among equals, the earliest stays ahead.
class Endgame::Leaders {
 public:
  explicit Leaders(size_t top) : top_(top) {}

  const Outlook& bar() const { return rated.size() < top_ ? kNoBar : rated.back().outlook; }
  void offer(Id guess, const std::optional<Outlook>& outlook) {
    if (!outlook) return;
    const auto is_beaten = [&](const Rated& other) { return outlook->beats(other.outlook); };
    rated.insert(std::find_if(rated.begin(), rated.end(), is_beaten), {guess, *outlook});
    if (rated.size() > top_) rated.pop_back();
  }

  std::vector<Rated> rated;

 private:
  size_t top_;
};

// One guess at one node, part way through its outcomes.
struct Endgame::Trial {
  const Node& node;
  Set won;
  const Outlook& bar;
  Outlook sum;
  Set groups[kBlock];  // Boards with the same candidates share theirs.
  uint8_t first[kMostBoards], last[kMostBoards];
  Set chosen[kMostBoards];
  Sets after;
};

size_t Endgame::Hash::operator()(const Sets& sets) const {
  uint64_t hash = 0;
  for (Set set : sets) hash = scrambled(hash ^ set);
  return hash;
}

bool Endgame::suits(const Field& field, const Survey& survey) {
  return field.words.size() <= kBlock && field.combinations() <= reach_of(survey).combinations;
}

Endgame::Endgame(Field& field, Survey& survey, Control& control)
    : field_(field), survey_(survey), control_(control) {
  for (const Lot& lot : field.lots)
    start_.insert(start_.end(), lot.boards, ~Set{} >> (kBlock - lot.size) << lot.first);
}

std::vector<Rated> Endgame::best(size_t top) {
  const Node node{start_, limit_in_force(field_.spare), weight_of(start_)};
  const auto search = [&](size_t count, size_t work) {
    Leaders leaders(count);
    work_left_ = work;
    try_candidates(node, leaders);
    try_probes(node, leaders);
    for (Rated& row : leaders.rated) row.outlook = within(field_.spare, row.outlook);
    return leaders.rated;
  };
  std::vector<Rated> rated;
  try {
    rated = search(
        1, reach_of(survey_).work);  // Alone at first, so that the best does not hang on `top`.
    if (top > 1) rated = search(top, kWorkForFigures);
  } catch (const GaveUp&) {
  }
  return rated;
}

std::vector<Rated> Endgame::rate(const Ids& guesses) {
  const Node node{start_, limit_in_force(field_.spare), weight_of(start_)};
  std::vector<Rated> rated;
  work_left_ = kWorkForFigures;
  try {
    for (Id guess : guesses) {
      const Outlook outlook = *outlook_of(node, field_.row(guess), place_of(guess), kNoBar);
      rated.push_back({guess, within(field_.spare, outlook)});
    }
  } catch (const GaveUp&) {
    rated.clear();
  }
  return rated;
}

void Endgame::spend(size_t work) {
  if (work > work_left_) throw GaveUp{};
  work_left_ -= work;
}

// Summed over the ways to give the boards different answers: the product of those answers' weights.
// Only its ratios matter, so the weights are scaled to lie around 1, where the product of the most
// boards can neither overflow nor vanish.
double Endgame::weight_of(const Sets& sets) const {
  constexpr double kScale = 1.0 / (1 << 24);
  double product = 1;
  for (size_t board = 0, count; board < sets.size(); board += count) {
    for (count = 1; board + count < sets.size() && sets[board + count] == sets[board];) ++count;
    double ways[kMostBoards + 1];  // To fill so many boards from the words so far.
    ways[0] = 1, std::fill_n(ways + 1, count, 0);
    for (Set rest = sets[board]; rest; rest &= rest - 1)
      for (size_t filled = count; filled > 0; --filled)
        ways[filled] += ways[filled - 1] * filled * (kScale * field_.weights[lowest(rest)]);
    product *= ways[count];
  }
  return product;
}

// The outlook with best play.
Outlook Endgame::solve(Sets& sets, int spare) {
  if (spare < 0) return within(spare, solve(sets, kNoLimit));
  int doubt = 0;  // A useful guess rules out a word, so there can be no more misses than this.
  Set sure = 0;
  for (Set set : sets) {
    doubt += count_of(set) - 1;
    if (!(set & (set - 1))) sure = set;
  }
  if (!doubt) return {};
  spare = std::min(spare, doubt);
  sets.push_back(spare);
  const auto known = solved_.find(sets);
  sets.pop_back();
  if (known != solved_.end()) return known->second;

  control_.check();
  const Node node{sets, spare, weight_of(sets)};
  Outlook outlook;
  if (sure) {
    outlook = *outlook_of(node, field_.row(field_.words[lowest(sure)]), sure, kNoBar);
  } else {
    Leaders leaders(1);
    try_candidates(node, leaders);
    try_probes(node, leaders);
    outlook = leaders.bar();
  }
  Sets key = sets;
  key.push_back(spare);
  return solved_[std::move(key)] = outlook;
}

void Endgame::try_candidates(const Node& node, Leaders& leaders) {
  Sets sets = node.sets;
  sets.erase(std::unique(sets.begin(), sets.end()), sets.end());
  std::stable_sort(sets.begin(), sets.end(),
                   [](Set a, Set b) { return count_of(a) < count_of(b); });
  for (Set set : sets)
    for (; set; set &= set - 1) {
      const Id guess = field_.words[lowest(set)];
      leaders.offer(guess, outlook_of(node, field_.row(guess), set & -set, leaders.bar()));
    }
}

// The guesses that are sure to miss. Of those that split the node alike, only the first is tried.
void Endgame::try_probes(const Node& node, Leaders& leaders) {
  const auto may_lead = [&](double next_miss) {
    const double loss = node.spare == 0 ? 1 : node.spare == 1 ? next_miss : 0;
    return Outlook{loss, 1 + next_miss}.beats(leaders.bar());
  };
  if (!may_lead(0)) return;
  if (!probes_) probes_ = probes_of(field_, survey_);
  Set all = 0;
  for (Set set : node.sets) all |= set;
  std::unordered_set<std::string> splits;
  std::string split;
  for (const auto& [guess, shown] : *probes_) {
    spend(1);
    if (!may_lead(least_next_miss(node, shown.data())) || all & place_of(guess)) continue;
    if (!splits_any(node.sets, shown.data())) continue;
    Set seen = 0;
    uint8_t first[kBlock];
    split.clear();
    for (Set rest = all; rest; rest &= rest - 1) {
      const int group = shown[lowest(rest)];
      if (!(seen >> group & 1)) first[group] = lowest(rest), seen |= Set{1} << group;
      split += first[group];
    }
    if (!splits.insert(split).second) continue;
    leaders.offer(guess, outlook_of(node, shown.data(), 0, leaders.bar()));
    if (!may_lead(0)) return;
  }
}

// Whatever follows a probe can at best be the heaviest word of one board's group. The least of the
// boards' chances of missing is no less than their product, and with even weights it is at least a
// half unless some answer is alone. Both need the boards to be independent: to share no word.
double Endgame::least_next_miss(const Node& node, const uint8_t* shown) const {
  double product = 1, none_alone = 0.5;
  Set earlier = 0;
  for (Set set : node.sets) {
    if (std::exchange(earlier, set) == set) return 0;
    Set seen = 0, repeated = 0;
    double whole = 0, lighter = 0;
    for (Set rest = set; rest; rest &= rest - 1) {
      const Set group = Set{1} << shown[lowest(rest)];
      const double weight = field_.weights[lowest(rest)];
      whole += weight, lighter += weight * bool(seen & group);
      repeated |= seen & group, seen |= group;
    }
    const int size = count_of(set);
    const bool is_even = whole == size * field_.weights[lowest(set)];
    product *= lighter / whole;
    none_alone *= is_even * double(size - count_of(seen & ~repeated)) / size;
  }
  return std::max(product, none_alone);
}

Endgame::Set Endgame::place_of(Id guess) const {
  const auto found = std::find(field_.words.begin(), field_.words.end(), guess);
  return found == field_.words.end() ? 0 : Set{1} << (found - field_.words.begin());
}

// The outlook of a guess that shows these patterns and wins on `won`, if it beats `bar`.
template <class Shown>
std::optional<Outlook> Endgame::outlook_of(const Node& node, const Shown* shown, Set won,
                                           const Outlook& bar) {
  Trial trial{node, won, bar, {0, 1}, {}, {}, {}, {}, {}};
  uint8_t count = 0;
  for (size_t board = 0; board < node.sets.size(); ++board) {
    const Set set = node.sets[board];
    if (set & won) {
      trial.after = node.sets;
      for (Set& other : trial.after) other &= ~won;
    }
    if (board && set == node.sets[board - 1]) {
      trial.first[board] = trial.first[board - 1], trial.last[board] = count;
      continue;
    }
    trial.first[board] = count;
    for (Set rest = set; rest; rest &= ~trial.groups[count++])
      for (Set other = rest; other; other &= other - 1)
        if (shown[lowest(other)] == shown[lowest(rest)]) trial.groups[count] |= other & -other;
    trial.last[board] = count;
    // The largest groups are the likeliest to show that the guess falls short.
    std::sort(trial.groups + trial.first[board], trial.groups + count,
              [](Set a, Set b) { return std::pair(count_of(a), a) > std::pair(count_of(b), b); });
  }
  if (won) trial.sum.misses = weight_of(trial.after) / node.weight;
  if (!trial.sum.beats(bar) || !add_outcomes(trial, 0)) return {};
  return trial.sum;
}

// Adds each way in which the boards from this one on can fall, while the sum still beats the bar.
bool Endgame::add_outcomes(Trial& trial, size_t board) {
  const Node& node = trial.node;
  if (board < node.sets.size()) {
    for (size_t i = trial.first[board]; i < trial.last[board]; ++i) {
      const Set group = trial.chosen[board] = trial.groups[i];
      const bool has_room = std::count(trial.chosen, trial.chosen + board, group) < count_of(group);
      if (has_room && !add_outcomes(trial, board + 1)) return false;
    }
    return true;
  }
  spend(1);
  Sets& after = trial.after;
  after.assign(trial.chosen, trial.chosen + board);
  std::sort(after.begin(), after.end());
  const double chance = weight_of(after) / node.weight;
  after.erase(std::remove(after.begin(), after.end(), trial.won), after.end());
  const Outlook rest = solve(after, node.spare - (after.size() == board));
  trial.sum.loss += chance * rest.loss, trial.sum.misses += chance * rest.misses;
  return trial.sum.beats(trial.bar);
}

}  // namespace sieve::boards
