#include <immintrin.h>

#include "kernel.hpp"
#include "load.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(32)));
constexpr size_t kMostByPairs = 24;

Lanes lanes_of(Bytes mask) { return uint32_t(_mm256_movemask_epi8(__m256i(mask))); }

Bytes one_hot(Bytes cells) {
  return Bytes(_mm256_shuffle_epi8(_mm256_set1_epi64x(0x8040201008040201), __m256i(cells)));
}

#include "planes.hpp"

#include "loops.hpp"

}  // namespace

const Kernel kAvx2{"avx2", score, restrict, next_above};

}  // namespace sieve
