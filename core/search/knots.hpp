// A library of small sets that lose games with two guesses left, and the bounds that they add up
// to.
#pragma once

#include <atomic>
#include <memory>
#include <shared_mutex>

#include "../modes.hpp"
#include "cache.hpp"

namespace sieve {

// The threads of a search share one. When its memory is used up, it takes no more knots.
class Knots {
 public:
  explicit Knots(size_t bytes) : counts(bytes / 4), spare_bytes_(bytes - bytes / 4) {}

  bool is_full() const { return is_full_; }
  size_t size() const { return size_; }
  size_t bytes() const { return counts.bytes() + used_bytes_; }  // Only while no thread is at work.

  // Nothing is added if the library is full, or has the knot already.
  void add(Ids words, int losses, const Allowed& whole, size_t keepers);

  // Appends the knots numbered [first, last) that lie within `set`. In the copies, each word is
  // replaced by its place in the set.
  void gather(Span set, size_t first, size_t last, std::vector<Knot>& found) const;

  // How many games each set is known to lose, with two or three guesses left.
  Cache counts;

 private:
  struct Page {
    size_t bytes;
    void operator()(uint8_t* start) const;
  };

  Line* room_for(size_t lines);

  mutable std::shared_mutex mutex_;
  std::vector<std::vector<Knot>> by_first_word_;  // Oldest first.
  std::vector<std::unique_ptr<uint8_t, Page>> pages_;
  size_t spare_bytes_, used_bytes_ = 0, free_in_page_ = 0;
  std::atomic<size_t> size_{0};
  std::atomic<bool> is_full_{false};
};

// For each guess, the games that it is known to lose on one set, with three guesses left.
class Losses {
 public:
  static constexpr int kMost = 63;  // It counts no further.

  Losses(const Allowed& guesses, int known);

  int least() const;
  size_t count_below(int target) const;
  // The places of those guesses, in order.
  std::vector<uint32_t> below(int target) const;
  int operator[](size_t guess) const { return by_guess_[guess]; }
  void raise(size_t guess, int losses) {
    by_guess_[guess] = std::max<int>(by_guess_[guess], std::min(losses, kMost));
  }

  // Raises every guess, as far as `target`, by the knots that it keeps whole. The knots were
  // gathered from a set of `words` words, and are taken in their order. Returns how far it counted
  // all.
  int pack(const Kernel&, const std::vector<Knot>& knots, size_t words, int target);

 private:
  std::vector<uint8_t> by_guess_;
};

}  // namespace sieve
