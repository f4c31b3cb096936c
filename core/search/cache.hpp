// What the search has proved about each position, shared among threads.
#pragma once

#include <array>
#include <mutex>
#include <optional>
#include <vector>

#include "cost.hpp"

namespace sieve {

// Keys are stored and compared whole. When a shard is full it forgets its smallest sets, which are
// the quickest to prove again.
class Cache {
 public:
  using Key = std::vector<uint16_t>;

  struct Entry {
    Bound bound;
    bool scanned;  // Whether the bound is at least what a whole scan would show.
    BestScores best_scores = {};
  };

  explicit Cache(size_t bytes) : shard_bytes_(std::min<size_t>(bytes / kShards, UINT32_MAX)) {}

  std::optional<Entry> find(const Key&);
  void raise(const Key&, Entry);
  size_t bytes() const;  // Only while no thread is at work.

 private:
  static constexpr size_t kShards = 64;

  struct Slot {
    uint32_t hash, start;  // At `start` in the shard's `keys` are the key's length, and the key.
    uint64_t cost : 61, exact : 1, scanned : 1, taken : 1;
    BestScores best_scores;
  };

  struct alignas(64) Shard {
    std::mutex mutex;
    std::vector<Slot> slots;
    Key keys;
    size_t used = 0;

    size_t length_of(const Slot&) const;
    Slot& slot_for(const Key&, uint32_t hash);
    bool make_room(size_t length, size_t bytes);
    void rebuild(size_t slot_count);
    void forget_smallest();
  };

  const size_t shard_bytes_;
  std::array<Shard, kShards> shards_;
};

}  // namespace sieve
