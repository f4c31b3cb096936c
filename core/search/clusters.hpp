// Scanning thousands of like sets at once.
#pragma once

#include "worker.hpp"

namespace sieve {

// A prefix of a group, and a floor: no score up to that need be told from the floor itself. The
// scan replaces it with the best score, if that is higher.
struct Request {
  const Group* group;
  Layers::Layer* layer;
  size_t rank;  // Of the layer within its group.
};

// The groups must all be below nodes with one table, and have as many guesses left.
void scan_together(Worker&, const std::vector<Request>&);

}  // namespace sieve
