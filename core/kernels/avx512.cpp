// AVX-512 with byte permutes and byte bit counts (VBMI, BITALG): Ice Lake, Zen 4 and later.
#include <immintrin.h>

#include "kernel.hpp"
#include "load.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(64)));
constexpr size_t kMostByPairs = 16;

Lanes lanes_of(Bytes mask) { return _mm512_movepi8_mask(__m512i(mask)); }

// The score that comes from the 8 * kPlanes cells from `base` up. Bit b of plane p is set in a lane
// once that guess has shown cell base + 8p + b; one permute looks that bit up for 64 guesses.
template <int kPlanes>
Bytes count_cells(const uint8_t* const* rows, size_t size, size_t at, uint8_t base) {
  __m512i planes[kPlanes] = {}, bits[kPlanes];
#pragma GCC unroll 8
  for (int p = 0; p < kPlanes; ++p) bits[p] = _mm512_maskz_set1_epi64(1 << p, 0x8040201008040201);
  for (size_t i = 0; i < size; i += 2) {
    const auto a = __m512i(load<Bytes>(rows[i] + at) - base);
    const auto b = __m512i(load<Bytes>(rows[i + (i + 1 < size)] + at) - base);
    const __mmask64 a_here = _mm512_cmplt_epu8_mask(a, _mm512_set1_epi8(64));
    const __mmask64 b_here = _mm512_cmplt_epu8_mask(b, _mm512_set1_epi8(64));
#pragma GCC unroll 8
    for (int p = 0; p < kPlanes; ++p)
      planes[p] =
          _mm512_ternarylogic_epi64(planes[p], _mm512_maskz_permutexvar_epi8(a_here, a, bits[p]),
                                    _mm512_maskz_permutexvar_epi8(b_here, b, bits[p]), 0xfe);
  }
  Bytes score = base == kWinningCell ? Bytes(planes[0]) & 1 : Bytes{};
#pragma GCC unroll 8
  for (const __m512i plane : planes) score += Bytes(_mm512_popcnt_epi8(plane));
  return score;
}

Bytes count_by_planes(const uint8_t* const* rows, size_t size, size_t at, int cells) {
  static constexpr decltype(&count_cells<1>) kByPlanes[] = {
      count_cells<1>, count_cells<2>, count_cells<3>, count_cells<4>,
      count_cells<5>, count_cells<6>, count_cells<7>, count_cells<8>};
  Bytes score{};
  for (int base = 0; base < cells; base += 64)
    score += kByPlanes[cells - base > 64 ? 7 : (cells - base - 1) / 8](rows, size, at, base);
  return score;
}

#include "loops.hpp"

}  // namespace

const Kernel kAvx512{"avx512", score, restrict, next_above};

}  // namespace sieve
