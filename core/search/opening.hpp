// Where a search starts: after the guesses that are played whatever the colours.
#pragma once

#include <deque>

#include "worker.hpp"

namespace sieve {

// The opening leaves some positions, or just the root if it is empty. The first guess that the
// search weighs, the opener, is played in all of them.
class Opening {
 public:
  Opening(Worker&, int guesses_left);

  // As `Worker::open`, over all the positions.
  bool open(Worker&, Id opener, Cost budget, Trial&) const;
  // The least that an opener may cost, if it scores `score` on all the candidates.
  Cost floor(const Objective&, size_t score) const;
  // The guesses that the mode allows in every position, those that leave most groups first.
  Ids followers(Worker&) const;

  // The top of every tree with this opener, and each group below it with its node there.
  struct Top {
    Tree tree;
    std::vector<std::pair<Group, int64_t>> branches;  // Largest first.
    std::deque<Ids> words;
  };
  Top top(Worker&, Id opener) const;

  const Node& root() const { return nodes_.front(); }

 private:
  struct End {
    const Node* node;
    int64_t parent;  // In `tree_`.
  };

  static TreeNode tree_node(const End&, Id guess);

  std::deque<Node> nodes_;
  std::deque<Group> groups_;
  std::deque<Ids> words_;
  std::vector<End> ends_;
  Tree tree_;
  Cost spent_ = 0;  // On the opening's own guesses, and on the games that outlast the limit in it.
};

}  // namespace sieve
