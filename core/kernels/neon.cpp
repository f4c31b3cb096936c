#include <arm_neon.h>

#include "kernel.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(16)));

Lanes lanes_of(Bytes mask) {
  const uint8x16_t bits =
      vandq_u8(uint8x16_t(mask), vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201)));
  return vaddv_u8(vget_low_u8(bits)) | Lanes{vaddv_u8(vget_high_u8(bits))} << 8;
}

Bytes capped_sum(Bytes a, Bytes b) { return Bytes(vqaddq_u8(uint8x16_t(a), uint8x16_t(b))); }

Bytes bit_count(Bytes bits) { return Bytes(vcntq_u8(uint8x16_t(bits))); }

// A shift that is negative, or is 8 or more, leaves nothing of a one.
Bytes bit_for(Bytes cells, int plane) {
  return Bytes(vshlq_u8(vdupq_n_u8(1), int8x16_t(cells - uint8_t(kWinningCell + 8 * plane))));
}

Bytes pick(const uint8_t* table, Bytes index) {
  return Bytes(vqtbl1q_u8(vld1q_u8(table), uint8x16_t(index)));
}

Bytes if_below_16(Bytes index) { return index; }

#include "loops.hpp"

}  // namespace

const Kernel kNeon = kernel_named("neon");

}  // namespace sieve
