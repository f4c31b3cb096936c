// Writing out a tree whose cost the search has found.
#pragma once

#include "worker.hpp"

namespace sieve {

// Appends the tree that the tie rule picks among the cheapest for `group`.
void grow(Worker&, const Group&, int64_t parent, Tree&);

}  // namespace sieve
