// Splits candidates into groups by the pattern that a guess gives.
#pragma once

#include "words.hpp"

namespace sieve {

// Holds the last split that it made, so each thread needs its own.
class alignas(64) Splitter {
 public:
  explicit Splitter(const Words& words);

  // Finds the groups' sizes and patterns, in no set order.
  void count(Id guess, const Columns& candidates);
  // The same, and `group_of` too.
  void number(Id guess, const Columns& candidates);
  // After `number`: copies `candidates` to `out` group by group, and gives where each group starts.
  const uint32_t* arrange(Span candidates, Id* out);

  size_t groups() const { return groups_; }
  uint32_t size(size_t group) const { return sizes_[group]; }
  Pattern pattern(size_t group) const { return patterns_[group]; }
  uint32_t group_of(size_t candidate) const { return slots_[candidate]; }
  bool wins(size_t group) const { return patterns_[group] == winning_; }
  bool is_candidate() const { return is_candidate_; }
  uint32_t largest() const { return *std::max_element(&sizes_[0], &sizes_[groups_]); }
  // The number of groups, plus one for a guess that may win at once.
  size_t score() const { return groups_ + is_candidate_; }

  // Smaller is better: a smaller largest group, then a candidate, then code-point order.
  uint64_t tie_rank(Id guess) const {
    return uint64_t{largest()} << 33 | uint64_t{!is_candidate_} << 32 | guess;
  }

 private:
  static constexpr size_t kBanks = 4;

  void find_slots(Id guess, const Columns& candidates);
  void gather(Id guess, const Columns& candidates);
  void finish();

  const Words& words_;
  const Pattern winning_;
  const bool hashed_;  // Long words have too many patterns for a counter each.
  size_t groups_ = 0;
  bool is_candidate_ = false;
  Aligned<uint32_t> counters_, slots_, sizes_, starts_;  // Counters are zero between splits.
  Aligned<Pattern> patterns_,
      owners_;  // Hashed only: the pattern that owns each slot, plus one.
};

}  // namespace sieve
