#include "endgame.hpp"

#include <cmath>
#include <string>
#include <unordered_set>

#include "probes.hpp"

namespace sieve::boards {
namespace {

constexpr Outlook kNoBar{2, INFINITY};
constexpr double kMostCombinations = 500;
// In outcomes weighed: to find the best guess, and for the figures that only a player sees.
constexpr size_t kWorkForBest = 50000, kWorkForFigures = 1000000;
constexpr size_t kScannedPerWork = 16;
constexpr int kNoLimit = 1 << 20;

int lowest(uint64_t set) { return __builtin_ctzll(set); }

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

bool Endgame::suits(const Field& field) {
  return field.words.size() <= kBlock && field.combinations() <= kMostCombinations;
}

Endgame::Endgame(Field& field, Survey& survey, Control& control)
    : field_(field), survey_(survey), control_(control), letters_(survey.words, field.words) {
  for (const Lot& lot : field.lots)
    start_.insert(start_.end(), lot.boards, ~Set{} >> (kBlock - lot.size) << lot.first);
}

std::vector<Rated> Endgame::best(size_t top) {
  const Node node{start_, limit_in_force(field_.spare), weight_of(start_)};
  const auto search = [&](size_t count, size_t work) {
    Leaders leaders(count);
    work_left_ = work;
    try_candidates(node, leaders);
    try_others(node, leaders);
    for (Rated& row : leaders.rated) row.outlook = within(field_.spare, row.outlook);
    return leaders.rated;
  };
  std::vector<Rated> rated;
  try {
    rated = search(1, kWorkForBest);  // Alone at first, so that the best does not hang on `top`.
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
      Set won = 0;
      for (Place place = 0; place < field_.words.size(); ++place)
        won |= Set{field_.words[place] == guess} << place;
      const Outlook outlook = *outlook_of(node, field_.row(guess), won, kNoBar);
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
double Endgame::weight_of(const Sets& sets) const {
  double product = 1;
  for (size_t board = 0, count; board < sets.size(); board += count) {
    for (count = 1; board + count < sets.size() && sets[board + count] == sets[board];) ++count;
    double ways[kMostBoards + 1];  // To fill so many boards from the words so far.
    ways[0] = 1, std::fill_n(ways + 1, count, 0);
    for (Set rest = sets[board]; rest; rest &= rest - 1)
      for (size_t filled = count; filled > 0; --filled)
        ways[filled] += ways[filled - 1] * filled * field_.weights[lowest(rest)];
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
    try_others(node, leaders);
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

// The guesses that are sure to miss. Those with the most groups go first, since one that costs no
// second miss ends the search. Of those that split alike, only the first is tried.
void Endgame::try_others(const Node& node, Leaders& leaders) {
  const auto may_lead = [&](double next_miss) {
    const double loss = node.spare == 0 ? 1 : node.spare == 1 ? next_miss : 0;
    return Outlook{loss, 1 + next_miss}.beats(leaders.bar());
  };
  if (!may_lead(0)) return;
  spend(survey_.guesses().size() / kScannedPerWork);
  std::vector<std::vector<Place>> boards;
  for (Set set : node.sets)
    for (boards.emplace_back(); set; set &= set - 1) boards.back().push_back(lowest(set));
  const Probes probes(field_, survey_, boards);

  const Words& words = survey_.words;
  std::unordered_set<std::string> splits;
  std::string split;
  alignas(64) Pattern shown[kBlock];
  for (Id guess : probes.by_groups()) {
    if (!may_lead(0)) return;
    if (!may_lead(probes.least_next_miss(guess))) continue;
    spend(1);
    words.kernel.score(words[guess], words.length, letters_.letters.data(), letters_.size, shown);
    split.clear();
    for (const auto& places : boards)
      for (Place place : places)
        split += *std::find_if(places.begin(), places.end(),
                               [&](Place other) { return shown[other] == shown[place]; });
    if (splits.insert(split).second)
      leaders.offer(guess, outlook_of(node, shown, 0, leaders.bar()));
  }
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
