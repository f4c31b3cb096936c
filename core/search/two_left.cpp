#include "two_left.hpp"

namespace sieve {
namespace {

// These steer the search, and cannot change its results.
constexpr int kMostLosses = 4;        // Of a knot.
constexpr size_t kRarest = 128;       // A knot is stored if one guess in so many keeps it whole.
constexpr size_t kMostCompared = 64;  // Words that are worth comparing in pairs.

}  // namespace

Cache::Key count_key(const Words& words, Span set, uint16_t left) {
  Cache::Key key(set.begin(), set.end());
  if (words.size() > UINT16_MAX)
    for (Id word : set) key.push_back(word >> 16);
  key.push_back(left);
  return key;
}

TwoLeft::TwoLeft(Worker& worker, Span set)
    : worker_(worker), set_(set), table_(*worker.root.table), all_(all_of(table_.guesses.size())) {}

Bound TwoLeft::known(Span part) const {
  const auto found = worker_.knots.counts.find(count_key(worker_.words, part, 2));
  return found ? found->bound : Bound{};
}

int TwoLeft::losses(Span part, int least, int enough) {
  const int lost = scan(part, least, enough);
  worker_.knots.counts.raise(count_key(worker_.words, part, 2), {{lost, lost < enough}, true});
  return lost;
}

// A large part is cut by guesses. Then its least alike words go, a quarter at a time, and one by
// one.
void TwoLeft::learn(Ids part, int lost, Losses& by_guess) {
  lost = std::min(lost, kMostLosses);
  for (size_t i = kSamples; i > 0 && part.size() > kMostCompared; i -= 4)
    if (Ids group = largest_group(part, sample(i - 1)); loses(group, lost)) part = std::move(group);
  if (part.size() > 4 * kMostCompared) return;
  sort_by_likeness(part);
  for (; lost > 0; --lost) {
    while (part.size() > 10 && loses({part.data(), part.size() * 3 / 4}, lost))
      part.resize(part.size() * 3 / 4), sort_by_likeness(part);
    if (part.size() > 2 * Knot::kMostWords - 4) continue;
    for (size_t i = part.size(); i-- > 0;) {
      Ids rest = part;
      rest.erase(rest.begin() + i);
      if (loses(rest, lost)) part = std::move(rest);
    }
    if (part.size() > Knot::kMostWords) continue;
    const Allowed whole = keep_whole(part);
    size_t keepers = 0;
    for_each_lane(whole, [&](size_t guess) { by_guess.raise(guess, lost), ++keepers; });
    if (keepers > table_.guesses.size() / kRarest) worker_.knots.add(part, lost, whole, keepers);
  }
}

int TwoLeft::scan(Span part, int least, int enough) {
  size_t most_groups = std::max<int>(int(part.size) - enough, 1);
  worker_.scan(part, table_, all_, most_groups, part.size - least, 0,
               [&](Id, size_t groups) { most_groups = groups; });
  return part.size - most_groups;
}

// A guess that is one of the words leaves two groups, so a knot has at least three words.
bool TwoLeft::loses(Span part, int lost) {
  if (part.size < size_t(lost) + 2) return false;
  Ids sorted(part.begin(), part.end());
  worker_.objective.weights.sort(sorted);
  if (const Bound bound = known(sorted); bound.exact || bound.cost >= lost)
    return bound.cost >= lost;
  if (scan(part, lost - 1, lost) < lost) return false;
  worker_.knots.counts.raise(count_key(worker_.words, sorted, 2), {{lost, false}, true});
  return true;
}

Allowed TwoLeft::keep_whole(Span knot) {
  Allowed whole = all_, splitting = all_;
  worker_.scanner.start(worker_.words, table_, knot, splitting, 0);
  worker_.scanner.keep_above(1, splitting, worker_.split);
  for (size_t block = 0; block < whole.size(); ++block) whole[block] ^= splitting[block];
  return whole;
}

Id TwoLeft::sample(size_t number) const {
  return table_.guesses[number * table_.guesses.size() / kSamples];
}

Ids TwoLeft::largest_group(Span part, Id guess) {
  Splitter& split = worker_.split;
  split.number(guess, Columns(worker_.words, part));
  size_t largest = 0;
  for (size_t group = 1; group < split.groups(); ++group)
    if (split.size(group) > split.size(largest)) largest = group;
  Ids words;
  for (size_t i = 0; i < part.size; ++i)
    if (split.group_of(i) == largest) words.push_back(part[i]);
  return words;
}

// The words that the sampled guesses most often leave with some other word go first.
void TwoLeft::sort_by_likeness(Ids& part) {
  if (samples_.empty()) {
    const Columns letters(worker_.words, set_);
    samples_.resize(set_.size), place_of_.resize(worker_.words.size());
    for (size_t i = 0; i < set_.size; ++i) place_of_[set_[i]] = i;
    for (size_t s = 0; s < kSamples; ++s) {
      worker_.split.number(sample(s), letters);
      for (size_t i = 0; i < set_.size; ++i) samples_[i][s] = worker_.split.group_of(i);
    }
  }
  std::vector<Samples> shown;
  std::vector<std::pair<int64_t, Id>> ranked;
  for (Id word : part) shown.push_back(samples_[place_of_[word]]), ranked.emplace_back(0, word);
  for (size_t a = 0; a < part.size(); ++a)
    for (size_t b = 0; b < a; ++b) {
      uint8_t together = 0;
      for (size_t s = 0; s < kSamples; ++s) together += shown[a][s] == shown[b][s];
      const int cubed = together * together * together;
      ranked[a].first -= cubed, ranked[b].first -= cubed;
    }
  std::sort(ranked.begin(), ranked.end());
  for (size_t i = 0; i < part.size(); ++i) part[i] = ranked[i].second;
}

}  // namespace sieve
