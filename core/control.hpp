// Threads, progress and stopping: the one way in which long work is run.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

namespace sieve {

// Unwinds a search that was told to stop. Nothing is cached on the way out.
struct Stopped : std::exception {};

class Control {
 public:
  using Clock = std::chrono::steady_clock;
  using Task = std::function<void(size_t index, int thread)>;

  // `tick` is called on the calling thread about 20 times a second. If it throws, the work stops
  // and the exception goes on. Work also stops, with Stopped, after `seconds`.
  // With no threads, or on a system that has none, the calling thread does the work too, and must
  // have the stack for it.
  Control(int threads, double seconds, std::function<void(size_t done, size_t total)> tick = {});

  // Calls `task` for each index below `count`, starting them in order. The threads have stack for
  // `depth` levels of search.
  void run(size_t count, const Task& task, size_t depth = 0);

  // Whether some thread has run out of tasks.
  bool has_idle() const { return idle_.load(std::memory_order_relaxed) > 0; }
  // From within a task on `thread`: as `run`, on that thread and on any that are idle. While it
  // waits for those, the thread may be given tasks that they share in their turn.
  void share(size_t count, int thread, const Task&);

  void check() {
    if (alone_ && ++checks_ % kChecksPerLook == 0) keep_time();
    if (stopped_.load(std::memory_order_relaxed)) throw Stopped{};
  }

  const int threads;
  std::atomic<size_t> done{0}, total{0};

 private:
  static constexpr unsigned kChecksPerLook = 32;  // The clock costs as much as a small trial.

  struct Batch {
    const size_t count;
    const Task& task;
    std::atomic<size_t> next{0};
    int takers = 0;
    size_t number = 0;  // Later batches have higher ones.
  };

  void keep_time();
  void guarded(const std::function<void()>&);
  void work_on(Batch&, int thread, std::unique_lock<std::mutex>&);
  void see_through(Batch&, int thread);

  const bool alone_;
  unsigned checks_ = 0;
  Clock::time_point deadline_, next_tick_;
  std::function<void(size_t, size_t)> tick_;
  std::atomic<bool> stopped_{false};
  std::atomic<int> idle_{0};

  std::mutex mutex_;  // Guards the rest, and each batch's `takers`.
  std::condition_variable changed_;
  std::vector<Batch*> shared_;
  size_t batches_ = 0;
  std::exception_ptr failure_;
};

}  // namespace sieve
