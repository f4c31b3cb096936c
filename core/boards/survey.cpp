#include "survey.hpp"

#include "field.hpp"

namespace sieve::boards {

Survey::Survey(const Words& words, const Table& table)
    : words(words), split(words), table_(table), everyone_(all_of(table.guesses.size())) {}

Id Survey::best_splitter(Span set) {
  constexpr size_t kMostRemembered = 1 << 19;
  if (best_.size() > kMostRemembered) best_.clear();
  uint64_t hash = 0;
  for (Id word : set) hash += scrambled(word);
  const auto [entry, is_new] = best_.try_emplace(hash, set[0]);
  if (is_new) {
    size_t most = 1;
    Id& best = entry->second;
    scanner_.start(words, table_, set, everyone_, 0);
    scanner_.run(0, table_.blocks(), most, set.size, split,
                 [&](Id guess, size_t groups) { best = guess, most = groups; });
  }
  return entry->second;
}

}  // namespace sieve::boards
