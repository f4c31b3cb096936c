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
  uint8_t bonus;     // 0 or 1: what a guess scores for being in the set.
  size_t ahead = 0;  // How many bytes past each row to ask memory for, in time for a later block.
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

// A tile of a guess is a byte: a class of letters, and whether an earlier tile has the same letter.
constexpr size_t kFirstTiles = 32, kLaterTiles = 16;
// Counts of words are rounded up to these, so that two fit a byte. The last stands for any number.
constexpr uint8_t kLevels[16] = {0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 27, 40, 255};

// How each tile cuts a set, from which follows a ceiling on each guess's groups.
struct TileParts {
  int length;
  // By place and tile: the levels of the two smaller of its three parts, the larger in the top
  // half.
  uint8_t levels[kMaxLength][kFirstTiles + kLaterTiles];
  uint8_t repeats[kLaterTiles];  // The most groups that a later tile adds by its letter's copies.
};

constexpr int kShortLength = 5;       // The patterns of words up to this long fit a byte.
constexpr size_t kMostSpelt = 252;    // Words in a `Spelt` set, so that any count fits a byte.
constexpr size_t kFewHopefuls = 120;  // Guesses, a little short of a whole number of vectors.

// A letter of a short word, and the places where the word has it, a bit each. A guess's pattern is
// the sum of what its features add.
struct Feature {
  Letter letter;
  uint8_t places;
};

// A set of short words, as what each feature adds to the pattern of each word.
struct Spelt {
  uint8_t* digits;  // With room for whole blocks of words.
  size_t size;
  const Feature* features;
  size_t feature_count;
  const uint16_t* guesses;  // The numbers of kShortLength features for each, times kRowUnit.
  uint8_t winning_pattern, bonus;
};

struct Scored {
  uint32_t column, score;
};

// A part of a set is a head, and then a bit for each word of the set.
struct PartHead {
  uint32_t size;
  uint32_t inside;  // A bit for each cut: whether the part lies within it.
};

// A byte for each of some sets, in blocks of 64 sets. Most rows say whether a set holds one word,
// or makes one demand.
struct Overlaps {
  static constexpr uint32_t kScoreRow = 0, kDemandsRow = 1, kFirstRow = 2;
  const uint8_t* cells;
  size_t block_bytes, blocks;
};

// A bit for each of as many guesses as fill a cache line.
constexpr size_t kLineGuesses = 512;
struct alignas(64) Line {
  uint8_t bytes[kLineGuesses / 8];
};

// Whichever guess is played on a knot, it leaves `losses` fewer groups than the knot has words. So
// with two guesses left, any set that holds the knot loses that many games.
struct Knot {
  static constexpr size_t kMostWords = 12;

  const Line* whole;  // A bit for each guess that shows the same colours for all its words.
  uint32_t number;    // How many knots are older.
  uint16_t keepers;   // How many guesses those are, at most 65,535.
  uint8_t losses, size;
  uint32_t words[kMostWords];  // In rising order.
};

// A counter for each guess of a line, a bit plane at a time. One that overflows is no longer open.
struct LineCounters {
  Line planes[6], open;
  int plane_count;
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

  // Adds to `hopeful` the guesses whose ceilings are above `floor`, and drops those that are not
  // allowed, block by block from `first`. It stops at `last`, or once the blocks so far hold over
  // kFewHopefuls, and returns where.
  size_t (*find_hopefuls)(const TileParts&, const uint8_t* tiles, const Lanes* allowed,
                          size_t first, size_t last, uint8_t floor, Lanes* hopeful);

  // Fills in the digits. `held` has a row of whole blocks for each letter, with the places where
  // each word holds it.
  void (*spell)(const Spelt&, const uint8_t* held);

  // Scores the guesses that one call of `find_hopefuls` left in blocks [first, last). It lists
  // those that score above `floor`, in order, and returns how many there are.
  size_t (*score_hopefuls)(const Spelt&, const Lanes* hopeful, size_t first, size_t last,
                           uint8_t floor, Scored*);

  // Splits the first of `parts` by each of the cuts, which are bit sets of `width` lanes like it.
  // It keeps the parts of at least `least` words, and returns how many there are. `parts` and
  // `spare` have room for two more than there can be.
  size_t (*large_parts)(const Lanes* const* cuts, size_t count, size_t width, uint32_t least,
                        Lanes* parts, Lanes* spare);

  // Of the sets that make no demands but these: the most by which the words that one shares with
  // these, plus one if that is all of them, exceed its score. It may stop once that is `enough`.
  uint8_t (*best_overlap)(const Overlaps&, const uint32_t* word_rows, size_t words,
                          const uint32_t* demand_rows, size_t demands, uint8_t enough);

  // Adds each knot's losses to the open guesses of one line that keep it whole, and for which none
  // of its words is `used` yet, and marks its words there. So the knots that count for one guess
  // are disjoint, and each lies within one of its groups.
  void (*pack_knots)(const Knot*, size_t count, size_t line, Line* used, LineCounters&);
};

extern const Kernel kBaseline, kAvx2, kAvx512, kNeon, kSimd128;

}  // namespace sieve
