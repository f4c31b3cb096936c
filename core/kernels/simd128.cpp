// For WebAssembly.
#include <wasm_simd128.h>

#include "kernel.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(16)));

Lanes lanes_of(Bytes mask) { return wasm_i8x16_bitmask(v128_t(mask)); }

Bytes capped_sum(Bytes a, Bytes b) { return Bytes(wasm_u8x16_add_sat(v128_t(a), v128_t(b))); }

Bytes bit_count(Bytes bits) { return Bytes(wasm_i8x16_popcnt(v128_t(bits))); }

// An index past the table gives zero.
Bytes bit_for(Bytes cells, int plane) {
  const v128_t bits = wasm_u64x2_const(0x8040201008040201, 0);
  return Bytes(wasm_i8x16_swizzle(bits, v128_t(cells - uint8_t(kWinningCell + 8 * plane))));
}

Bytes pick(const uint8_t* table, Bytes index) {
  return Bytes(wasm_i8x16_swizzle(wasm_v128_load(table), v128_t(index)));
}

Bytes if_below_16(Bytes index) { return index; }

#include "loops.hpp"

}  // namespace

const Kernel kSimd128 = kernel_named("simd128");

}  // namespace sieve
