#include "endings.hpp"

#include <cmath>

namespace sieve::absurdle {

Cache::Key key_of(const Words& words, Span set) {
  Cache::Key key(set.begin(), set.end());
  if (words.size() > UINT16_MAX)
    for (Id word : set) key.push_back(word >> 16);
  return key;
}

Endings::Endings(const Position& position, size_t table_bytes, size_t cache_bytes,
                 std::vector<Scratch>& scratch, Control& control, int thread)
    : words_(position.words),
      spare_bytes_(table_bytes),
      table_(words_, Mode::kNormal, position.candidates, position.guesses, spare_bytes_),
      everything_(all_of(position.guesses.size())),
      lane_of_(words_.size()),
      known_(cache_bytes) {
  if (words_.alphabet() <= kMostLetters)
    holding_.assign(words_.alphabet(), Allowed(table_.blocks()));
  for (size_t lane = 0; lane < table_.guesses.size(); ++lane) {
    const Id guess = table_.guesses[lane];
    lane_of_[guess] = lane;
    for (int place = 0; place < words_.length && !holding_.empty(); ++place)
      holding_[words_[guess][place]][lane / kBlock] |= Lanes{1} << lane % kBlock;
  }
  const Columns letters(words_, position.candidates);
  std::vector<size_t> most(table_.blocks());
  control.share(table_.blocks(), thread, [&](size_t block, int taker) {
    Splitter& split = scratch[taker].split;
    if (table_.stored()) table_.fill(block, letters, split);
    for (size_t i = block * kBlock; i < std::min((block + 1) * kBlock, table_.guesses.size());
         ++i) {
      size_t groups = table_.ceilings()[i];
      if (!table_.stored() || groups == kManyGroups)
        split.count(table_.guesses[i], letters), groups = split.groups();
      most[block] = std::max(most[block], groups);
    }
  });
  most_groups_ = *std::max_element(most.begin(), most.end());
  telling_ = std::sqrt(3 * most_groups_);
}

// A guess tells two words apart only if it has a letter from a place where they differ. For words
// that differ in few places, that rules out most blocks of guesses before any scan.
Allowed Endings::likely(Span set) const {
  Allowed left = everything_;
  for (size_t i = 1; i < set.size && !holding_.empty(); ++i)
    for (size_t j = 0; j < i; ++j) {
      const Letter *a = words_[set[i]], *b = words_[set[j]];
      int differing = 0, first = 0, last = 0;
      for (int place = 0; place < words_.length; ++place) differing += a[place] != b[place];
      if (differing > 2) continue;
      while (a[first] == b[first]) ++first;
      for (last = words_.length - 1; a[last] == b[last];) --last;
      const Lanes *p = holding_[a[first]].data(), *q = holding_[b[first]].data(),
                  *r = holding_[a[last]].data(), *s = holding_[b[last]].data();
      Lanes* __restrict lanes = left.data();
      for (size_t k = 0, blocks = left.size(); k < blocks; ++k)
        lanes[k] &= p[k] | q[k] | r[k] | s[k];
    }
  return left;
}

bool Endings::separable(Span set, Scratch& scratch) {
  const Cache::Key key = key_of(words_, set);
  if (const auto entry = known_.find(key)) return entry->bound.exact;
  size_t floor = set.size - 1;
  const Allowed tries = likely(set);
  scratch.scanner.start(words_, table_, set, tries, 0);
  scratch.scanner.run(0, table_.blocks(), floor, set.size, scratch.split,
                      [&](Id, size_t groups) { floor = groups; });
  const bool found = floor == set.size;
  known_.raise(key, {{found ? 2 : 3, found}, true});
  return found;
}

Allowed Endings::separating(Span set, const Allowed& tries, Scratch& scratch) {
  Allowed found(tries.size());
  if (set.size > telling_ && !separable({set.data, telling_}, scratch)) return found;
  const size_t floor = set.size - 1;
  scratch.scanner.start(words_, table_, set, tries, 0);
  scratch.scanner.run(0, table_.blocks(), floor, set.size, scratch.split, [&](Id guess, size_t) {
    found[lane_of_[guess] / kBlock] |= Lanes{1} << lane_of_[guess] % kBlock;
  });
  return found;
}

}  // namespace sieve::absurdle
