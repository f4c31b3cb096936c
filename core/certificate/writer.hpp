// Writes a certificate, as a second pass over a search that has finished.
//
// It checks its claims by the checker's own rules. Wherever a guess is not yet ruled out, it asks
// the search for bounds on the guess's groups, and those become claims in their turn.
#pragma once

#include <string>

#include "../checker/checker.hpp"
#include "../search/search.hpp"

namespace sieve {

// A certificate has a smaller number for no tree than the search, whose costs may be weighted.
inline Cost for_checker(Cost cost) { return std::min(cost, checker::kNoTree); }
inline Cost for_search(Cost cost) { return cost < checker::kNoTree ? cost : kNoTree; }

// Some tree costs less than the search said that any can.
struct Disproved : std::exception {};

// The body of a certificate that no tree costs less than `total`, which may be kNoTree. The search
// must be of the same game, for the lowest total. Throws checker::TooLarge beyond `memory`.
std::string write_certificate(const checker::Game&, Cost total, Search&, uint64_t memory, Control&);

}  // namespace sieve
