#include "screening.hpp"

#include "clusters.hpp"
#include "recurrence.hpp"
#include "witnesses.hpp"

namespace sieve {
namespace {

// These steer the scans, and cannot change the search's results.
constexpr size_t kPilotEvery = 100;  // One entrant in so many is scanned whole, for the forecast.
constexpr double kGoodYield = 0.35;  // What a scan should add, in guesses a word.
constexpr double kFirstMargin = 1.04, kLaterMargin = 1.3;  // Times what is missing, to plan for.
constexpr size_t kMostWitnessed = 600;  // Candidates. With more, shared scans are quicker.

// One round of scans, for many trials.
class Round {
 public:
  Round(Worker& worker, Forecast& forecast) : worker_(worker), forecast_(forecast) {}

  // Asks for the scans that look enough to end a trial. It is far quicker to show that no guess
  // scores well above the best than to find the best, so if `sparing`, it asks a little of many
  // groups rather than everything of a few.
  void plan(Entrant& entrant, bool sparing) {
    Trial& trial = entrant.trial;
    std::vector<Prospect> prospects;
    for (Group& group : trial.groups) {
      if (trial.sum < entrant.budget) worker_.look_up(trial, group);
      if (!group.scanned) prospects.push_back(prospect(group));
    }
    if (trial.sum >= entrant.budget) return;
    std::stable_sort(prospects.begin(), prospects.end(),
                     [](const Prospect& a, const Prospect& b) { return a.yield > b.yield; });
    const double wanted = (entrant.budget - trial.sum) * (sparing ? kFirstMargin : kLaterMargin);
    double hoped = 0;
    size_t taken = 0;
    while (taken < prospects.size() &&
           (hoped < wanted || (sparing && prospects[taken].yield > kGoodYield)))
      hoped += prospects[taken++].gain;
    for (size_t i = 0; i < taken; ++i)
      ask(trial, *prospects[i].group, sparing && hoped > wanted ? wanted / hoped : 1);
  }

  // Returns whether there was anything to scan.
  bool scan() {
    scan_together(worker_, requests_);
    for (auto& [trial, group, layers, whole] : waiting_) {
      worker_.record_scans(*trial, *group, layers);
      if (whole)
        for (const auto& layer : layers) forecast_.learn(layer.size, layer.best_score);
    }
    return !waiting_.empty();
  }

 private:
  struct Prospect {
    Group* group;
    double gain, yield;  // What a whole scan is likely to add to its bound: in all, and by weight.
  };
  struct Waiting {
    Trial* trial;
    Group* group;
    Layers layers;
    bool whole;
  };

  Prospect prospect(Group& group) const {
    const Objective& objective = worker_.objective;
    Layers layers = objective.layers_of(group.words);
    for (auto& layer : layers) layer.best_score = forecast_.best_score(layer.size);
    const Cost likely = objective.by_best_scores(group.words, group.left, layers).cost;
    const double gain = std::max<Cost>(likely - group.known.cost, 0);
    return {&group, gain, gain / objective.weights.sum(group.words)};
  }

  // Asks for a `part` of the likely gain.
  void ask(Trial& trial, Group& group, double part) {
    const Objective& objective = worker_.objective;
    Layers& layers =
        waiting_.emplace_back(Waiting{&trial, &group, objective.layers_of(group.words), part == 1})
            .layers;
    for (auto& layer : layers) {
      const double most =
          std::min<size_t>(layer.size + objective.bonus(), group.parent->best_score);
      const double floor = part == 1 ? 0 : most - part * (most - forecast_.best_score(layer.size));
      layer.best_score = std::clamp<size_t>(
          floor, objective.hopeless_score(layer.size, group.left, kNoTree), layer.size - 1);
      requests_.push_back({&group, &layer, size_t(&layer - layers.begin())});
    }
  }

  Worker& worker_;
  Forecast& forecast_;
  std::deque<Waiting> waiting_;
  std::vector<Request> requests_;
};

// Treats the entrants as a node treats its tries. Up to a few hundred words, that is far quicker
// than a split and scans for each. An entrant that the table leaves out scores no more than its
// stand-in.
void rule_out_by_witnesses(const Node& root, std::vector<Entrant>& entrants, Worker& worker) {
  Cost most = 0;
  for (const Entrant& entrant : entrants) most = std::max(most, entrant.budget);
  if (root.words.size > kMostWitnessed || most >= kNoTree || !Witnesses::serve(worker, root, most))
    return;
  Node node(root.words, root.letters, root.left);
  node.table = root.table, node.allowed = root.allowed;
  node.best_score = root.best_score, node.most_branches = root.most_branches;
  const Tries tries = Choice().tries(worker, node, most);
  if (tries.narrowed) return;  // It lists only what may be the best.

  constexpr Cost kUnknown = -1;
  std::vector<Cost> floors(worker.words.size(), kUnknown);
  for (Id guess : root.table->guesses) floors[guess] = tries.others;
  for (const auto [guess, floor] : tries.listed) floors[guess] = floor;
  Witnesses witnesses(worker, root);
  for (auto& [guess, budget, trial] : entrants)
    if (const Cost floor = floors[worker.root.guesses[guess].stand_in]; floor != kUnknown)
      trial.sum = floor < budget ? witnesses.bound(guess, floor, budget) : floor;
}

}  // namespace

void screen(const Opening& opening, std::vector<Entrant>& entrants, Worker& worker) {
  if (worker.root.position.opening.empty()) rule_out_by_witnesses(opening.root(), entrants, worker);
  for (auto& [guess, budget, trial] : entrants)
    if (trial.sum < budget && opening.open(worker, guess, budget, trial))
      settle_traps(worker, trial, budget);
  Forecast forecast;
  const auto round = [&](size_t every, bool sparing) {
    Round round(worker, forecast);
    for (size_t i = 0; i < entrants.size(); i += every)
      if (entrants[i].trial.sum < entrants[i].budget) round.plan(entrants[i], sparing);
    return round.scan();
  };
  round(kPilotEvery, false);
  round(1, true);
  while (round(1, false)) continue;
}

}  // namespace sieve
