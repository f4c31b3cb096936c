// The door to the exact search: a position in, costs of its first guesses and a tree out.
#pragma once

#include <deque>

#include "feasibility.hpp"
#include "opening.hpp"

namespace sieve {

struct Standing {
  Id guess;
  Bound bound;
};

// A search keeps what it has proved, so a call that was stopped can be made again and goes on.
// One call runs at a time; `standing`, `leaders` and `lower_bound` may be asked while it does.
class Search {
 public:
  Search(Root&, int guesses_left, Objective::Kind, std::unique_ptr<const Choice>,
         size_t cache_bytes);

  // The guesses worth trying first, the most promising first.
  Ids openers(Control&);

  // Finds the exact costs of the best `top` of `openers`, by cost and then the tie rule, among
  // those that cost less than `cutoff`. The others are only bounded far enough to show that.
  void rank(const Ids& openers, size_t top, Cost cutoff, Control&);

  // Looks for any tree from each of `openers` of which nothing is known, trying `width` guesses in
  // each position. One that has none is settled. The objective must be the total.
  void seek_trees(const Ids& openers, Feasibility&, size_t width, Control&);
  bool has_tree(Id opener) const;

  // The best tree that starts with `opener`, whose cost must be finite. If the objective counts
  // losses, the tree plays on past the limit, and is short but not the shortest.
  Tree tree(Id opener, Control&);

  // A tree with the same opener that loses no more games and, if it loses as many, is no longer.
  // The objective must be the total. When time is up, it returns the best so far.
  Tree shorten(const Tree&, Control&);

  // For a second pass over what has been proved: calls `task` for each index below `count`, with
  // one thread's worker and the node of the position itself.
  void consult(size_t count, Control&,
               const std::function<void(size_t, Worker&, const Node&)>& task);

  Bound standing(Id opener) const;
  // The best `top` of the position's own guesses whose exact costs are known and finite.
  std::vector<Standing> leaders(size_t top) const;
  // No opener costs less: none of `openers()` once that has been called, and else none at all.
  Cost lower_bound() const;
  Counters counters() const;
  size_t cached_bytes() const { return cache_.bytes() + knots_.bytes(); }

 private:
  class Contest;
  struct Opener {
    Bound bound;
    bool admitted = false, screened = false, has_tree = false;
    size_t sought = 0;  // The widest search for any tree that has ended.
  };

  void prepare(Control&);
  void admit(const Ids& openers, Control&);
  Opening::Top top_of(Id opener, Control&);
  void run(size_t count, Control&, const std::function<void(size_t, Worker&)>& task);
  void raise(Id opener, Bound);
  void screen_all(Ids openers, const Contest&, Control&);
  void settle_groups(Id opener, Control&);

  uint64_t tie_rank(Id guess) const { return root_.guesses[guess].tie_rank; }

  Root& root_;
  const Objective objective_;
  const std::unique_ptr<const Choice> choice_;
  Cache cache_;
  Knots knots_;
  const int guesses_left_;
  std::optional<Opening> opening_;  // Once the root is prepared.
  Ids order_;
  std::vector<Opener> openers_;  // By word.
  std::deque<Worker> workers_;
  mutable std::mutex mutex_;  // Guards the openers' bounds, and `order_`.
};

}  // namespace sieve
