#include "splitter.hpp"

namespace sieve {

Splitter::Splitter(const Words& words)
    : words_(words), winning_(words.winning_pattern()), hashed_(words.length > 9) {
  if (!hashed_) counters_.resize(kBanks * (winning_ + 1));
}

// Gives each candidate the counter of its pattern.
void Splitter::find_slots(Id guess, const Columns& candidates) {
  const size_t n = candidates.size;
  if (slots_.size() < n + kBlock)  // The kernel writes whole blocks.
    for (auto* scratch : {&slots_, &sizes_, &starts_, &patterns_}) scratch->resize(n + kBlock);
  words_.kernel.score(words_[guess], words_.length, candidates.letters.data(), n, slots_.data());
  if (!hashed_) return;

  const int bits = 65 - __builtin_clzll(n);
  const uint32_t mask = (1u << bits) - 1;
  if (counters_.size() <= mask) counters_.resize(mask + 1), owners_.resize(mask + 1);
  for (size_t i = 0; i < n; ++i) {
    const Pattern owner = slots_[i] + 1;
    uint32_t slot = owner * 0x9e3779b1u >> (32 - bits);
    while (owners_[slot] != owner && owners_[slot] != 0) slot = (slot + 1) & mask;
    owners_[slot] = owner;
    slots_[i] = slot;
  }
}

// Turns each group's slot, which `patterns_` holds so far, into its pattern, and frees the slot.
void Splitter::finish() {
  bool wins = false;
  for (size_t group = 0; group < groups_; ++group) {
    const uint32_t slot = patterns_[group];
    counters_[slot] = 0;
    if (hashed_) patterns_[group] = owners_[slot] - 1, owners_[slot] = 0;
    wins |= patterns_[group] == winning_;
  }
  is_candidate_ = wins;
}

// Leaves each group's size in `sizes_`, and its slot in `patterns_`.
void Splitter::gather(Id guess, const Columns& candidates) {
  find_slots(guess, candidates);
  const size_t n = candidates.size, all = winning_ + 1;
  uint32_t *counters = counters_.data(), *slots = slots_.data(), *used = patterns_.data(),
           *sizes = sizes_.data();
  size_t groups = 0;
  if (!hashed_ && n > kBanks * all) {  // It costs less to look at every counter afterwards.
    // Neighbours often show the same pattern. In different banks they need not wait for each other.
    size_t i = 0;
    for (; i + kBanks <= n; i += kBanks)
      for (size_t bank = 0; bank < kBanks; ++bank) ++counters[bank * all + slots[i + bank]];
    for (; i < n; ++i) ++counters[slots[i]];
    for (size_t bank = 1; bank < kBanks; ++bank)
      for (size_t slot = 0; slot < all; ++slot)
        counters[slot] += std::exchange(counters[bank * all + slot], 0);
    for (uint32_t slot = 0; slot < all; ++slot) used[groups] = slot, groups += counters[slot] != 0;
  } else {
    // A store whose address hung on a counter would hold up the next counter's load.
    for (size_t first = 0; first < n; first += kBlock) {
      Lanes opens = 0;
      const size_t count = std::min(kBlock, n - first);
      for (size_t i = 0; i < count; ++i) opens = 2 * opens + (counters[slots[first + i]]++ == 0);
      groups += count_of(opens);
      for (uint32_t* last = used + groups; opens; opens &= opens - 1)
        *--last = slots[first + count - 1 - __builtin_ctzll(opens)];
    }
  }
  for (size_t group = 0; group < groups; ++group) sizes[group] = counters[used[group]];
  groups_ = groups;
}

void Splitter::count(Id guess, const Columns& candidates) {
  gather(guess, candidates);
  finish();
}

void Splitter::number(Id guess, const Columns& candidates) {
  gather(guess, candidates);
  uint32_t *counters = counters_.data(), *slots = slots_.data();
  for (uint32_t group = 0; group < groups_; ++group) counters[patterns_[group]] = group;
#pragma GCC unroll 4
  for (size_t i = 0, n = candidates.size; i < n; ++i) slots[i] = counters[slots[i]];
  finish();
}

const uint32_t* Splitter::arrange(Span candidates, Id* out) {
  uint32_t end = 0;
  for (size_t group = 0; group < groups_; ++group) starts_[group] = end += sizes_[group];
  for (size_t i = candidates.size; i-- > 0;) out[--starts_[slots_[i]]] = candidates[i];
  return starts_.data();
}

}  // namespace sieve
