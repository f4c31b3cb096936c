// Writing out a tree whose cost the search has found.
#pragma once

#include "worker.hpp"

namespace sieve {

// Appends the tree that the tie rule picks among the cheapest for `group`.
void grow(Worker&, const Group&, int64_t parent, Tree&);

// The first guess by the tie rule that reaches the known cost of a node of two words or more. It
// leaves the node prepared, unless the choice is rough.
Id choose(Worker&, Node&, Cost);

}  // namespace sieve
