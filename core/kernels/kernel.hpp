// The vector loops, as one table of functions for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace sieve {

using Letter = uint16_t;   // From 1. Zero pads a block and matches nothing.
using Pattern = uint32_t;  // Base 3, first tile lowest: 0 grey, 1 yellow, 2 green.
using Lanes = uint64_t;    // One bit for each word of a block.

constexpr int kMaxLength = 15;
constexpr size_t kBlock = 64;  // Words are handled 64 at a time, whatever the vector's width.

// A table cell numbers the pattern that one guess gives for one answer. The numbers are stored with
// their top bit flipped, since some processors compare only signed bytes.
constexpr uint8_t cell_for(int number) { return number ^ 0x80; }
constexpr uint8_t kWinningCell = 0x80;  // Number 0.
constexpr uint8_t kRareCell = 0x7f;     // Shared by all the patterns for which no number was left.
constexpr uint8_t kManyGroups = 255;    // A score that does not fit a byte.

// What a clue asks of later guesses.
struct Demands {
  struct Place {
    int place;
    Letter letter;
    bool wanted;
  } places[kMaxLength];
  struct Count {
    Letter letter;
    uint16_t least, most;
  } counts[kMaxLength];
  int place_count = 0, count_count = 0;
};

// What is known of a block of guesses before any set is looked at.
struct BlockInfo {
  uint8_t cells;  // Every cell's number is below this, or it is kRareCell.
  bool has_rare;
};

constexpr size_t kRowUnit = 8;  // The most by which one instruction can scale an index.

// A set of answers in a table, and the guesses to try on it.
struct Scan {
  const uint8_t* cells;
  size_t block_bytes;
  const uint32_t* rows;  // Where each starts within a block, in units of kRowUnit bytes.
  size_t size;
  const BlockInfo* blocks;
  const uint8_t* ceilings;  // Of each guess: it scores no more on the set.
  const Lanes* allowed;
  uint8_t bonus;  // 0 or 1: what a guess scores for being in the set.
};

// A block that holds guesses which may score more than was asked.
struct Hit {
  size_t block;
  Lanes lanes;
  alignas(64) uint8_t scores[kBlock];
};

constexpr size_t kMostSets = 192, kMostInStep = 254;
constexpr uint8_t kNoSet = 255;

// Some rows that several sets have in common. A step is followed by those that build on it.
struct Step {
  uint32_t first_row;
  uint32_t end;  // The next step that does not build on this one.
  uint8_t rows;
  uint8_t from, to;   // It adds its rows to one tally, and keeps the result as another. 0 is empty.
  uint8_t set;        // The one that it completes, or kNoSet.
  uint8_t floor = 0;  // The lowest of any set that builds on it.
  uint8_t most = 0;   // A guess that scores no more so far is above the floor on none of them.
};

struct Kernel {
  const char* name;

  // The pattern that `guess` gives for each of `count` answers, stored as in `Columns`.
  // `out` has room for whole blocks.
  void (*score)(const Letter* guess, int length, const Letter* answers, size_t count, Pattern* out);

  // Clears from `allowed` the words that do not meet the demands.
  void (*restrict)(const Demands&, int length, const Letter* words, size_t blocks, Lanes* allowed);

  // Finds the first block in [first, last) with an allowed guess that scores above `floor`.
  // The scores of its other guesses may be too high.
  // A guess's score is its number of groups, plus the bonus if it is in the set. Each kRareCell
  // counts as a group, so a block with `has_rare` can report too much, but never too little.
  bool (*next_above)(const Scan&, size_t first, size_t last, uint8_t floor, Hit&);

  // Lists the sets on which an `allowed` guess of the block may score above the floor, and returns
  // how many there are. Of the scan it takes the table, the steps' rows, the ceilings and the
  // bonus.
  size_t (*suspects)(const Scan&, size_t block, Lanes allowed, const Step*, size_t steps,
                     uint32_t* sets);
};

extern const Kernel kBaseline, kAvx2, kAvx512, kNeon, kSimd128;

}  // namespace sieve
