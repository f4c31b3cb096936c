#include <immintrin.h>

#include "kernel.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(32)));

Lanes lanes_of(Bytes mask) { return uint32_t(_mm256_movemask_epi8(__m256i(mask))); }

// An index with its top bit set gives zero.
Bytes look_up(uint64_t low, uint64_t high, Bytes index) {
  return Bytes(_mm256_shuffle_epi8(_mm256_setr_epi64x(low, high, low, high), __m256i(index)));
}

Bytes capped_sum(Bytes a, Bytes b) { return Bytes(_mm256_adds_epu8(__m256i(a), __m256i(b))); }

Bytes bit_count(Bytes bits) {
  constexpr uint64_t kLow = 0x0302020102010100, kHigh = 0x0403030203020201;
  return look_up(kLow, kHigh, bits & 15) + look_up(kLow, kHigh, bits >> 4);
}

// Only the lowest 16 cells leave an index that is not negative, and it counts down from 15.
Bytes bit_for(Bytes cells, int plane) {
  constexpr uint64_t kBits = 0x0102040810204080;
  const Bytes lowest = plane < 2 ? cells : cells ^ 16;
  const auto index = _mm256_subs_epi8(_mm256_set1_epi8(-113), __m256i(lowest));
  return look_up(plane % 2 ? kBits : 0, plane % 2 ? 0 : kBits, Bytes(index));
}

Bytes pick(const uint8_t* table, Bytes index) {
  const __m128i entries = _mm_loadu_si128(reinterpret_cast<const __m128i*>(table));
  return Bytes(_mm256_shuffle_epi8(_mm256_broadcastsi128_si256(entries), __m256i(index)));
}

Bytes if_below_16(Bytes index) { return capped_sum(index, Bytes{} + 0x70); }

#include "loops.hpp"

}  // namespace

const Kernel kAvx2 = kernel_named("avx2");

}  // namespace sieve
