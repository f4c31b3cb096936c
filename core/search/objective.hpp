// What the search minimises, and every bound on it. docs/search.md has the proofs in full.
#pragma once

#include <algorithm>
#include <cstddef>

#include "cost.hpp"

namespace sieve {

// In each function, n candidates have `left` guesses left. A guess's score is its number of groups,
// plus one if it is a candidate.
class Objective {
 public:
  enum class Kind {
    kTotal,   // The number of guesses, where every game must end within the limit.
    kLosses,  // The number of games that do not.
  };

  explicit Objective(Kind kind = Kind::kTotal) : losses_(kind == Kind::kLosses) {}

  // What one guess adds: every candidate pays for it.
  Cost step(size_t n) const { return losses_ ? 0 : n; }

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

  // For any n words on which no guess scores more than `best_score` or leaves more than `branches`.
  // With two words or one guess there is nothing to choose.
  Bound by_size(size_t n, int left, size_t best_score, size_t branches) const {
    const Cost cost = by_levels(n, left, branches);
    if (n <= 2 || left <= 1) return {cost, true};
    return {std::max(cost, by_score(n, left, best_score)), false};
  }

  // For a set whose best score is known. A score of n + 1 is a candidate that tells the words
  // apart, for 2n - 1. One of n costs 2n: it tells them apart, or it is a candidate that leaves one
  // pair, which takes three turns.
  Bound by_best_score(size_t n, int left, size_t best_score) const {
    return {std::max(by_score(n, left, best_score), by_levels(n, left, best_score)),
            best_score > n || (best_score == n && left > 2)};
  }

  // No guess that is not a candidate costs less.
  Cost least_without_win(size_t n, int left) const { return by_score(n, left, n); }

  // Whether most guesses tie, so that a score says little of a cost. The search then bounds groups
  // by their families and not in screens, and settles ties by score.
  bool mostly_ties() const { return losses_; }

 private:
  bool losses_;
};

}  // namespace sieve
