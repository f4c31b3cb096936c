// All that differs between Linux, macOS, Windows and a browser.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace sieve {

#if defined(__EMSCRIPTEN__)
constexpr bool kHasThreads = false;
#else
constexpr bool kHasThreads = true;
#endif

// Like std::thread, which cannot set the size of its stack. It is joined when it is destroyed.
class Thread {
 public:
  Thread(size_t stack, std::function<void()> body);
  Thread(const Thread&) = delete;
  ~Thread();

 private:
  std::function<void()> body_;
  uintptr_t handle_;
};

// Memory that starts on a cache line, in huge pages where the system has them, or else null.
uint8_t* allocate_pages(size_t bytes);
void free_pages(uint8_t* pages, size_t bytes);

// The x86 instructions that the processor has, and whose registers the system saves.
struct WideVectors {
  bool avx2 = false;
  bool avx512 = false;  // With BW, VL, VBMI and BITALG.
};
WideVectors wide_vectors();

}  // namespace sieve
