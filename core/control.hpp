// Threads, progress and stopping: the one way in which long work is run.
#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <functional>

namespace sieve {

// Unwinds a search that was told to stop. Nothing is cached on the way out.
struct Stopped : std::exception {};

class Control {
 public:
  using Clock = std::chrono::steady_clock;

  // `tick` is called on the calling thread about 20 times a second. If it throws, the work stops
  // and the exception goes on. Work also stops, with Stopped, after `seconds`.
  // With no threads, the calling thread does the work too, and must have the stack for it.
  Control(int threads, double seconds, std::function<void(size_t done, size_t total)> tick = {});

  // Calls `task(index, thread)` for each index below `count`, starting them in order. The threads
  // have stack for `depth` levels of search.
  void run(size_t count, const std::function<void(size_t, int)>& task, size_t depth = 0);

  void check() {
    if (alone_ && ++checks_ % kChecksPerLook == 0) keep_time();
    if (stopped_.load(std::memory_order_relaxed)) throw Stopped{};
  }

  const int threads;
  std::atomic<size_t> done{0}, total{0};

 private:
  static constexpr unsigned kChecksPerLook = 32;  // The clock costs as much as a small trial.

  void keep_time();
  void run_on_threads(size_t count, const std::function<void(size_t, int)>& task, size_t depth);

  const bool alone_;
  unsigned checks_ = 0;
  Clock::time_point deadline_, next_tick_;
  std::function<void(size_t, size_t)> tick_;
  std::atomic<bool> stopped_{false};
};

}  // namespace sieve
