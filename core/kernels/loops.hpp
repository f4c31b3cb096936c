// One source for every instruction set. Each kernel's file first defines, in its own unnamed
// namespace, `Bytes`, `lanes_of` and `count_by_planes`, and then includes this.
//
// Nothing here may call an inline function of the standard library: the linker could hand this
// file's copy, with its wider instructions, to the rest of the program.

constexpr size_t kWidth = sizeof(Bytes);
using Shorts = uint16_t __attribute__((vector_size(kWidth)));
using Ints = uint32_t __attribute__((vector_size(2 * kWidth)));
constexpr size_t kShorts = kWidth / 2;

// The plain rule, across answers. A tile that is not green is yellow while the answer has more
// unmatched copies of its letter than the guess has used on earlier tiles that are not green.
[[gnu::always_inline]] inline void score_words(const Letter* guess, int length,
                                               const Letter* answers, size_t count, Pattern* out) {
  constexpr int kLowTiles = 10;  // 3^10 patterns fit 16 bits.
  for (size_t at = 0; at < count; at += kShorts) {
    const Letter* letters = answers + at / kBlock * kBlock * length + at % kBlock;
    Shorts green[kMaxLength], unmatched[kMaxLength], low{}, high{};
#pragma GCC unroll 5
    for (int i = 0; i < length; ++i) {
      const auto letter = load<Shorts>(letters + i * kBlock);
      green[i] = Shorts(letter == guess[i]);
      unmatched[i] = letter & ~green[i];
    }
#pragma GCC unroll 5
    for (int i = length - 1; i >= 0; --i) {
      Shorts copies{}, used{};
#pragma GCC unroll 5
      for (int j = 0; j < length; ++j) copies = unmatched[j] == guess[i] ? copies + 1 : copies;
#pragma GCC unroll 5
      for (int j = 0; j < i; ++j)
        if (guess[j] == guess[i]) used += green[j] + 1;
      const Shorts yellow = Shorts(copies > used) & ~green[i];
      Shorts& digits = i < kLowTiles ? low : high;
      digits = digits + digits + digits - green[i] - green[i] - yellow;
    }
    Ints patterns = __builtin_convertvector(low, Ints);
    if (length > kLowTiles) patterns += __builtin_convertvector(high, Ints) * 59049;
    __builtin_memcpy(out + at, &patterns, sizeof patterns);
  }
}

void score(const Letter* guess, int length, const Letter* answers, size_t count, Pattern* out) {
  if (length == 5) return score_words(guess, 5, answers, count, out);  // Unrolled.
  score_words(guess, length, answers, count, out);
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

Bytes least(Bytes a, Bytes b) { return a < b ? a : b; }

// Small sets: a cell opens a group if it differs from every earlier one.
template <size_t kSize>
[[gnu::always_inline]] inline Bytes count_by_pairs(const uint8_t* const* rows, size_t at) {
  Bytes cells[kSize], groups{}, lowest = ~Bytes{};
#pragma GCC unroll 32
  for (size_t i = 0; i < kSize; ++i) {
    cells[i] = load<Bytes>(rows[i] + at);
    Bytes differs = Bytes{} + 1;
#pragma GCC unroll 32
    for (size_t j = 0; j < i; ++j) differs = least(differs, cells[i] ^ cells[j]);
    groups += differs;
    lowest = least(lowest, cells[i]);
  }
  return groups - Bytes(lowest == kWinningCell);
}

// Counts each rare cell as a group of its own, stopping at kManyGroups.
Bytes with_rare_cells(Bytes scores, const Scan& scan, size_t at) {
  for (size_t i = 0; i < scan.size; ++i)
    scores -= Bytes(load<Bytes>(scan.rows[i] + at) == kRareCell) & Bytes(scores != kManyGroups);
  return scores;
}

// kSize is the set's size, or 0 for a set too large to compare by pairs.
template <size_t kSize>
bool find_block(const Scan& scan, size_t first, size_t last, uint8_t floor, Hit& hit) {
  for (size_t block = first; block < last; ++block) {
    const BlockInfo info = scan.blocks[block];
    const Lanes allowed = scan.allowed[block];
    if (info.ceiling <= floor || !allowed) continue;
    Lanes above = 0;
    for (size_t lane = 0; lane < kBlock; lane += kWidth) {
      const size_t at = block * scan.block_stride + lane;
      Bytes scores;
      if constexpr (kSize)
        scores = count_by_pairs<kSize>(scan.rows, at);
      else
        scores = count_by_planes(scan.rows, scan.size, at, info.cells);
      if (info.has_rare) scores = with_rare_cells(scores, scan, at);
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

template <size_t kSize = 2>
bool next_above(const Scan& scan, size_t first, size_t last, uint8_t floor, Hit& hit) {
  if (scan.size == kSize) return find_block<kSize>(scan, first, last, floor, hit);
  if constexpr (kSize < kMostByPairs)
    return next_above<kSize + 1>(scan, first, last, floor, hit);
  else
    return find_block<0>(scan, first, last, floor, hit);
}
