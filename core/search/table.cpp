#include "table.hpp"

#include <cstring>
#include <numeric>

#include "../system.hpp"

namespace sieve {
namespace {

constexpr size_t kMostLettersCut = 128;
constexpr size_t kNumberedCells = 224;  // Whole passes of the scan, with a score that fits a byte.

// Gives each group of a split its cell, roughly largest first, and returns how many numbers that
// took. Where they do not go round, the smallest groups are rare.
size_t number_cells(const Splitter& split, size_t candidates, std::vector<uint8_t>& cell_of) {
  constexpr uint32_t kClasses = 32;
  const int coarseness = 63 - __builtin_clzll(candidates / 1024 + 1);
  const auto class_of = [&](size_t group) {
    return kClasses - 1 - std::min(split.size(group) >> coarseness, kClasses - 1);
  };
  uint32_t next[kClasses + 1] = {1};
  for (size_t group = 0; group < split.groups(); ++group)
    next[class_of(group) + 1] += !split.wins(group);
  std::partial_sum(next, next + kClasses + 1, next);
  cell_of.resize(split.groups());
  for (size_t group = 0; group < split.groups(); ++group) {
    const uint32_t cell = split.wins(group) ? 0 : next[class_of(group)]++;
    cell_of[group] = cell < kNumberedCells ? cell_for(cell) : kRareCell;
  }
  return std::min<size_t>(next[kClasses], kNumberedCells);
}

}  // namespace

Table::Table(const Words& words, Mode mode, Span candidates, Ids guesses,
             std::atomic<int64_t>& spare)
    : guesses(std::move(guesses)),
      tiles(words, candidates, this->guesses),
      rows_(candidates.size),
      spare_(spare),
      row_of_(words.size()),
      column_of_(words.size(), kNone),
      blocks_(blocks_for(this->guesses.size()), BlockInfo{0, true}),
      ceilings_(blocks() * kBlock) {
  for (size_t row = 0; row < rows_; ++row) row_of_[candidates[row]] = row;
  for (size_t column = 0; column < this->guesses.size(); ++column)
    column_of_[this->guesses[column]] = column;
  if (mode != Mode::kNormal && tiles.alphabet() <= kMostLettersCut)
    cuts_.emplace(words, tiles.alphabet(), this->guesses);
  else if (mode != Mode::kNormal)
    letters_.assign(words, this->guesses);
  // Huge pages pay, since a scan touches many rows at once.
  if ((spare_ -= bytes()) >= 0) cells_ = allocate_pages(bytes());
  if (!cells_) spare_ += bytes();
}

Table::~Table() {
  if (cells_) spare_ += bytes();
  free_pages(cells_, bytes());
}

void Table::restrict(const Words& words, const Demands& demands, Allowed& allowed) const {
  if (cuts_) return cuts_->restrict(demands, allowed);
  words.kernel.restrict(demands, words.length, letters_.letters.data(), blocks(), allowed.data());
}

void Table::fill(size_t block, const Columns& candidates, Splitter& split) {
  const size_t rows = rows_, lanes = std::min(kBlock, guesses.size() - block * kBlock);
  size_t cells = 2;
  bool has_rare = false;
  std::vector<uint8_t> cell_of;
  uint8_t* lines = cells_ + block * rows * kBlock;
  if (lanes < kBlock) std::memset(lines, 1, rows * kBlock);
  for (size_t lane = 0; lane < lanes; ++lane) {
    split.number(guesses[block * kBlock + lane], candidates);
    cells = std::max(cells, number_cells(split, rows, cell_of));
    has_rare |= split.groups() >= kNumberedCells;
    ceilings_[block * kBlock + lane] = std::min<size_t>(split.score(), kManyGroups);
    uint8_t* __restrict column = &lines[lane];
    const uint8_t* __restrict cell = cell_of.data();
#pragma GCC unroll 4
    for (size_t row = 0; row < rows; ++row) column[row * kBlock] = cell[split.group_of(row)];
  }
  blocks_[block] = {uint8_t(cells), has_rare};
}

void Scanner::start(const Words& words, const Table& table, Span set, const Allowed& allowed,
                    uint8_t bonus) {
  words_ = &words, table_ = &table, set_ = set;
  letters_.size = 0;
  rows_.resize(table.stored() ? set.size : 0);
  for (size_t i = 0; i < rows_.size(); ++i) rows_[i] = table.start_of(set[i]);
  scan_ = table.scan_of(rows_, table.ceilings_, bonus);
  scan_.allowed = allowed.data();
}

bool Scanner::next(size_t first, size_t last, size_t floor, Hit& hit) const {
  if (table_->stored())
    return words_->kernel.next_above(scan_, first, last, std::min<size_t>(floor, kManyGroups - 1),
                                     hit);
  if (first >= last) return false;
  hit.block = first;
  hit.lanes = scan_.allowed[first];
  std::memset(hit.scores, kManyGroups, kBlock);
  return true;
}

void Scanner::keep_above(size_t floor, Allowed& allowed, Splitter& split) {
  size_t first = 0;
  for (Hit hit; next(first, allowed.size(), floor, hit); first = hit.block + 1) {
    std::fill(&allowed[first], &allowed[hit.block], 0);
    allowed[hit.block] = hit.lanes;
    if (table_->blocks_[hit.block].has_rare)
      for (size_t lane = 0; lane < kBlock; ++lane)
        if (hit.lanes >> lane & 1 &&
            true_score(table_->guesses[hit.block * kBlock + lane], split) <= floor)
          allowed[hit.block] ^= Lanes{1} << lane;
  }
  std::fill(allowed.begin() + first, allowed.end(), 0);
}

void Scanner::lower_ceilings(size_t first, size_t last, size_t floor,
                             std::vector<uint8_t>& ceilings) const {
  floor = std::min<size_t>(floor, kManyGroups - 1);
  std::memset(&ceilings[first * kBlock], floor, (last - first) * kBlock);
  for (Hit hit; next(first, last, floor, hit); first = hit.block + 1)
    std::memcpy(&ceilings[hit.block * kBlock], hit.scores, kBlock);
}

size_t Scanner::true_score(Id guess, Splitter& split) {
  if (control) control->check();
  if (!letters_.size) letters_.assign(*words_, set_);
  split.count(guess, letters_);
  return split.groups() + scan_.bonus * split.is_candidate();
}

}  // namespace sieve
