#include "race.hpp"

#include "playout.hpp"
#include "prospects.hpp"

namespace sieve::boards {
namespace {

constexpr size_t kRunners = 16;
constexpr size_t kFewestGames = 64, kMostGames = 512;  // In the first round.
constexpr size_t kGamesForFigures = 4096;
constexpr double kFaintRisk = 0.02;
// The hunch weighs as much as so many games, and always keeps this share.
constexpr double kHunchGames = 64, kHunchShare = 0.2;

// A guess after some round, over all its games so far.
struct Standing {
  Outlook played;
  double misses;  // Those played, blended with the hunch.
  double cost;
};

struct Runner {
  Prospect prospect;
  std::vector<Standing> rounds;
};

// Larger boards need more games before each of their words has had its say.
size_t first_round(const Field& field) {
  size_t largest = 0;
  for (const Lot& lot : field.lots) largest = std::max<size_t>(largest, lot.size);
  return std::clamp<size_t>(largest / 4, kFewestGames, kMostGames);
}

// How many misses a loss counts as. A stray loss says more of the playouts' hasty rule than of the
// guess. Once losses are common enough to be measured, they outweigh all else.
double price_of_a_loss(double risk) { return 3 + 300 * risk; }

// Adds `games` new games to the `earlier` ones of the first `running`, and sorts those.
void run_round(std::vector<Runner>& runners, size_t running, Playouts& playouts, size_t games,
               size_t earlier, Control& control) {
  playouts.deal(games);
  const double share = double(games) / (earlier + games);
  const double trust =
      kHunchShare + (1 - kHunchShare) * kHunchGames / (kHunchGames + earlier + games);
  const auto first = runners.begin(), last = first + running;
  double risk = 0;
  for (auto runner = first; runner != last; ++runner) {
    control.check();
    const Outlook now = playouts.after(runner->prospect.guess);
    Outlook mean = earlier ? runner->rounds.back().played : now;
    mean.loss += share * (now.loss - mean.loss), mean.misses += share * (now.misses - mean.misses);
    runner->rounds.push_back({mean, trust * runner->prospect.hunch + (1 - trust) * mean.misses, 0});
    risk += mean.loss / running;
  }
  for (auto runner = first; runner != last; ++runner) {
    Standing& standing = runner->rounds.back();
    standing.cost = standing.misses + price_of_a_loss(risk) * standing.played.loss;
  }
  std::stable_sort(first, last, [](const Runner& a, const Runner& b) {
    return a.rounds.back().cost < b.rounds.back().cost;
  });
}

// A guess that dropped out is put as far behind the winner as it stood then, on the same games.
// Stray losses are part of that gap, since they show traps that take guesses to get out of.
std::vector<Rated> results(std::vector<Runner>& runners) {
  const std::vector<Standing> winner = runners[0].rounds;
  const auto behind = [&](const Runner& runner) {
    return runner.rounds.back().cost - winner[runner.rounds.size() - 1].cost;
  };
  std::stable_sort(runners.begin(), runners.end(),
                   [&](const Runner& a, const Runner& b) { return behind(a) < behind(b); });
  std::vector<Rated> rated;
  for (const auto& [prospect, rounds] : runners) {
    const Standing &own = rounds.back(), &level = winner[rounds.size() - 1];
    const auto [loss, misses] = winner.back().played;
    const double gap =
        loss < kFaintRisk ? own.cost - level.cost : own.played.misses - level.played.misses;
    rated.push_back({prospect.guess,
                     {std::clamp(loss + own.played.loss - level.played.loss, 0.0, 1.0),
                      std::max(misses + gap, 0.0)}});
  }
  return rated;
}

}  // namespace

std::vector<Rated> race(Field& field, Survey& survey, size_t top, Control& control) {
  std::vector<Runner> runners;
  for (const Prospect& prospect : prospects(field, survey, std::max<size_t>(top, kRunners)))
    runners.push_back({prospect, {}});
  Playouts playouts(field, survey);
  size_t running = runners.size(), played = 0, games = first_round(field);
  do {
    run_round(runners, running, playouts, games, played, control);
    played += games, games += games / 2, running = (running + 1) / 2;
  } while (running > 1);
  return results(runners);
}

std::vector<Rated> estimate(Field& field, Survey& survey, const Ids& guesses, Control& control) {
  Playouts playouts(field, survey);
  playouts.deal(kGamesForFigures);
  std::vector<Rated> rated;
  for (Id guess : guesses) control.check(), rated.push_back({guess, playouts.after(guess)});
  return rated;
}

}  // namespace sieve::boards
