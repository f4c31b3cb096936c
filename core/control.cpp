#include "control.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "system.hpp"

namespace sieve {
namespace {

constexpr std::chrono::milliseconds kTickEvery{50};
constexpr size_t kStackBase = 1 << 20, kStackPerLevel = 4 << 10;

}  // namespace

Control::Control(int threads, double seconds, std::function<void(size_t, size_t)> tick)
    : threads(kHasThreads ? std::max(threads, 1) : 1),
      alone_(threads == 0 || !kHasThreads),
      next_tick_(Clock::now() + kTickEvery),
      tick_(std::move(tick)) {
  const std::chrono::duration<double> allowed(std::min(seconds, 1e9));
  deadline_ = Clock::now() + std::chrono::duration_cast<Clock::duration>(allowed);
}

void Control::run(size_t count, const Task& task, size_t depth) {
  if (Clock::now() >= deadline_) stopped_ = true;
  check();
  if (alone_) {
    for (size_t index = 0; index < count; ++index) check(), task(index, 0);
    return;
  }
  Batch batch{count, task};
  int finished = 0;
  std::condition_variable ended;
  const auto work = [&](int thread) {
    see_through(batch, thread);
    const std::lock_guard lock(mutex_);
    if (++finished == threads) ended.notify_one();
  };
  const auto all_finish_before = [&](Clock::time_point time) {
    std::unique_lock lock(mutex_);
    return ended.wait_until(lock, time, [&] { return finished == threads; });
  };
  std::deque<Thread> workers;
  guarded([&] {
    for (int thread = 0; thread < threads; ++thread)
      workers.emplace_back(kStackBase + depth * kStackPerLevel, [&, thread] { work(thread); });
    while (!stopped_ && !all_finish_before(std::min(next_tick_, deadline_))) keep_time();
  });
  workers.clear();
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  check();
}

void Control::share(size_t count, int thread, const Task& task) {
  Batch batch{count, task};
  {
    const std::lock_guard lock(mutex_);
    batch.number = ++batches_;
    shared_.push_back(&batch);
  }
  changed_.notify_all();
  see_through(batch, thread);
  check();
}

// Works on the batch, and then on later ones until the other threads have left it too.
void Control::see_through(Batch& batch, int thread) {
  std::unique_lock lock(mutex_);
  work_on(batch, thread, lock);
  while (batch.takers > 0) {
    const auto later = std::find_if(shared_.begin(), shared_.end(),
                                    [&](Batch* other) { return other->number > batch.number; });
    if (later != shared_.end())
      work_on(**later, thread, lock);
    else
      ++idle_, changed_.wait(lock), --idle_;
  }
}

void Control::work_on(Batch& batch, int thread, std::unique_lock<std::mutex>& lock) {
  ++batch.takers;
  lock.unlock();
  guarded([&] {
    for (size_t index; (index = batch.next++) < batch.count;) check(), batch.task(index, thread);
  });
  lock.lock();
  shared_.erase(std::remove(shared_.begin(), shared_.end(), &batch), shared_.end());
  if (--batch.takers == 0) changed_.notify_all();
}

// Any exception stops all the work. The first that is not a stop is kept for `run` to throw.
void Control::guarded(const std::function<void()>& action) {
  try {
    action();
  } catch (const Stopped&) {
    stopped_ = true;
  } catch (...) {
    const std::lock_guard lock(mutex_);
    if (!failure_) failure_ = std::current_exception();
    stopped_ = true;
  }
}

void Control::keep_time() {
  const Clock::time_point now = Clock::now();
  if (now >= deadline_) stopped_ = true;
  if (now < next_tick_) return;
  if (tick_) tick_(done, total);
  next_tick_ = Clock::now() + kTickEvery;
}

}  // namespace sieve
