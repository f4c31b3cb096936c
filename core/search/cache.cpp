#include "cache.hpp"

#include <algorithm>
#include <string_view>

namespace sieve {
namespace {

constexpr size_t kHead = 2;  // The numbers that hold the length of a key.

uint64_t hash_of(const Cache::Key& key) {
  return std::hash<std::string_view>()({reinterpret_cast<const char*>(key.data()), 2 * key.size()});
}

}  // namespace

std::optional<Cache::Entry> Cache::find(const Key& key) {
  const uint64_t hash = hash_of(key);
  Shard& shard = shards_[hash % kShards];
  const std::lock_guard lock(shard.mutex);
  if (shard.slots.empty()) return {};
  const Slot& slot = shard.slot_for(key, hash >> 32);
  if (!slot.taken) return {};
  return Entry{{Cost(slot.cost), bool(slot.exact)}, bool(slot.scanned), slot.best_scores};
}

void Cache::raise(const Key& key, Entry entry) {
  const uint64_t hash = hash_of(key);
  Shard& shard = shards_[hash % kShards];
  const std::lock_guard lock(shard.mutex);
  if (!shard.make_room(kHead + key.size(), shard_bytes_)) return;
  Slot& slot = shard.slot_for(key, hash >> 32);
  if (!slot.taken) {
    slot = {uint32_t(hash >> 32), uint32_t(shard.keys.size()), 0, false, false, true, {}};
    shard.keys.push_back(key.size()), shard.keys.push_back(key.size() >> 16);
    shard.keys.insert(shard.keys.end(), key.begin(), key.end());
    ++shard.used;
  }
  slot.best_scores.lower(entry.best_scores);
  slot.cost = std::max<Cost>(slot.cost, std::min(entry.bound.cost, kNoTree));
  slot.exact |= entry.bound.exact, slot.scanned |= entry.scanned;
}

size_t Cache::bytes() const {
  size_t bytes = 0;
  for (const Shard& shard : shards_)
    bytes += sizeof(Slot) * shard.slots.size() + 2 * shard.keys.capacity();
  return bytes;
}

size_t Cache::Shard::length_of(const Slot& slot) const {
  return slot.taken ? keys[slot.start] | size_t{keys[slot.start + 1]} << 16 : 0;
}

Cache::Slot& Cache::Shard::slot_for(const Key& key, uint32_t hash) {
  for (size_t at = hash;; ++at) {
    Slot& slot = slots[at & (slots.size() - 1)];
    if (!slot.taken || (slot.hash == hash && length_of(slot) == key.size() &&
                        std::equal(key.begin(), key.end(), &keys[slot.start + kHead])))
      return slot;
  }
}

// Keys and slots get half of the bytes each.
bool Cache::Shard::make_room(size_t length, size_t bytes) {
  const size_t most_keys = bytes / 2 / sizeof(uint16_t), most_slots = bytes / 2 / sizeof(Slot);
  if (2 * length > most_keys || most_slots < 16) return false;
  if (2 * used >= slots.size() && 2 * slots.size() <= most_slots)
    rebuild(std::max<size_t>(16, 2 * slots.size()));
  while (2 * used >= slots.size() || keys.size() + length > most_keys) forget_smallest();
  if (keys.size() + length > keys.capacity())
    keys.reserve(std::min(2 * (keys.size() + length), most_keys));
  return true;
}

void Cache::Shard::rebuild(size_t slot_count) {
  std::vector<Slot> old(slot_count);
  old.swap(slots);
  for (const Slot& slot : old) {
    if (!slot.taken) continue;
    size_t at = slot.hash;
    while (slots[at & (slot_count - 1)].taken) ++at;
    slots[at & (slot_count - 1)] = slot;
  }
}

void Cache::Shard::forget_smallest() {
  std::sort(slots.begin(), slots.end(),
            [&](const Slot& a, const Slot& b) { return length_of(a) > length_of(b); });
  used /= 2;
  std::fill(slots.begin() + used, slots.end(), Slot{});
  Key kept;
  for (size_t i = 0; i < used; ++i) {
    const auto first = keys.begin() + slots[i].start;
    const auto last = first + kHead + length_of(slots[i]);
    slots[i].start = kept.size();
    kept.insert(kept.end(), first, last);
  }
  keys.assign(kept.begin(), kept.end());
  rebuild(slots.size());
}

}  // namespace sieve
