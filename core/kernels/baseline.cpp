// For any processor: 16-byte vectors, which the compiler lowers to whatever there is.
#include "kernel.hpp"
#include "load.hpp"

namespace sieve {
namespace {

using Bytes = uint8_t __attribute__((vector_size(16)));
constexpr size_t kMostByPairs = 16;

Lanes lanes_of(Bytes mask) {
  const Bytes bits = mask & Bytes{1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const auto sum_of_eight = [&](int from) {
    return load<uint64_t>(reinterpret_cast<const char*>(&bits) + from) * 0x0101010101010101 >> 56;
  };
  return sum_of_eight(0) | sum_of_eight(8) << 8;
}

Bytes one_hot(Bytes cells) {
  Bytes bit = (cells & 1) + 1;
  bit = (cells & 2) != 0 ? bit << 2 : bit;
  return (cells & 4) != 0 ? bit << 4 : bit;
}

#include "planes.hpp"

#include "loops.hpp"

}  // namespace

const Kernel kBaseline{"baseline", score, restrict, next_above};

}  // namespace sieve
