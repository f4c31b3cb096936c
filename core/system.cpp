#include "system.hpp"

#include <new>
#include <utility>

#if defined(_WIN32)
#include <process.h>
#include <windows.h>
#else
#include <pthread.h>
#include <sys/mman.h>
#endif
#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace sieve {
namespace {

constexpr size_t kCacheLine = 64;
#if defined(__linux__)
constexpr size_t kHugePage = 2 << 20;
#else
constexpr size_t kHugePage = kCacheLine;
#endif

size_t alignment_for(size_t bytes) { return bytes >= 2 * kHugePage ? kHugePage : kCacheLine; }

}  // namespace

#if defined(_WIN32)

Thread::Thread(size_t stack, std::function<void()> body) : body_(std::move(body)) {
  const auto start = [](void* self) { return static_cast<Thread*>(self)->body_(), 0u; };
  // Without the flag, Windows would commit the whole stack at once.
  handle_ = _beginthreadex(nullptr, stack, start, this, STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
  if (!handle_) throw std::bad_alloc();
}

Thread::~Thread() {
  WaitForSingleObject(HANDLE(handle_), INFINITE);
  CloseHandle(HANDLE(handle_));
}

#else

Thread::Thread(size_t stack, std::function<void()> body) : body_(std::move(body)) {
  constexpr size_t kLargestPage = 1 << 16;  // macOS takes only whole pages.
  pthread_attr_t settings;
  pthread_attr_init(&settings);
  pthread_attr_setstacksize(&settings, stack / kLargestPage * kLargestPage);
  const auto start = [](void* self) -> void* {
    return static_cast<Thread*>(self)->body_(), nullptr;
  };
  pthread_t thread;
  const int failed = pthread_create(&thread, &settings, start, this);
  pthread_attr_destroy(&settings);
  if (failed) throw std::bad_alloc();
  handle_ = uintptr_t(thread);
}

Thread::~Thread() { pthread_join(pthread_t(handle_), nullptr); }

#endif

uint8_t* allocate_pages(size_t bytes) {
  void* pages = operator new(bytes, std::align_val_t{alignment_for(bytes)}, std::nothrow);
#if defined(__linux__)
  if (pages && alignment_for(bytes) == kHugePage) madvise(pages, bytes, MADV_HUGEPAGE);
#endif
  return static_cast<uint8_t*>(pages);
}

void free_pages(uint8_t* pages, size_t bytes) {
  operator delete(pages, std::align_val_t{alignment_for(bytes)});
}

// Not __builtin_cpu_supports, which finds nothing with the runtime that the wheels are linked to.
WideVectors wide_vectors() {
  WideVectors found;
#if defined(__x86_64__)
  constexpr unsigned kAvxRegisters = 0x06, kAvx512Registers = 0xe6;
  const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
  unsigned a, b, c, d, saved;
  if (!__get_cpuid(1, &a, &b, &c, &d) || !has(c, bit_OSXSAVE | bit_AVX)) return found;
  if (!__get_cpuid_count(7, 0, &a, &b, &c, &d)) return found;
  asm volatile("xgetbv" : "=a"(saved), "=d"(d) : "c"(0));
  found.avx2 = has(saved, kAvxRegisters) && has(b, bit_AVX2);
  found.avx512 = has(saved, kAvx512Registers) &&
                 has(b, bit_AVX512F | bit_AVX512BW | bit_AVX512VL) &&
                 has(c, bit_AVX512VBMI | bit_AVX512BITALG);
#endif
  return found;
}

}  // namespace sieve
