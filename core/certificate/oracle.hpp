// All that the writer of a certificate asks of the search: why a guess is no better than a bound.
#pragma once

#include <deque>

#include "../checker/checker.hpp"
#include "../search/recurrence.hpp"

namespace sieve {

// A position as the checker has it, and a way to reach it. The start has no parent.
struct Route {
  const checker::Position* position = nullptr;
  const Route* parent = nullptr;
  Id guess = 0;
  Pattern pattern = 0;
};

class Oracle {
 public:
  Oracle(Worker&, const Node& start, const Route&);

  // Raises the bounds of the groups that `guess` leaves, until it costs `budget` or they are exact.
  void raise(Id guess, Cost budget, std::vector<checker::Player::Group>&);

 private:
  const Node& node_at(const Node& start, const Route&);

  Worker& worker_;
  std::deque<Group> groups_;
  std::deque<Node> nodes_;
  const Node& node_;
  Ids arranged_;
};

}  // namespace sieve
