// Which kernels this processor can run.
#pragma once

#include <vector>

#include "kernel.hpp"

namespace sieve {

// The fastest comes first.
inline std::vector<const Kernel*> runnable_kernels() {
  std::vector<const Kernel*> kernels;
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
      __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512bitalg"))
    kernels.push_back(&kAvx512);
  if (__builtin_cpu_supports("avx2")) kernels.push_back(&kAvx2);
#elif defined(__aarch64__)
  kernels.push_back(&kNeon);
#endif
  kernels.push_back(&kBaseline);
  return kernels;
}

}  // namespace sieve
