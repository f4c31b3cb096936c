#include "shares.hpp"

#include <cmath>

namespace sieve {
namespace {

constexpr size_t kSmall = 12;            // A group this small seldom costs more than its bound.
constexpr double kWorthRepeating = 1.5;  // A search must go this much further than the last one.
constexpr double kHighestLevel = 2;      // In guesses a word.
constexpr double kSlack = 0.1;  // The level is a little high, which must not round a share up.

Cost raised_by_search(const Objective& objective, const Group& group) {
  if (!group.best_scores.knows(0)) return 0;
  Layers layers = objective.layers_of(group.words);
  for (size_t i = 0; i < layers.count; ++i)
    layers.layers[i].best_score = std::min(layers.layers[i].best_score, group.best_scores[i]);
  const Cost scanned = objective.by_best_scores(group.words, group.left, layers).cost;
  return std::max<Cost>(group.known.cost - scanned, 0);
}

}  // namespace

Shares::Shares(const Objective& objective, Trial& trial) {
  for (auto group = trial.groups.rbegin(); group != trial.groups.rend(); ++group) {
    const Span set = group->words;
    if (group->known.exact || set.size <= kSmall) continue;
    const double room = objective.weights.sum({set.data + kSmall, set.size - kSmall});
    givers_.push_back({&*group, room, double(raised_by_search(objective, *group))});
    room_ += room;
  }
}

std::optional<Shares::Share> Shares::next(Cost missing) {
  while (missing > 0 && missing <= room_) {
    const Giver giver = givers_.back();
    const Cost more = std::ceil(giver.share_at(level_for(missing)) - kSlack);
    givers_.pop_back(), room_ -= giver.room;
    if (more > 0) return Share{giver.group, std::min(more, missing)};
  }
  return {};
}

double Shares::Giver::share_at(double level) const {
  const double target = level * room;
  return target > kWorthRepeating * given ? target - given : 0;
}

double Shares::level_for(Cost missing) const {
  double low = 0, high = kHighestLevel;
  for (int step = 0; step < 14; ++step) {
    const double level = (low + high) / 2;
    double sum = 0;
    for (const Giver& giver : givers_) sum += giver.share_at(level);
    (sum < missing ? low : high) = level;
  }
  return high;
}

}  // namespace sieve
