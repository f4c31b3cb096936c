// One source for every instruction set. Each kernel's file includes this in its own unnamed
// namespace, after it has defined:
//   Bytes                  a vector of bytes
//   lanes_of(mask)         a bit for each lane
//   capped_sum(a, b)       of each lane, stopping at 255
//   bit_count(bytes)       of each lane
//   bit_for(cells, plane)  1 << (the cell's number - 8 * plane) where that is within a byte, and
//                          else zero
//   pick(table, index)     one of 16 entries; zero for an index of 128 or more
//   if_below_16(index)     an index for which `pick` gives zero unless this one is below 16
//
// Nothing here may call an inline function of the standard library: the linker could hand this
// file's copy, with its wider instructions, to the rest of the program.

// Under a sanitizer, unrolled loops take four times as long to compile.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define UNROLL(times)
#else
#define PRAGMA(text) _Pragma(#text)
#define UNROLL(times) PRAGMA(GCC unroll times)
#endif

constexpr size_t kWidth = sizeof(Bytes);
using Signed = int8_t __attribute__((vector_size(kWidth)));
using Shorts = uint16_t __attribute__((vector_size(kWidth)));
constexpr size_t kShorts = kWidth / 2;
constexpr size_t kMostByPairs = 14;  // The largest set whose groups are quicker to count by pairs.

template <class Vector>
Vector load(const void* from) {
  Vector vector;
  __builtin_memcpy(&vector, from, sizeof vector);
  return vector;
}

template <class Vector>
Vector least(Vector a, Vector b) {
  return a < b ? a : b;
}

template <class Vector>
Vector most(Vector a, Vector b) {
  return a > b ? a : b;
}

// The plain rule, across answers. A tile that is not green is yellow while the answer has more
// unmatched copies of its letter than the guess has used on earlier tiles that are not green. For a
// guess that repeats no letter, that is whenever the answer has the letter at all.
template <bool kRepeats>
[[gnu::always_inline]] inline void score_words(const Letter* guess, int length,
                                               const Letter* answers, size_t count, Pattern* out) {
  constexpr int kLowTiles = 10;  // 3^10 patterns fit 16 bits.
  constexpr uint16_t kWeights[] = {1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19683};
  Shorts played[kMaxLength];
  for (int i = 0; i < length; ++i) played[i] = Shorts{} + guess[i];
  for (size_t at = 0; at < count; at += kShorts) {
    const Letter* letters = answers + at / kBlock * kBlock * length + at % kBlock;
    Shorts held[kMaxLength], missed[kMaxLength], low{}, high{};
    UNROLL(5)
    for (int i = 0; i < length; ++i) {
      held[i] = load<Shorts>(letters + i * kBlock);
      if (kRepeats) {
        missed[i] = held[i] == played[i] ? Shorts{} : Shorts{} + 1;
        held[i] = held[i] == played[i] ? Shorts{} : held[i];
      }
    }
    UNROLL(5)
    for (int i = 0; i < length; ++i) {
      const Shorts weight = Shorts{} + kWeights[i % kLowTiles];
      Shorts& digits = i < kLowTiles ? low : high;
      if (kRepeats) {
        Shorts copies{}, used{};
        UNROLL(5)
        for (int j = 0; j < length; ++j) copies = held[j] == played[i] ? copies + 1 : copies;
        UNROLL(5)
        for (int j = 0; j < i; ++j) used += played[j] == played[i] ? missed[j] : Shorts{};
        digits += missed[i] == 0 ? weight + weight : copies > used ? weight : Shorts{};
      } else {
        Shorts nearest = held[0] ^ played[i];
        UNROLL(5)
        for (int j = 1; j < length; ++j) nearest = least(nearest, held[j] ^ played[i]);
        digits = nearest == 0 ? digits + weight : digits;
        digits = held[i] == played[i] ? digits + weight : digits;
      }
    }
    uint16_t lows[kShorts], highs[kShorts];
    __builtin_memcpy(lows, &low, kWidth);
    __builtin_memcpy(highs, &high, kWidth);
#pragma GCC unroll 1
    for (size_t lane = 0; lane < kShorts; ++lane)
      out[at + lane] = lows[lane] + highs[lane] * 59049u;
  }
}

[[gnu::always_inline]] inline void score_length(const Letter* guess, int length,
                                                const Letter* answers, size_t count, Pattern* out) {
  bool repeats = false;
  for (int i = 1; i < length; ++i)
    for (int j = 0; j < i; ++j) repeats |= guess[i] == guess[j];
  if (repeats) return score_words<true>(guess, length, answers, count, out);
  score_words<false>(guess, length, answers, count, out);
}

void score(const Letter* guess, int length, const Letter* answers, size_t count, Pattern* out) {
  if (length == 5) return score_length(guess, 5, answers, count, out);  // Unrolled.
  score_length(guess, length, answers, count, out);
}

Shorts meets(const Demands& demands, int length, const Letter* letters) {
  Shorts good = ~Shorts{};
  for (int i = 0; i < demands.place_count; ++i) {
    const auto& [place, letter, wanted] = demands.places[i];
    const Shorts there = Shorts(load<Shorts>(letters + place * kBlock) == letter);
    good &= wanted ? there : ~there;
  }
  for (int i = 0; i < demands.count_count; ++i) {
    const auto& [letter, least, most] = demands.counts[i];
    Shorts copies{};
    for (int j = 0; j < length; ++j) copies -= Shorts(load<Shorts>(letters + j * kBlock) == letter);
    good &= Shorts(copies - least <= uint16_t(most - least));
  }
  return good;
}

void restrict(const Demands& demands, int length, const Letter* words, size_t blocks,
              Lanes* allowed) {
  using Half = uint8_t __attribute__((vector_size(kShorts)));
  for (size_t block = 0; block < blocks; ++block) {
    if (!allowed[block]) continue;
    Lanes kept = 0;
    for (size_t lane = 0; lane < kBlock; lane += kWidth) {
      const Letter* letters = words + block * kBlock * length + lane;
      const Half halves[] = {
          __builtin_convertvector(meets(demands, length, letters), Half),
          __builtin_convertvector(meets(demands, length, letters + kShorts), Half)};
      kept |= lanes_of(load<Bytes>(halves)) << lane;
    }
    allowed[block] &= kept;
  }
}

uint8_t capped(size_t number) { return number < kManyGroups ? number : kManyGroups; }

[[gnu::always_inline]] inline Bytes marked(const Bytes (&planes)[4]) {
  return bit_count(planes[0]) + bit_count(planes[1]) + bit_count(planes[2]) + bit_count(planes[3]);
}

// The scan of one vector of guesses. Each count gives a ceiling on the scores, and is exact for the
// `wanted` lanes that score above the floor. It ends early once no such lane can be left: rows that
// it has not read can at best each open a group.
struct Count {
  const Scan& scan;
  const uint8_t* column;
  uint8_t floor;
  Lanes wanted;

  Bytes row(size_t i) const { return load<Bytes>(column + scan.rows[i] * kRowUnit); }
  void fetch_ahead(size_t i) const {
    __builtin_prefetch(column + scan.ahead + scan.rows[i] * kRowUnit);
  }
  Lanes above(Bytes scores) const { return lanes_of(Bytes(scores > floor)) & wanted; }

  // For the first few rows: a cell opens a group if it differs from every earlier one, or is rare.
  template <size_t kRows, bool kHasRare>
  [[gnu::always_inline]] Bytes by_pairs() const {
    Bytes cells[kRows], groups{};
    Signed lowest{};
    UNROLL(32)
    for (size_t i = 0; i < kRows; ++i) {
      cells[i] = row(i);
      Bytes differs = Bytes{} + 1;
      UNROLL(32)
      for (size_t j = 0; j < i; ++j) differs = least(differs, cells[i] ^ cells[j]);
      groups += kHasRare ? differs | (Bytes(cells[i] == kRareCell) & 1) : differs;
      lowest = least(lowest, Signed(cells[i]));
      if (i >= 7 && i % 3 == 1 && i + 2 < kRows) {
        const Bytes ceiling = capped_sum(groups, Bytes{} + capped(scan.size - i - 1 + scan.bonus));
        if (!above(ceiling)) return ceiling;
      }
    }
    if (scan.size > kRows)
      return capped_sum(groups, Bytes{} + capped(scan.size - kRows + scan.bonus));
    return groups + (Bytes(Bytes(lowest) == kWinningCell) & scan.bonus);
  }

  // Marks which of the 32 cells from `base` each guess shows in rows [i, end), a bit each. Returns
  // how many of the rows show later cells.
  template <bool kFirst, bool kFetch = false>
  [[gnu::always_inline]] Bytes mark(size_t i, size_t end, uint8_t base, Bytes (&planes)[4]) const {
    Bytes earlier{};
    const uint8_t rows = end - i;
    const int8_t after = kFirst ? -96 : base - 96;
    const auto count = [&](Bytes cells) __attribute__((always_inline)) {
      if constexpr (kWidth == kBlock)
        earlier = Signed(cells) < after ? earlier + 1 : earlier;
      else
        earlier -= Bytes(Signed(cells) < after);
      return kFirst ? cells : cells - base;
    };
    if (rows % 2) {
      const Bytes cells = count(row(i++));
      UNROLL(4)
      for (int p = 0; p < 4; ++p) planes[p] |= bit_for(cells, p);
    }
#pragma GCC unroll 1
    for (; i < end; i += 2) {
      const Bytes cells = count(row(i)), next = count(row(i + 1));
      if (kFetch) fetch_ahead(i), fetch_ahead(i + 1);
      UNROLL(4)
      for (int p = 0; p < 4; ++p) planes[p] |= bit_for(cells, p) | bit_for(next, p);
    }
    return rows - earlier;
  }

  // For any number: a pass marks 32 cells, and adds those to `score`. It returns how many rows show
  // later cells or are unread.
  template <bool kFirst>
  [[gnu::always_inline]] Bytes pass(uint8_t base, size_t first_look, Bytes& score) const {
    Bytes planes[4] = {}, later{};
    for (size_t i = 0, stretch = first_look; i < scan.size; stretch = i / 4 * 2) {
      size_t end = i + (stretch < 254 ? stretch : 254);  // A byte counts this far.
      if (end + 4 >= scan.size && scan.size - i <= 254) end = scan.size;
      if (end > scan.size) end = scan.size;
      later = capped_sum(later, mark<kFirst, kFirst>(i, end, base, planes));
      i = end;
      if (kFirst && i < scan.size) {
        const Bytes rest = capped_sum(later, Bytes{} + capped(scan.size - i + scan.bonus));
        if (score = marked(planes); !above(capped_sum(score, rest))) return rest;
      }
    }
    if (kFirst) score = planes[0] & scan.bonus;  // The winning cell is the first.
    score += marked(planes);
    return later;
  }

  // The commonest patterns have the first cells, so one pass is mostly enough.
  [[gnu::always_inline]] Bytes by_planes(int cell_count) const {
    const size_t repeats_needed = scan.size > floor ? scan.size - floor : 0;
    Bytes score, later = pass<true>(0, (repeats_needed * 3 / 4 + 6) * 2, score);
    for (int base = 32; base < cell_count; base += 32) {
      if (!above(capped_sum(score, later) & Bytes(later != 0))) break;
      later = pass<false>(base, scan.size, score);
    }
    return capped_sum(score, later);
  }
};

// kSize is the set's size, or 0 for a set too large to compare by pairs. Even then, if the floor is
// near its size, pairs of its first rows mostly show enough repeats.
template <size_t kSize>
[[gnu::noinline]] bool find_block(const Scan& scan, size_t first, size_t last, uint8_t floor,
                                  Hit& hit) {
  for (size_t block = first; block < last; ++block) {
    const BlockInfo info = scan.blocks[block];
    const Lanes allowed = scan.allowed[block];
    if (!allowed) continue;
    Lanes above = 0;
    for (size_t lane = 0; lane < kBlock; lane += kWidth) {
      Bytes scores = load<Bytes>(scan.ceilings + block * kBlock + lane);
      const Lanes wanted = lanes_of(Bytes(scores > floor)) & allowed >> lane;
      const Count count{scan, scan.cells + block * scan.block_bytes + lane, floor, wanted};
      if (!wanted) {
      } else if constexpr (kSize) {
        scores = info.has_rare ? count.by_pairs<kSize, true>() : count.by_pairs<kSize, false>();
      } else {
        const bool by_pairs = !info.has_rare && scan.size <= floor + 2u;
        if (by_pairs) scores = count.by_pairs<13, false>();
        if (!by_pairs || count.above(scores)) scores = count.by_planes(info.cells);
      }
      above |= count.above(scores) << lane;
      __builtin_memcpy(hit.scores + lane, &scores, kWidth);
    }
    if (above) {
      hit.block = block;
      hit.lanes = above;
      return true;
    }
  }
  return false;
}

template <size_t... kSizes>
bool by_size(std::index_sequence<kSizes...>, const Scan& scan, size_t first, size_t last,
             uint8_t floor, Hit& hit) {
  static constexpr decltype(&find_block<0>) kFinders[] = {find_block<kSizes>...};
  return kFinders[scan.size <= kMostByPairs ? scan.size : 0](scan, first, last, floor, hit);
}

bool next_above(const Scan& scan, size_t first, size_t last, uint8_t floor, Hit& hit) {
  return by_size(std::make_index_sequence<kMostByPairs + 1>(), scan, first, last, floor, hit);
}

// The same passes as `Count::by_planes` makes, down a forest of steps.
class Walk {
 public:
  Walk(const Scan& scan, const Step* steps, size_t count)
      : scan_(scan), steps_(steps), count_(count) {
    tallies_[0] = Tally{};
  }

  // Flags the sets on which one vector of guesses may score above the floor.
  void flag(size_t block, size_t lane, Lanes allowed, bool* flagged) {
    const Count count{scan_, scan_.cells + block * scan_.block_bytes + lane, 0, allowed};
    const Bytes ceilings = load<Bytes>(scan_.ceilings + block * kBlock + lane);
    size_t open = pass<true>(count, ceilings, 0, 0);
    for (int base = 32; open && base < scan_.blocks[block].cells; base += 32)
      open = pass<false>(count, ceilings, base, open);
    for (size_t i = 0; i < open; ++i) flagged[steps_[open_[i]].set] = true;
  }

 private:
  // The first pass goes wherever a guess may pass a floor. Later ones go only to the sets that are
  // still open. It returns how many stay so.
  template <bool kFirst>
  [[gnu::always_inline]] size_t pass(const Count& count, Bytes ceilings, uint8_t base,
                                     size_t open) {
    size_t kept = 0;
    for (size_t i = 0, next = 0; kFirst ? i < count_ : next < open;) {
      const Step& step = steps_[i];
      const Lanes wanted = lanes_of(Bytes(ceilings > step.floor)) & count.wanted;
      if (kFirst ? !wanted : open_[next] >= step.end) {
        i = step.end;
        continue;
      }
      const Tally& before = tallies_[step.from];
      Bytes planes[4] = {before.planes[0], before.planes[1], before.planes[2], before.planes[3]};
      const Bytes later =
          capped_sum(before.later,
                     count.mark<kFirst>(step.first_row, step.first_row + step.rows, base, planes));
      if (step.set == kNoSet)
        tallies_[step.to] = {{planes[0], planes[1], planes[2], planes[3]}, later};
      if (kFirst || step.set != kNoSet) {
        const Bytes score = marked(planes) + (kFirst ? planes[0] & scan_.bonus : scores_[step.set]);
        const bool above = lanes_of(Bytes(capped_sum(score, later) > step.most)) & wanted;
        if (step.set != kNoSet) {
          scores_[step.set] = score, open_[kept] = i;
          kept += above, ++next;
        } else if (!above) {
          i = step.end;
          continue;
        }
      }
      ++i;
    }
    return kept;
  }

  struct Tally {
    Bytes planes[4], later;
  };

  const Scan& scan_;
  const Step* const steps_;
  const size_t count_;
  Tally tallies_[kMostSets + 1];
  Bytes scores_[kMostSets];   // Of each set, in the passes so far.
  uint32_t open_[kMostSets];  // The last steps of the sets that need another pass.
};

size_t suspects(const Scan& scan, size_t block, Lanes allowed, const Step* steps, size_t count,
                uint32_t* sets) {
  Walk walk(scan, steps, count);
  bool flagged[kMostSets] = {};
  for (size_t lane = 0; lane < kBlock; lane += kWidth)
    walk.flag(block, lane, allowed >> lane, flagged);
  size_t found = 0;
  for (size_t set = 0; set < kMostSets; ++set)
    if (flagged[set]) sets[found++] = set;
  return found;
}

#include "knot_loops.hpp"
#include "letter_loops.hpp"
#include "witness_loops.hpp"

constexpr Kernel kernel_named(const char* name) {
  return {name,  score,          restrict,    next_above,   suspects,  find_hopefuls,
          spell, score_hopefuls, large_parts, best_overlap, pack_knots};
}
