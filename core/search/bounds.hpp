// What the search minimises, and the counting bounds on it. docs/search.md has the proofs in full.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace sieve {

using Cost = int64_t;
constexpr Cost kNoTree = Cost{1} << 40;  // Above every total; a sum of many does not overflow.
constexpr int kNoLimit = 1 << 30;        // Guesses left, in a game with no limit.

// A cost that is at least `cost`, or exactly that.
struct Bound {
  Cost cost = 0;
  bool exact = false;
};

// The total number of guesses, where every game must end within the limit; or, for when no tree
// does that, the number of games lost. In each function, n candidates have `left` guesses left.
struct Goal {
  bool count_losses = false;

  // What one guess adds: every candidate pays for it.
  Cost step(size_t n) const { return count_losses ? 0 : n; }

  // The cost of a tree that takes `total` guesses and loses no game.
  Cost winning(Cost total) const { return count_losses ? 0 : total; }

  // If no guess leaves more than `branches` groups, a tree has at most 1 node on its first level,
  // `branches` on its second, branches^2 on its third, and so on. Each node wins at most one game,
  // so no tree beats filling those levels from the top. Exact if n <= 2 or left <= 1.
  Cost by_levels(size_t n, int left, size_t branches) const {
    Cost total = 0;
    size_t room = 1;
    for (int level = 1; n > 0 && level <= left; ++level, room *= branches) {
      room = std::min(room, n);
      total += room * level;
      n -= room;
    }
    return count_losses ? n : n > 0 ? kNoTree : total;
  }

  // A guess's score is its number of groups, plus one if it is a candidate. After the guess, each
  // group can win at most one game on the next turn, and the rest need a third: 3n - score. With
  // two guesses left there is no third, and at most `score` games are won.
  Cost by_score(size_t n, int left, size_t score) const {
    const Cost unsplit = std::max<Cost>(Cost(n) - Cost(score), 0);
    if (count_losses) return left <= 2 ? unsplit : 0;
    return left <= 2 && unsplit > 0 ? kNoTree : 3 * Cost(n) - Cost(std::min(score, n + 1));
  }

  // The highest score for which `by_score` reaches `budget`. A score of 1 is a wasted turn.
  size_t hopeless_score(size_t n, int left, Cost budget) const {
    const Cost size = n;
    if (count_losses) return left <= 2 ? std::max<Cost>(size - budget, 1) : 1;
    return std::max<Cost>(3 * size - budget, left <= 2 ? size - 1 : 1);
  }
};

}  // namespace sieve
