// AVX-512 with byte permutes and byte bit counts (VBMI, BITALG): Ice Lake, Zen 4 and later.
#include <immintrin.h>

#include "kernel.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(64)));

Lanes lanes_of(Bytes mask) { return _mm512_movepi8_mask(__m512i(mask)); }

Bytes capped_sum(Bytes a, Bytes b) { return Bytes(_mm512_adds_epu8(__m512i(a), __m512i(b))); }

Bytes bit_count(Bytes bits) { return Bytes(_mm512_popcnt_epi8(__m512i(bits))); }

Bytes bit_for(Bytes cells, int plane) {
  const __m512i bits = _mm512_maskz_set1_epi64(1 << plane, 0x8040201008040201);
  const Lanes within = _mm512_cmplt_epi8_mask(__m512i(cells), _mm512_set1_epi8(-96));
  return Bytes(_mm512_maskz_permutexvar_epi8(within, __m512i(cells), bits));
}

Bytes pick(const uint8_t* table, Bytes index) {
  const __m128i entries = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table));
  return Bytes(_mm512_shuffle_epi8(_mm512_maskz_broadcast_i32x4(0xffff, entries), __m512i(index)));
}

Bytes if_below_16(Bytes index) { return capped_sum(index, Bytes{} + 0x70); }

#include "loops.hpp"

}  // namespace

const Kernel kAvx512 = kernel_named("avx512");

}  // namespace sieve
