#include "families.hpp"

#include <map>

namespace sieve {

// Words are matched by a hash, so a stranger may slip in. That is harmless, since the search relies
// only on these being disjoint subsets.
std::vector<Family> families_in(const Words& words, Span set, size_t smallest) {
  if (set.size < smallest) return {};
  const int bits = 67 - __builtin_clzll(set.size * words.length);
  std::vector<uint32_t> hashes, sizes(size_t{1} << bits);
  for (Id word : set) {
    const auto term = [&](int place) {
      const uint64_t mixed = (uint64_t{words[word][place]} << 4 | place) * 0x9e3779b97f4a7c15;
      return (mixed ^ mixed >> 32) * 0xbf58476d1ce4e5b9;
    };
    uint64_t whole = 0;
    for (int place = 0; place < words.length; ++place) whole += term(place);
    for (int place = 0; place < words.length; ++place)
      ++sizes[hashes.emplace_back((whole - term(place)) >> (64 - bits))];
  }

  // Each word joins the largest of its families.
  const auto smaller = [&](uint32_t a, uint32_t b) {
    return std::pair(sizes[a], a) < std::pair(sizes[b], b);
  };
  std::map<uint32_t, Ids> members;
  for (size_t i = 0; i < set.size; ++i) {
    const uint32_t* own = &hashes[i * words.length];
    const uint32_t largest = *std::max_element(own, own + words.length, smaller);
    if (sizes[largest] >= smallest) members[largest].push_back(set[i]);
  }
  std::vector<Family> families;
  for (const auto& [hash, family] : members)
    if (family.size() >= smallest) families.push_back({family, Columns(words, family)});
  std::stable_sort(families.begin(), families.end(), [](const Family& a, const Family& b) {
    return a.words.size() > b.words.size();
  });
  return families;
}

}  // namespace sieve
