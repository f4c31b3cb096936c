// Counting the groups of a large set, for instruction sets with no wide byte permute. The kernel's
// file first defines `Bytes`, and `one_hot`, which gives 1 << (cell & 7).
//
// Bit b of plane p is set in a lane once that guess has shown cell 8p + b.

Bytes bit_count(Bytes bits) {
  bits -= (bits >> 1) & 0x55;
  bits = (bits & 0x33) + ((bits >> 2) & 0x33);
  return (bits + (bits >> 4)) & 0x0f;
}

// The score that comes from the 16 * kPairs cells from `base` up.
template <int kPairs>
Bytes count_cells(const uint8_t* const* rows, size_t size, size_t at, uint8_t base) {
  Bytes planes[2 * kPairs] = {};
  for (size_t i = 0; i < size; ++i) {
    const Bytes cells = load<Bytes>(rows[i] + at) - base;
    const Bytes bit = one_hot(cells), pair = cells & 0xf0;
    const Bytes even = bit & Bytes((cells & 8) == 0), odd = bit ^ even;
#pragma GCC unroll 4
    for (int p = 0; p < kPairs; ++p) {
      const Bytes here = Bytes(pair == uint8_t(16 * p));
      planes[2 * p] |= here & even;
      planes[2 * p + 1] |= here & odd;
    }
  }
  Bytes score = base == kWinningCell ? planes[0] & 1 : Bytes{};
#pragma GCC unroll 8
  for (const Bytes plane : planes) score += bit_count(plane);
  return score;
}

Bytes count_by_planes(const uint8_t* const* rows, size_t size, size_t at, int cells) {
  Bytes score{};
  for (int base = 0; base < cells; base += 64) {
    const auto count = cells - base > 48   ? count_cells<4>
                       : cells - base > 32 ? count_cells<3>
                       : cells - base > 16 ? count_cells<2>
                                           : count_cells<1>;
    score += count(rows, size, at, uint8_t(base));
  }
  return score;
}
