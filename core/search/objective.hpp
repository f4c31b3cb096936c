// What the search minimises, and every bound on it. docs/search.md has the proofs in full.
#pragma once

#include "../splitter.hpp"
#include "../weights.hpp"
#include "cost.hpp"

namespace sieve {

// Some prefixes of a set, the whole set first, each with a score that no guess beats on it.
struct Layers {
  static constexpr size_t kMost = BestScores::kLayers;
  struct Layer {
    uint32_t size, best_score;
    bool reached = true;  // Whether some guess has that score.

    // Takes the result of a scan that started from `floor`. Every guess scores at least 1.
    void take(size_t score, size_t floor) {
      best_score = score, reached = score > floor || floor == 1;
    }
  };
  Layer layers[kMost];
  size_t count = 0;

  Layer* begin() { return layers; }
  Layer* end() { return layers + count; }
  // The size of the next smaller one.
  size_t below(size_t layer) const { return layer + 1 < count ? layers[layer + 1].size : 0; }
};

class Objective {
 public:
  enum class Kind {
    kTotal,   // Weight times guesses, where every game must end within the limit.
    kLosses,  // The weight of the games that do not.
  };

  Objective(Kind kind, const Weights& weights) : weights(weights), losses_(kind == Kind::kLosses) {}

  // What one guess adds: every candidate pays for it.
  Cost step(Span set) const { return losses_ ? 0 : weights.sum(set); }

  // A guess's score is its number of groups, plus this if it is a candidate.
  uint8_t bonus() const { return !losses_; }
  // For a best score. With two guesses left, a candidate that leaves a pair is of no use.
  uint8_t bonus(int left) const { return left > 2 && !losses_; }
  size_t score(const Splitter& split, size_t n, int left) const {
    return split.groups() + split.is_candidate() * (split.groups() == n ? bonus() : bonus(left));
  }

  // Whether a score says much of a cost. If not, most guesses tie.
  bool goes_by_score(int left) const { return !losses_ || left <= 2; }
  // Whether a tree may run past the limit.
  bool plays_on() const { return losses_; }

  // Bounds for n words of weight 1, with `left` guesses left.

  // If no guess leaves more than `branches` groups, a tree has at most 1 node on its first level,
  // `branches` on its second, branches^2 on its third, and so on. Each node wins at most one game,
  // so no tree beats filling those levels from the top.
  Cost by_levels(size_t n, int left, size_t branches) const {
    Cost total = 0;
    size_t room = 1;
    for (int level = 1; n > 0 && level <= left; ++level, room *= branches) {
      room = std::min(room, n);
      total += room * level;
      n -= room;
    }
    return losses_ ? n : n > 0 ? kNoTree : total;
  }

  // After a guess, each group can win at most one game on the next turn, and the rest need a third:
  // 3n - score. With two guesses left there is no third, and at most `score` games are won.
  Cost by_score(size_t n, int left, size_t score) const {
    const Cost unsplit = std::max<Cost>(Cost(n) - Cost(score), 0);
    if (losses_) return left <= 2 ? unsplit : 0;
    return left <= 2 && unsplit > 0 ? kNoTree : 3 * Cost(n) - Cost(std::min(score, n + 1));
  }

  // The highest score for which `by_score` reaches `budget`. A score of 1 is a wasted turn.
  size_t hopeless_score(size_t n, int left, Cost budget) const {
    const Cost size = n;
    if (losses_) return left <= 2 ? std::max<Cost>(size - budget, 1) : 1;
    return std::max<Cost>(3 * size - budget, left <= 2 ? size - 1 : 1);
  }

  // Where no guess scores more than `best_score` or leaves more than `branches` groups. With two
  // words or one guess there is nothing to choose, and with a guess for each word nothing to lose.
  Bound by_size(size_t n, int left, size_t best_score, size_t branches) const {
    const Cost cost = by_levels(n, left, branches);
    if (n <= 2 || left <= 1 || (losses_ && n <= size_t(left))) return {cost, true};
    return {std::max(cost, by_score(n, left, best_score)), false};
  }

  // Where some guess scores `best_score`, and none more. For the total, n + 1 is a candidate that
  // tells the words apart; n is another word that does, or a candidate that leaves one pair. No
  // game is lost if the largest group has a guess for each of its words.
  Bound by_best_score(size_t n, int left, size_t best_score) const {
    const Cost cost = std::max(by_score(n, left, best_score), by_levels(n, left, best_score));
    if (losses_) return {cost, left <= 2 || n + 2 <= best_score + left};
    return {cost, best_score >= n};
  }

  // Bounds for weighted words.
  //
  // Weights are layers. A tree's cost is the sum, over the prefixes of the set, of its cost on that
  // prefix at weight 1 times the drop in weight after it. So bounds on the prefixes add up to one
  // on the set. This sums `bound(size)` over the sizes in (first, last].
  template <class UnitBound>
  Cost layered(Span set, size_t first, size_t last, UnitBound bound) const {
    Cost sum = 0;
    for (size_t size = weights.even(set) ? last : first + 1; size <= last && sum < kNoTree; ++size)
      if (const Weight drop = weights.drop_after(set, size)) sum += times(drop, bound(size));
    return std::min(sum, kNoTree);
  }

  // Whatever settles a size, guessing the heaviest words first reaches on every prefix at once.
  Bound by_size(Span set, const std::vector<Bound>& by_size) const {
    return {layered(set, 0, set.size, [&](size_t size) { return by_size[size].cost; }),
            by_size[set.size].exact};
  }

  // The prefixes that are worth a scan: each is much smaller, or much heavier, than the last. Words
  // that are far lighter than the first must not use them all up.
  Layers layers_of(Span set) const {
    const Weight slight = weights[set[0]] >> 2 * Layers::kMost;
    Layers chosen;
    for (uint32_t size = set.size; size > 2 && chosen.count < Layers::kMost; --size) {
      const size_t last = chosen.count ? chosen.layers[chosen.count - 1].size : 0;
      if (!last || (weights.drop_after(set, size) && weights[set[size - 1]] > slight &&
                    (5 * size <= 3 * last || weights[set[size - 1]] >= 4 * weights[set[last - 1]])))
        chosen.layers[chosen.count++] = {size, size + 1};
      if (weights.even(set)) break;
    }
    return chosen;
  }

  // The same as `hopeless_score`, for a set of one weight.
  size_t hopeless_score(Span set, int left, Cost budget) const {
    const Cost weight = weights[set[0]];
    return hopeless_score(set.size, left,
                          budget >= kNoTree ? kNoTree : (budget + weight - 1) / weight);
  }

  // The least that a guess may cost, if it scores `score` on the whole set.
  Cost floor_by_score(Span set, int left, size_t score) const {
    return layered(set, 0, set.size, [&](size_t size) {
      return size > 1 ? by_score(size, left, score) : by_levels(1, left, 1);
    });
  }

  // The part of a guess's cost that lies in one layer, where it scores `score`. It scores no more
  // on any smaller prefix.
  Cost by_score(Span set, int left, const Layers& layers, size_t layer, size_t score) const {
    return layered(set, layers.below(layer), layers.layers[layer].size,
                   [&](size_t size) { return by_score(size, left, score); });
  }

  // With uneven weights the layers may want different guesses, so only a cost of 0 is settled.
  Bound by_best_scores(Span set, int left, const Layers& layers) const {
    Cost sum = 0;
    for (size_t layer = 0; layer < layers.count; ++layer) {
      const auto [last, best_score, reached] = layers.layers[layer];
      const auto bound = [&, score = best_score](size_t size) {
        return by_best_score(size, left, score).cost;
      };
      sum = plus(sum, layered(set, layers.below(layer), last, bound));
    }
    const Bound whole = by_best_score(set.size, left, layers.layers[0].best_score);
    return {sum, sum >= kNoTree || (whole.exact && layers.layers[0].reached &&
                                    (weights.even(set) || whole.cost == 0))};
  }

  // Where at least `count` of the games are lost.
  Cost by_losses(Span set, size_t count) const {
    if (!count) return 0;
    return losses_ ? weights.sum({set.end() - count, count}) : kNoTree;
  }

  // The cost of a guess that tells all the words apart and is none of them. No guess that is not a
  // candidate costs less.
  Cost least_without_win(Span set) const { return 2 * step(set); }

  const Weights& weights;

 private:
  bool losses_;
};

}  // namespace sieve
