#include "letter_scan.hpp"

#include <array>
#include <cstring>

namespace sieve {
namespace {

uint8_t level_of(size_t words) {
  constexpr size_t kCounted = kLevels[14] + 1;
  static constexpr auto kLevelOf = [] {
    std::array<uint8_t, kCounted + 1> levels{};
    for (size_t count = 1; count <= kCounted; ++count)
      levels[count] = levels[count - 1] + (count > kLevels[levels[count - 1]]);
    return levels;
  }();
  return kLevelOf[std::min(words, kCounted)];
}

// Letters that share a tile give it the largest of their parts.
void raise_parts(uint8_t& parts, size_t larger, size_t smaller) {
  parts =
      std::max(parts & 0xf0, level_of(larger) << 4) | std::max<int>(parts & 15, level_of(smaller));
}

}  // namespace

LetterScanner::LetterScanner(const Words& words) : words_(words) {}

void LetterScanner::start(const Table& table, Span set, const Allowed& allowed, uint8_t bonus) {
  table_ = &table, set_ = set, allowed_ = &allowed;
  const std::vector<Feature>& features = table.tiles.features();
  spelt_ = {nullptr,
            set.size,
            features.data(),
            features.size(),
            table.tiles.feature_numbers(),
            uint8_t(words_.winning_pattern()),
            bonus};
  hopeful_.assign(table.blocks(), 0);
  if (bonus)
    for (Id word : set) table.allow(word, hopeful_);
  scanner.start(words_, table, set, hopeful_, bonus);
  scanner.fetch_ahead();
  count_parts();
}

void LetterScanner::count_parts() {
  const int length = words_.length;
  const uint32_t n = set_.size;
  holders_.resize(table_->tiles.alphabet());
  held_.resize(n * length + 1);
  size_t distinct = 0;
  for (uint32_t i = 0; i < n; ++i) {
    const Letter* word = words_[set_[i]];
    for (int place = 0; place < length; ++place) {
      Holders& holders = holders_[held_[distinct] = word[place]];
      distinct += !holders.last_word;
      holders.copies = (holders.last_word == i + 1) * (holders.copies + (holders.copies < 3));
      holders.last_word = i + 1;
      ++holders.with_copies[holders.copies], ++holders.in_place[place];
    }
  }

  parts_.length = length;
  std::memset(parts_.levels, 0, length * sizeof parts_.levels[0]);
  std::memset(parts_.repeats, 0, sizeof parts_.repeats);
  for (size_t i = 0; i < distinct; ++i) {
    Holders& holders = holders_[held_[i]];
    const auto [once, twice, thrice, more] = holders.with_copies;
    const uint8_t first = table_->tiles.of(held_[i], false),
                  later = table_->tiles.of(held_[i], true);
    for (int place = 0; place < length; ++place) {
      const uint32_t green = holders.in_place[place], yellow = once - green, grey = n - once;
      const uint32_t low = std::min(green, yellow), high = std::max(green, yellow);
      raise_parts(parts_.levels[place][first], std::max(low, std::min(high, grey)),
                  std::min(low, grey));
      raise_parts(parts_.levels[place][later], std::min(green, n - green), 0);
    }
    uint8_t& repeats = parts_.repeats[later - kFirstTiles];
    repeats = std::clamp<uint32_t>(std::max(std::min(twice, n - twice), thrice), repeats, 255);
    holders = {};
  }
}

void LetterScanner::spell() {
  const size_t bytes = blocks_for(set_.size) * kBlock;
  places_.assign(table_->tiles.alphabet() * bytes, 0);
  uint8_t* const rows = places_.data();
  for (size_t i = 0; i < set_.size; ++i) {
    const Letter* word = words_[set_[i]];
    for (int place = 0, length = words_.length; place < length; ++place)
      rows[word[place] * bytes + i] |= 1 << place;
  }
  digits_.resize(std::max(digits_.size(), spelt_.feature_count * bytes));
  spelt_.digits = digits_.data();
  words_.kernel.spell(spelt_, rows);
}

size_t LetterScanner::find_hopefuls(size_t first, size_t floor) {
  return words_.kernel.find_hopefuls(parts_, table_->tiles.blocks(), allowed_->data(), first,
                                     table_->blocks(), std::min<size_t>(floor, kManyGroups - 1),
                                     hopeful_.data());
}

// Blocks that gave a whole batch of hopefuls between a few of them are quicker to read from the
// table, and the more so the larger the set, since words are compared in pairs.
bool LetterScanner::by_table(size_t first, size_t last) const {
  if (!spelt_.feature_count || set_.size > kMostSpelt) return true;
  return table_->stored() && last - first <= 4 + set_.size / 40;
}

size_t LetterScanner::score_hopefuls(size_t first, size_t last, size_t floor) {
  if (!spelt_.digits) spell();
  return words_.kernel.score_hopefuls(spelt_, hopeful_.data(), first, last,
                                      std::min<size_t>(floor, kManyGroups), scored_);
}

}  // namespace sieve
