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

// Only the lowest 16 cells leave an index that is not negative, and it counts down from 15.
Bytes bit_for(Bytes cells, int plane) {
  constexpr uint64_t kBits = 0x0102040810204080;
  const Bytes lowest = plane < 2 ? cells : cells ^ 16;
  const auto index = _mm256_subs_epi8(_mm256_set1_epi8(-113), __m256i(lowest));
  return look_up(plane % 2 ? kBits : 0, plane % 2 ? 0 : kBits, Bytes(index));
}

#include "loops.hpp"

}  // namespace

const Kernel kAvx2{"avx2", score, restrict, next_above, suspects};

}  // namespace sieve
