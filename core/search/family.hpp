// Words that differ in one place only, such as those in -ILLS.
#pragma once

#include "../words.hpp"

namespace sieve {

// The largest such family within `set`. Words are matched by a hash, so a stranger may slip in;
// that is harmless, since the search relies only on this being a subset.
inline Ids largest_family(const Words& words, Span set) {
  const int bits = 66 - __builtin_clzll(set.size * words.length);
  const auto for_each_family = [&](Id word, auto visit) {
    const auto term = [&](int place) {
      const uint64_t mixed = (uint64_t{words[word][place]} << 4 | place) * 0x9e3779b97f4a7c15;
      return (mixed ^ mixed >> 32) * 0xbf58476d1ce4e5b9;
    };
    uint64_t whole = 0;
    for (int place = 0; place < words.length; ++place) whole += term(place);
    for (int place = 0; place < words.length; ++place) visit((whole - term(place)) >> (64 - bits));
  };
  std::vector<uint16_t> sizes(size_t{1} << bits);
  size_t largest = 0;
  for (Id word : set)
    for_each_family(word, [&](size_t family) {
      if (++sizes[family] > sizes[largest]) largest = family;
    });
  Ids members;
  for (Id word : set)
    for_each_family(word, [&](size_t family) {
      if (family == largest && (members.empty() || members.back() != word)) members.push_back(word);
    });
  return members;
}

}  // namespace sieve
