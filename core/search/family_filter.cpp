#include "family_filter.hpp"

#include "sorting.hpp"

namespace sieve {
namespace {

constexpr size_t kSmallestFamily = 4;
constexpr int64_t kMostSteps =
    1 << 20;  // For one guess. After them, a part is taken to be winnable.

uint64_t mixed(uint64_t bits) {
  bits *= 0x9e3779b97f4a7c15;
  return (bits ^ bits >> 32) * 0xbf58476d1ce4e5b9 >> 32;
}

}  // namespace

FamilyIndex::FamilyIndex(const Position& position)
    : position(position), memberships(position.words.letters.size()) {
  const Words& words = position.words;
  Ids sorted = position.candidates;
  for (int blank = 0; blank < words.length; ++blank) {
    const auto is_before = [&](Id a, Id b) {
      for (int place = 0; place < words.length; ++place)
        if (place != blank && words[a][place] != words[b][place])
          return words[a][place] < words[b][place];
      return false;
    };
    std::stable_sort(sorted.begin(), sorted.end(), is_before);
    for (size_t first = 0, last; first < sorted.size(); first = last) {
      for (last = first + 1; last < sorted.size() && !is_before(sorted[first], sorted[last]);)
        ++last;
      if (last - first < kSmallestFamily) continue;
      const Ids family(&sorted[first], &sorted[first] + std::min(last - first, kMostWords));
      for (size_t i = 0; i < family.size(); ++i)
        memberships[size_t{family[i]} * words.length + blank] = {uint32_t(families.size()),
                                                                 1u << i};
      families.push_back({blank, family});
    }
  }

  std::vector<uint32_t> numbers(words.alphabet() * words.length);  // From 1.
  for (Id word = 0; word < words.size(); ++word)
    for (int place = 0; place < words.length; ++place) {
      const Letter letter = words[word][place];
      const int copy = std::count(words[word], words[word] + place, letter);
      uint32_t& number = numbers[letter * words.length + copy];
      if (!number) letter_and_copy.emplace_back(letter, copy), number = letter_and_copy.size();
      kinds.push_back(number - 1);
    }
}

// Half of the memory is for the tables, and at most half for the answers.
FamilyFilter::FamilyFilter(const FamilyIndex& index, size_t bytes)
    : index_(index),
      words_(index.position.words),
      most_bytes_(bytes / 2),
      tables_(index.families.size()),
      present_(index.families.size()) {
  size_t size = 1;
  while (size < 256 * tables_.size() && 4 * size * sizeof(Known) <= bytes) size *= 2;
  known_.resize(size);
}

std::vector<FamilyFilter::Part> FamilyFilter::parts_of(Span set, size_t smallest) {
  std::vector<Part> parts;
  if (set.size < smallest) return parts;
  std::vector<uint32_t> met;
  for (Id word : set)
    for (int place = 0; place < words_.length; ++place)
      if (const auto [family, bit] = index_.memberships[size_t{word} * words_.length + place];
          bit) {
        if (!present_[family]) met.push_back(family);
        present_[family] |= bit;
      }
  for (uint32_t family : met)
    if (const uint32_t words = std::exchange(present_[family], 0);
        size_t(count_of(words)) >= smallest)
      parts.push_back({family, words});
  std::stable_sort(parts.begin(), parts.end(),
                   [](Part a, Part b) { return count_of(a.words) > count_of(b.words); });
  return parts;
}

bool FamilyFilter::passes(std::vector<Part>& parts, Id guess, int left) {
  steps_ = kMostSteps;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    if (bytes_ > most_bytes_) {
      for (auto& tables : tables_) tables.reset();
      bytes_ = 0;
    }
    const Move move = move_of(part->family, tables_of(part->family), guess);
    if (is_winnable(part->family, part->words & ~move.tested, move.shown, left)) continue;
    std::rotate(parts.begin(), part, part + 1);
    return false;
  }
  return true;
}

// A word is tested by its letter in the blank, or by one copy more of it than the shared letters
// hold. Each earlier copy is one of those letters.
FamilyFilter::Tables& FamilyFilter::tables_of(uint32_t family) {
  if (tables_[family]) return *tables_[family];
  Tables& tables = *(tables_[family] = std::make_unique<Tables>());
  const auto& [blank, members] = index_.families[family];
  for (const auto& [letter, copy] : index_.letter_and_copy) {
    uint32_t own = 0, shown = 0;
    for (size_t i = 0; i < members.size(); ++i)
      own |= uint32_t{words_[members[i]][blank] == letter} << i;
    int shared = 0;
    for (int place = 0; place < words_.length; ++place)
      if (place != blank && words_[members[0]][place] == letter && shared++ == copy)
        shown = 1u << (16 + place);
    tables.by_kind.push_back({copy == shared ? own : 0, shown});
    tables.at_blank.push_back(own);
  }
  bytes_ += tables.by_kind.size() * (sizeof(Move) + sizeof(uint32_t));
  return tables;
}

FamilyFilter::Move FamilyFilter::move_of(uint32_t family, const Tables& tables, Id guess) const {
  const auto& [blank, members] = index_.families[family];
  const uint32_t* kinds = &index_.kinds[size_t{guess} * words_.length];
  const Letter *played = words_[guess], *shared = words_[members[0]];
  Move move{tables.at_blank[kinds[blank]], 0};
  for (int place = 0; place < words_.length; ++place) {
    const Move tile = tables.by_kind[kinds[place]];
    move.tested |= tile.tested,
        move.shown |= tile.shown | uint32_t{played[place] == shared[place]} << place;
  }
  move.shown &= index_.position.mode == Mode::kNormal ? 0 : ~(1u << blank);
  return move;
}

// A move is no use beside a legal one that tests all that it tests, and leaves no more demands.
const std::vector<FamilyFilter::Move>& FamilyFilter::useful_moves(uint32_t family,
                                                                  uint32_t demands) {
  Tables& tables = tables_of(family);
  if (tables.moves.empty()) {
    std::vector<uint64_t> recent(1 << 12);  // Drops most repeats. The rest do no harm.
    for (Id guess : index_.position.guesses) {
      const Move move = move_of(family, tables, guess);
      const uint64_t bits = uint64_t{move.shown} << 32 | move.tested;
      if (move.tested && std::exchange(recent[mixed(bits) % recent.size()], bits) != bits)
        tables.moves.push_back(move);
    }
    std::vector<Ranked> order;
    for (const auto [tested, shown] : tables.moves)
      order.push_back({Id(order.size()), uint32_t(32 * count_of(tested) - count_of(shown))});
    sort_by_score(order);
    std::vector<Move> sorted;
    for (Id place : guesses_in(order)) sorted.push_back(tables.moves[place]);
    tables.moves.swap(sorted);
    bytes_ += tables.moves.capacity() * sizeof(Move);
  }
  const auto [entry, is_new] = tables.useful.try_emplace(demands);
  std::vector<Move>& useful = entry->second;
  if (!is_new) return useful;
  for (const Move move : tables.moves)
    if (!(demands & ~move.shown) &&
        std::none_of(useful.begin(), useful.end(), [&](Move kept) { return kept.covers(move); }))
      useful.push_back(move);
  bytes_ += 64 + useful.capacity() * sizeof(Move);
  return useful;
}

bool FamilyFilter::is_winnable(uint32_t family, uint32_t words, uint32_t demands, int left) {
  if (count_of(words) <= left) return true;
  if (left <= 1) return false;
  Known& known =
      known_[mixed(mixed(uint64_t{family} << 32 | demands) << 32 ^ uint64_t{words} << 5 ^ left) &
             (known_.size() - 1)];
  if (known.family == family && known.words == words && known.demands == demands &&
      known.left == left)
    return known.winnable;
  const bool winnable = steps_ < 0 || some_move_wins(family, words, demands, left);
  known = {family, words, demands, uint8_t(left), winnable};
  return winnable;
}

// No later guess tests more words than the best one does now, and the last guess wins one word.
bool FamilyFilter::some_move_wins(uint32_t family, uint32_t words, uint32_t demands, int left) {
  const std::vector<Move>& moves = useful_moves(family, demands);
  steps_ -= moves.size();
  const int needed = count_of(words) - 1;
  int most = 0;
  for (const Move move : moves) most = std::max(most, count_of(move.tested & words));
  if (most * (left - 1) < needed || most >= needed) return most >= needed;

  std::vector<std::pair<int, Move>> ranked;
  for (const auto [tested, shown] : moves)
    if (const int count = count_of(tested & words);
        count >= std::max(needed - most * (left - 2), 1))
      ranked.push_back({3 * count - count_of(shown), {tested & words, shown}});
  std::stable_sort(ranked.begin(), ranked.end(), [](auto a, auto b) { return a.first > b.first; });
  std::vector<Move> failed;
  for (const auto& [promise, move] : ranked) {
    if (std::any_of(failed.begin(), failed.end(),
                    [move = move](Move other) { return other.covers(move); }))
      continue;
    if (is_winnable(family, words & ~move.tested, move.shown, left - 1)) return true;
    failed.push_back(move);
  }
  return false;
}

}  // namespace sieve
