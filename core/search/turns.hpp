// Grades the turns of many games from one start, which all share a search's table and cache.
#pragma once

#include "search.hpp"

namespace sieve {

// A position by its clues, of which there must be some, and the guesses that were played there.
struct Turn {
  std::vector<std::pair<Id, Pattern>> clues;
  Ids played;
};

// Some guesses of a turn, each with its exact cost. One that has no tree is left out.
struct Grades {
  using Graded = std::pair<Id, Cost>;
  std::optional<Graded> best;      // By the tie rule.
  std::optional<Graded> familiar;  // The best of the familiar guesses, if `best` is not one.
  std::vector<Graded> played;
};

// The search must be complete, and for the total. A turn that no candidate reaches gets nothing.
std::vector<Grades> grade_turns(Search&, const std::vector<Turn>&,
                                const std::vector<bool>& is_familiar, Control&);

}  // namespace sieve
