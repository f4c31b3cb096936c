// The strategies that look one guess ahead. They need no table, so memory does not limit them.
#pragma once

#include <optional>

#include "control.hpp"
#include "position.hpp"

namespace sieve {

enum class Rule { kEntropy, kMinimax, kFrequency, kRandom };

// The best `top` guesses, best first. A guess that can neither win nor split is left out.
// After an opening, they go by the gain that they add to it, whatever the rule and the mode.
Ids one_step_ranking(const Position&, Rule, uint64_t seed, size_t top, Control&);

Tree one_step_tree(const Position&, Rule, uint64_t seed, std::optional<Id> opener, Control&);

}  // namespace sieve
