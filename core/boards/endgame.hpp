// Exact play where few combinations remain: every guess, against every set of different answers.
#pragma once

#include <optional>

#include "../control.hpp"
#include "probes.hpp"

namespace sieve::boards {

// Each call gives up after a fixed amount of work, so that its result is the same on any machine.
class Endgame {
 public:
  static bool suits(const Field&, const Survey&);
  Endgame(Field&, Survey&, Control&);

  // The best `top` of the candidates and the probes, best first. No answer may be sure. If it
  // gives up, it gives just the best, or none.
  std::vector<Rated> best(size_t top);
  // Any words, in the order given. None if it gives up.
  std::vector<Rated> rate(const Ids& guesses);

 private:
  using Set = uint64_t;           // A bit for each place.
  using Sets = std::vector<Set>;  // Of the open boards, in rising order.
  struct GaveUp {};
  struct Hash {
    size_t operator()(const Sets&) const;
  };
  struct Node {
    const Sets& sets;
    int spare;
    double weight;
  };
  struct Trial;
  class Leaders;

  void spend(size_t work);
  double weight_of(const Sets&) const;
  Outlook solve(Sets&, int spare);
  void try_candidates(const Node&, Leaders&);
  void try_probes(const Node&, Leaders&);
  double least_next_miss(const Node&, const uint8_t* shown) const;
  Set place_of(Id guess) const;
  template <class Shown>
  std::optional<Outlook> outlook_of(const Node&, const Shown* shown, Set won, const Outlook& bar);
  bool add_outcomes(Trial&, size_t board);

  Field& field_;
  Survey& survey_;
  Control& control_;
  std::optional<std::vector<Probe>> probes_;  // Once some node has needed them.
  Sets start_;
  size_t work_left_ = 0;
  std::unordered_map<Sets, Outlook, Hash> solved_;  // By the sets, and then the spare misses.
};

}  // namespace sieve::boards
