// Which kernels this processor can run.
#pragma once

#include <vector>

#include "../system.hpp"
#include "kernel.hpp"

namespace sieve {

// The fastest comes first.
inline std::vector<const Kernel*> runnable_kernels() {
  std::vector<const Kernel*> kernels;
#if defined(__x86_64__)
  static const WideVectors wide = wide_vectors();
  if (wide.avx512) kernels.push_back(&kAvx512);
  if (wide.avx2) kernels.push_back(&kAvx2);
#elif defined(__aarch64__)
  kernels.push_back(&kNeon);
#elif defined(__wasm_simd128__)
  kernels.push_back(&kSimd128);
#endif
  kernels.push_back(&kBaseline);
  return kernels;
}

}  // namespace sieve
