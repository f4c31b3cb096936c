// The adaptive method: which few guesses the search tries at a position. See docs/method.md.
#pragma once

#include "../gain.hpp"
#include "../position.hpp"
#include "choice.hpp"

namespace sieve {

struct Shortlist {
  // A row for each depth below the root; the last one serves every deeper level too.
  struct Level {
    size_t by_letters;  // How many guesses the prefilter keeps by letter frequency,
    size_t by_gain;     // and how many of those by gain.
    int share;          // The gain threshold, in thousandths of the best gain.
  };
  std::vector<Level> levels;
  bool legality = true;  // When off, illegal guesses take up places and are dropped last.
  bool equivalence = true;
  bool cache = true;
  int alpha = 1000;         // In thousandths.
  int laplace = 0;          // In sixteenths.
  int position_weight = 0;  // In thousandths.
  Ids answers;              // The whole list, whose patterns Laplace smoothing counts.
};

// How many guesses are left after each layer.
struct Funnel {
  size_t legality, prefilter, threshold, equivalence;
};

// The result depends on the arguments alone, which keeps the adaptive search deterministic.
class Shortlister : public Choice {
 public:
  Shortlister(const Position&, Shortlist);

  bool complete() const override { return false; }
  bool finds_any_tree() const override { return false; }
  Ids openers(Worker&, const Node& root) const override;
  Tries tries(Worker&, Node&, Cost budget) const override;
  void reconsider(Worker&, Node&, Tries&, size_t, Cost, Cost) const override {}
  void add_to_key(const Group&, Cache::Key&) const override;

  // The guesses to try on `set`, best first; never none. `legal` is in any order.
  Ids shortlist(Span set, const Columns& letters, Span legal, int depth, Splitter&,
                Funnel* = nullptr) const;
  // What each layer would leave if it were the only one.
  Funnel each_alone(Span set, const Columns& letters, Span legal, int depth, Splitter&) const;

  const Shortlist settings;

 private:
  struct Rated {
    Bits merit;  // The gain, smoothed, with the position weight.
    Bits held;   // The same with alpha, to be held against the threshold.
    bool is_candidate;
    Id guess;
  };
  const Shortlist::Level& level(int depth) const;
  Ids by_letters(Span set, Span guesses, size_t keep) const;
  std::vector<Rated> by_gain(Span set, const Columns& letters, Span guesses, size_t keep,
                             Splitter&) const;
  Bits smoothed_gain(Id guess, size_t n, const Splitter&) const;
  Bits entropy_of_greens(size_t n, const Splitter&) const;
  Ids above_threshold(const std::vector<Rated>&, int share) const;
  Ids unlike_each_other(Span set, const Columns& letters, Span guesses, Splitter&) const;

  const Words& words_;
  const Weights& weights_;
  const Mode mode_;
  const size_t alphabet_;
  const Logs logs_;
  Ids every_word_;
  std::vector<uint32_t> patterns_on_list_;
  std::vector<Bits> smoothed_terms_;  // x log x, for x = size + laplace, in sixteenths.
};

}  // namespace sieve
