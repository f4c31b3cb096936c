// For WebAssembly.
#include <wasm_simd128.h>

#include "kernel.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(16)));
constexpr size_t kMostByPairs = 20;

Lanes lanes_of(Bytes mask) { return wasm_i8x16_bitmask(v128_t(mask)); }

Bytes bit_count(Bytes bits) { return Bytes(wasm_i8x16_popcnt(v128_t(bits))); }

// An index past the table gives zero.
Bytes bit_for(Bytes cells, int plane) {
  const v128_t bits = wasm_u64x2_const(0x8040201008040201, 0);
  return Bytes(wasm_i8x16_swizzle(bits, v128_t(cells - uint8_t(kWinningCell + 8 * plane))));
}

#include "loops.hpp"

}  // namespace

const Kernel kSimd128{"simd128", score, restrict, next_above, suspects};

}  // namespace sieve
