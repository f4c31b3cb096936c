// For any processor: 16-byte vectors, which the compiler lowers to whatever there is.
#include "kernel.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(16)));

Lanes lanes_of(Bytes mask) {
  using Halves = uint64_t __attribute__((vector_size(16)));
  const Halves sums = (Halves(mask) & 0x8040201008040201) * 0x0101010101010101 >> 56;
  return sums[0] | sums[1] << 8;
}

Bytes capped_sum(Bytes a, Bytes b) { return (a + b) | Bytes(a + b < a); }

Bytes bit_count(Bytes bits) {
  bits -= (bits >> 1) & 0x55;
  bits = (bits & 0x33) + ((bits >> 2) & 0x33);
  return (bits + (bits >> 4)) & 0x0f;
}

Bytes bit_for(Bytes cells, int plane) {
  Bytes bit = (cells & 1) + 1;
  bit = (cells & 2) != 0 ? bit << 2 : bit;
  bit = (cells & 4) != 0 ? bit << 4 : bit;
  return bit & Bytes((cells & 0xf8) == uint8_t(kWinningCell + 8 * plane));
}

[[gnu::noinline]] Bytes pick(const uint8_t* table, Bytes index) {
  const Bytes within = index & 15;
  Bytes entries;
  for (size_t lane = 0; lane < sizeof(Bytes); ++lane) entries[lane] = table[within[lane]];
  return entries & Bytes(index < 16);
}

Bytes if_below_16(Bytes index) { return index; }

#include "loops.hpp"

}  // namespace

const Kernel kBaseline = kernel_named("baseline");

}  // namespace sieve
