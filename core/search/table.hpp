// The pattern of each guess for each candidate, a byte each, laid out for the scan.
#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "../control.hpp"
#include "../modes.hpp"
#include "../splitter.hpp"
#include "cuts.hpp"
#include "tiles.hpp"

namespace sieve {

// Each block of guesses has a row for each candidate, so a scan reads few pages at a time. Each
// guess numbers its own patterns densely. A table for which memory has no room stores nothing, and
// its scans score each guess afresh.
class Table {
 public:
  // Takes its bytes from `spare`, if they are there, until it is destroyed.
  Table(const Words&, Mode, Span candidates, Ids guesses, std::atomic<int64_t>& spare);
  ~Table();

  size_t blocks() const { return blocks_.size(); }
  // No guess scores more than its own on any subset.
  const std::vector<uint8_t>& ceilings() const { return ceilings_; }
  bool stored() const { return cells_ != nullptr; }
  size_t bytes() const { return rows_ * kBlock * blocks_for(guesses.size()); }
  // Every block of a stored table must be filled before any scan.
  void fill(size_t block, const Columns& candidates, Splitter&);

  // Where a candidate's row starts, and a scan of such rows that allows no guess yet.
  uint32_t start_of(Id candidate) const { return row_of_[candidate] * kBlock / kRowUnit; }
  Scan scan_of(const std::vector<uint32_t>& rows, const std::vector<uint8_t>& ceilings,
               uint8_t bonus) const {
    return {cells_,         rows_ * kBlock,  rows.data(), rows.size(),
            blocks_.data(), ceilings.data(), nullptr,     bonus};
  }

  // Sets a word's lane, if it is among the guesses.
  void allow(Id word, Allowed& allowed) const {
    if (const uint32_t column = column_of_[word]; column != kNone)
      allowed[column / kBlock] |= Lanes{1} << column % kBlock;
  }

  // Clears from `allowed` the guesses that do not meet the demands. Not for normal mode.
  void restrict(const Words&, const Demands&, Allowed& allowed) const;

  const Ids guesses;
  const Tiles tiles;

 private:
  friend class Scanner;

  static constexpr uint32_t kNone = UINT32_MAX;

  const size_t rows_;
  std::atomic<int64_t>& spare_;
  uint8_t* cells_ = nullptr;
  std::vector<uint32_t> row_of_, column_of_;  // By word.
  std::vector<BlockInfo> blocks_;
  std::vector<uint8_t> ceilings_;
  std::optional<Cuts> cuts_;  // Of the guesses. A large alphabet would make too many,
  Columns letters_;           // and has these instead.
};

// Scores the guesses of a table on one subset of its candidates.
class Scanner {
 public:
  void start(const Words& words, const Table& table, Span set, const Allowed& allowed,
             uint8_t bonus);

  // Calls `visit(guess, score)` for each allowed guess in blocks [first, last) that scores above
  // `floor`. The visitor may raise `floor`; the scan ends once it reaches `enough`.
  template <class Visit>
  void run(size_t first, size_t last, const size_t& floor, size_t enough, Splitter& split,
           Visit visit) {
    Hit hit;
    for (; floor < enough && next(first, last, floor, hit); first = hit.block + 1)
      for (Lanes lanes = hit.lanes; lanes; lanes &= lanes - 1) {
        const size_t lane = __builtin_ctzll(lanes);
        size_t score = hit.scores[lane];
        if (score <= floor && score < kManyGroups) continue;
        const Id guess = table_->guesses[hit.block * kBlock + lane];
        if (table_->blocks_[hit.block].has_rare) score = true_score(guess, split);
        if (score > floor) visit(guess, score);
      }
  }

  // Drops from `allowed`, which the scan was started with, the guesses that score `floor` or less.
  void keep_above(size_t floor, Allowed& allowed, Splitter&);

  // Lowers the ceilings of blocks [first, last) to the scores on this set, or to `floor`.
  void lower_ceilings(size_t first, size_t last, size_t floor, std::vector<uint8_t>&) const;
  // Scans by ceilings that a superset has lowered.
  void use(const std::vector<uint8_t>& ceilings) { scan_.ceilings = ceilings.data(); }

  // For rows that are unlikely to be in the processor's caches.
  void fetch_ahead() { scan_.ahead = scan_.block_bytes; }

  Control* control = nullptr;  // If set, it can stop a scan that scores guesses from their letters.

 private:
  bool next(size_t first, size_t last, size_t floor, Hit&) const;
  size_t true_score(Id guess, Splitter&);

  const Words* words_;
  const Table* table_;
  Span set_;
  Scan scan_;
  std::vector<uint32_t> rows_;
  Columns letters_;  // Of the set, once a guess has needed them.
};

}  // namespace sieve
