// One source for every instruction set. Each kernel's file includes this in its own unnamed
// namespace, after it has defined:
//   Bytes                  a vector of bytes
//   kMostByPairs           the largest set whose groups are quicker to count by pairs
//   lanes_of(mask)         a bit for each lane
//   bit_count(bytes)       of each lane
//   bit_for(cells, plane)  1 << (cell - 8 * plane) where that is within a byte, and else zero
//
// Nothing here may call an inline function of the standard library: the linker could hand this
// file's copy, with its wider instructions, to the rest of the program.

constexpr size_t kWidth = sizeof(Bytes);
using Shorts = uint16_t __attribute__((vector_size(kWidth)));
constexpr size_t kShorts = kWidth / 2;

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
#pragma GCC unroll 5
    for (int i = 0; i < length; ++i) {
      held[i] = load<Shorts>(letters + i * kBlock);
      if (kRepeats) {
        missed[i] = held[i] == played[i] ? Shorts{} : Shorts{} + 1;
        held[i] = held[i] == played[i] ? Shorts{} : held[i];
      }
    }
#pragma GCC unroll 5
    for (int i = 0; i < length; ++i) {
      const Shorts weight = Shorts{} + kWeights[i % kLowTiles];
      Shorts& digits = i < kLowTiles ? low : high;
      if (kRepeats) {
        Shorts copies{}, used{};
#pragma GCC unroll 5
        for (int j = 0; j < length; ++j) copies = held[j] == played[i] ? copies + 1 : copies;
#pragma GCC unroll 5
        for (int j = 0; j < i; ++j) used += played[j] == played[i] ? missed[j] : Shorts{};
        digits += missed[i] == 0 ? weight + weight : copies > used ? weight : Shorts{};
      } else {
        Shorts nearest = held[0] ^ played[i];
#pragma GCC unroll 5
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

Bytes capped_sum(Bytes a, Bytes b) { return a + least(b, ~a); }

// Small sets: a cell opens a group if it differs from every earlier one.
template <size_t kSize>
[[gnu::always_inline]] inline Bytes count_by_pairs(const Scan& scan, const uint8_t* column) {
  Bytes cells[kSize], groups{}, lowest = ~Bytes{};
#pragma GCC unroll 32
  for (size_t i = 0; i < kSize; ++i) {
    cells[i] = load<Bytes>(column + scan.rows[i] * kRowUnit);
    Bytes differs = Bytes{} + 1;
#pragma GCC unroll 32
    for (size_t j = 0; j < i; ++j) differs = least(differs, cells[i] ^ cells[j]);
    groups += differs;
    lowest = least(lowest, cells[i]);
  }
  return groups + (Bytes(lowest == kWinningCell) & scan.bonus);
}

// Large sets: a pass marks which of 32 cells each guess shows, a bit each, and adds those to
// `score`. It returns how many rows show later cells, each of which could at best open a group.
template <bool kFirst>
[[gnu::always_inline]] inline Bytes count_pass(const Scan& scan, const uint8_t* column,
                                               uint8_t base, Bytes& score) {
  Bytes planes[4] = {}, later{};
  for (size_t i = 0; i < scan.size;) {
    const uint8_t rows = scan.size - i < 254 ? scan.size - i : 254;  // A byte counts this far.
    const size_t end = i + rows;
    Bytes done{};
    const auto read = [&](size_t row) {
      const Bytes cells = load<Bytes>(column + scan.rows[row] * kRowUnit);
      done = cells < uint8_t(kFirst ? 32 : base + 32) ? done + 1 : done;
      return kFirst ? cells : cells - base;
    };
    for (; i + 1 < end; i += 2) {
      const Bytes a = read(i), b = read(i + 1);
#pragma GCC unroll 4
      for (int p = 0; p < 4; ++p) planes[p] |= bit_for(a, p) | bit_for(b, p);
    }
    if (i < end) {
      const Bytes a = read(i++);
#pragma GCC unroll 4
      for (int p = 0; p < 4; ++p) planes[p] |= bit_for(a, p);
    }
    later = capped_sum(later, rows - done);
  }
  if (kFirst) score = planes[0] & scan.bonus;  // The winning cell is the first.
  score +=
      bit_count(planes[0]) + bit_count(planes[1]) + bit_count(planes[2]) + bit_count(planes[3]);
  return later;
}

// The commonest patterns have the first cells, so one pass is mostly enough to show that no
// `wanted` lane scores above the floor.
[[gnu::always_inline]] inline Bytes count_by_planes(const Scan& scan, const uint8_t* column,
                                                    int cell_count, uint8_t floor, Lanes wanted) {
  Bytes score, later = count_pass<true>(scan, column, 0, score);
  for (int base = 32; base < cell_count; base += 32) {
    if (!(lanes_of(Bytes(capped_sum(score, later) > floor) & Bytes(later != 0)) & wanted)) break;
    later = count_pass<false>(scan, column, base, score);
  }
  return capped_sum(score, later);
}

// kSize is the set's size, or 0 for a set too large to compare by pairs.
template <size_t kSize>
[[gnu::noinline]] bool find_block(const Scan& scan, size_t first, size_t last, uint8_t floor,
                                  Hit& hit) {
  for (size_t block = first; block < last; ++block) {
    const BlockInfo info = scan.blocks[block];
    const Lanes allowed = scan.allowed[block];
    if (info.ceiling <= floor || !allowed) continue;
    Lanes above = 0;
    for (size_t lane = 0; lane < kBlock; lane += kWidth) {
      const uint8_t* column = scan.cells + block * kBlock + lane;
      Bytes scores;
      if constexpr (kSize) {
        scores = count_by_pairs<kSize>(scan, column);
        for (size_t i = 0; info.has_rare && i < kSize; ++i)
          scores -= Bytes(load<Bytes>(column + scan.rows[i] * kRowUnit) == kRareCell);
      } else {
        scores = count_by_planes(scan, column, info.cells, floor, allowed >> lane);
      }
      above |= lanes_of(Bytes(scores > floor)) << lane;
      __builtin_memcpy(hit.scores + lane, &scores, kWidth);
    }
    if (above & allowed) {
      hit.block = block;
      hit.lanes = above & allowed;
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
