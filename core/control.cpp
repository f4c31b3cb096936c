#include "control.hpp"

#include <pthread.h>

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <new>

namespace sieve {
namespace {

constexpr std::chrono::milliseconds kTickEvery{50};
constexpr size_t kStackPage = 1 << 16, kStackBase = 1 << 20, kStackPerLevel = 4 << 10;

// Like std::thread, which cannot set the size of its stack.
class Thread {
 public:
  Thread(size_t stack, std::function<void()> body) : body_(std::move(body)) {
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, stack / kStackPage * kStackPage);
    const auto start = [](void* self) -> void* {
      return static_cast<Thread*>(self)->body_(), nullptr;
    };
    const int failed = pthread_create(&handle_, &settings, start, this);
    pthread_attr_destroy(&settings);
    if (failed) throw std::bad_alloc();
  }
  Thread(const Thread&) = delete;
  ~Thread() { pthread_join(handle_, nullptr); }

 private:
  std::function<void()> body_;
  pthread_t handle_;
};

}  // namespace

Control::Control(int threads, double seconds, std::function<void(size_t, size_t)> tick)
    : threads(std::max(threads, 1)),
      alone_(threads == 0),
      next_tick_(Clock::now() + kTickEvery),
      tick_(std::move(tick)) {
  const std::chrono::duration<double> allowed(std::min(seconds, 1e9));
  deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(allowed);
}

void Control::run(size_t count, const std::function<void(size_t, int)>& task, size_t depth) {
  if (Clock::now() >= deadline_) stopped_ = true;
  check();
  if (!alone_) return run_on_threads(count, task, depth);
  for (size_t index = 0; index < count; ++index) check(), task(index, 0);
}

void Control::keep_time() {
  const Clock::time_point now = Clock::now();
  if (now >= deadline_) stopped_ = true;
  if (now < next_tick_) return;
  if (tick_) tick_(done, total);
  next_tick_ = Clock::now() + kTickEvery;
}

void Control::run_on_threads(size_t count, const std::function<void(size_t, int)>& task,
                             size_t depth) {
  const size_t wanted = std::min<size_t>(threads, count);
  std::atomic<size_t> next{0};
  std::mutex mutex;
  std::condition_variable changed;
  size_t finished = 0;
  std::exception_ptr failure;
  const auto guarded = [&](auto&& action) {
    try {
      action();
    } catch (const Stopped&) {
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!failure) failure = std::current_exception();
      stopped_ = true;
    }
  };
  const auto work = [&](int thread) {
    guarded([&] {
      for (size_t index; (index = next++) < count;) check(), task(index, thread);
    });
    const std::lock_guard lock(mutex);
    ++finished;
    changed.notify_one();
  };
  const auto all_finish_before = [&](Clock::time_point time) {
    std::unique_lock lock(mutex);
    return changed.wait_until(lock, time, [&] { return finished == wanted; });
  };

  std::deque<Thread> workers;
  guarded([&] {
    for (int thread = 0; size_t(thread) < wanted; ++thread)
      workers.emplace_back(kStackBase + depth * kStackPerLevel, [&, thread] { work(thread); });
    while (!stopped_ && !all_finish_before(std::min(next_tick_, deadline_))) keep_time();
  });
  workers.clear();
  if (failure) std::rethrow_exception(failure);
  check();
}

}  // namespace sieve
