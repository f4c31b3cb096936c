#include <immintrin.h>

#include "kernel.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(32)));
constexpr size_t kMostByPairs = 20;

Lanes lanes_of(Bytes mask) { return uint32_t(_mm256_movemask_epi8(__m256i(mask))); }

// An index with its top bit set gives zero.
Bytes look_up(uint64_t low, uint64_t high, Bytes index) {
  return Bytes(_mm256_shuffle_epi8(_mm256_setr_epi64x(low, high, low, high), __m256i(index)));
}

Bytes bit_count(Bytes bits) {
  constexpr uint64_t kLow = 0x0302020102010100, kHigh = 0x0403030203020201;
  return look_up(kLow, kHigh, bits & 15) + look_up(kLow, kHigh, bits >> 4);
}

Bytes bit_for(Bytes cells, int plane) {
  constexpr uint64_t kBits = 0x8040201008040201;
  const uint8_t first = plane / 2 * 16;
  const auto index = _mm256_adds_epu8(__m256i(cells - first), _mm256_set1_epi8(0x70));
  return look_up(plane % 2 ? 0 : kBits, plane % 2 ? kBits : 0, Bytes(index));
}

#include "loops.hpp"

}  // namespace

const Kernel kAvx2{"avx2", score, restrict, next_above};

}  // namespace sieve
