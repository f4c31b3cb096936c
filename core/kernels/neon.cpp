#include <arm_neon.h>

#include "kernel.hpp"
#include "load.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(16)));
constexpr size_t kMostByPairs = 24;

Bytes one_hot(Bytes cells) { return Bytes(vshlq_u8(vdupq_n_u8(1), int8x16_t(cells & 7))); }

Lanes lanes_of(Bytes mask) {
  const auto bits =
      uint8x16_t(mask & one_hot(Bytes{0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 2, 3, 4, 5, 6, 7}));
  return vaddv_u8(vget_low_u8(bits)) | Lanes{vaddv_u8(vget_high_u8(bits))} << 8;
}

#include "planes.hpp"

#include "loops.hpp"

}  // namespace

const Kernel kNeon{"neon", score, restrict, next_above};

}  // namespace sieve
