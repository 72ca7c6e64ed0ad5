#include "library/system/pipeline.h"

#include <pthread.h>
#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

#include "library/system/memory.h"

namespace gabarito {
namespace {

class Pipeline {
 public:
  void serve(Worker& worker) {
    while (!finished_) {
      worker.get_ready();
      const std::size_t job = next_job_++;
      std::exception_ptr error;
      try {
        worker.work(job);
      } catch (...) {
        error = std::current_exception();  // held back: an earlier job may fail too
      }
      await_turn(job);
      if (!finished_) commit(worker, job, error);
      pass_turn();
    }
  }

  void rethrow() const {
    if (error_) std::rethrow_exception(error_);
  }

 private:
  void commit(Worker& worker, std::size_t job, const std::exception_ptr& error) {
    try {
      if (error) std::rethrow_exception(error);
      finished_ = !worker.commit(job);
    } catch (...) {
      error_ = std::current_exception();
      finished_ = true;
    }
  }

  // The turn nearly always comes sooner than a sleeping thread could be woken.
  void await_turn(std::size_t job) {
    constexpr int kPatience = 1000;
    for (int tries = 0; tries < kPatience; ++tries) {
      if (turn_ == job) return;
      std::this_thread::yield();
    }
    std::unique_lock lock(turning_);
    turned_.wait(lock, [&] { return turn_ == job; });
  }

  void pass_turn() {
    const std::scoped_lock lock(turning_);
    ++turn_;
    turned_.notify_all();
  }

  std::atomic<std::size_t> next_job_ = 0;
  std::mutex turning_;
  std::condition_variable turned_;
  std::atomic<std::size_t> turn_ = 0;
  std::atomic<bool> finished_ = false;
  std::exception_ptr error_;
};

std::uint64_t limit_on(decltype(RLIMIT_AS) resource) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  return limit.rlim_cur;
}

// Each helper reserves a stack and a heap of its own. Little of them is touched, but all counts
// under `ulimit -v`, so they get only what is left once the data has its share.
std::uint64_t affordable_helpers(const Options& options) {
  constexpr std::uint64_t kHeap = 128 * kMegabyte;
  const std::uint64_t stack = limit_on(RLIMIT_STACK) == RLIM_INFINITY ? 0 : limit_on(RLIMIT_STACK);
  const std::uint64_t space = std::min(limit_on(RLIMIT_AS), limit_on(RLIMIT_DATA));
  return space > options.memory ? (space - options.memory) / (stack + kHeap) : 0;
}

// A new thread often starts on its parent's core, and a run is over before the scheduler has
// parted them. So it is sent elsewhere once, and then set free.
void send_elsewhere(std::jthread& thread) {
  cpu_set_t usable;
  if (::sched_getaffinity(0, sizeof usable, &usable) != 0) return;
  cpu_set_t others = usable;
  CPU_CLR(::sched_getcpu(), &others);
  ::pthread_setaffinity_np(thread.native_handle(), sizeof others, &others);
  ::pthread_setaffinity_np(thread.native_handle(), sizeof usable, &usable);
}

}  // namespace

void run_pipeline(unsigned threads, const std::function<std::unique_ptr<Worker>()>& hire) {
  std::vector<std::unique_ptr<Worker>> workers(threads);
  std::ranges::generate(workers, hire);

  Pipeline pipeline;
  std::vector<std::jthread> helpers;
  try {
    for (unsigned i = 1; i < threads; ++i) {
      send_elsewhere(helpers.emplace_back([&, i] { pipeline.serve(*workers[i]); }));
    }
  } catch (const std::system_error&) {
    // The threads that did start take every job between them.
  }
  pipeline.serve(*workers[0]);
  helpers.clear();
  pipeline.rethrow();
}

unsigned usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

unsigned threads_for(std::uint64_t numbers, std::size_t bytes, const Options& options) {
  constexpr std::uint64_t kNumbersPerThread = 600'000;  // a contest's 10^6 stay on one thread
  const std::uint64_t useful = std::min(numbers / kNumbersPerThread, options.memory / 4 / bytes);
  if (useful <= 1) return 1;
  const std::uint64_t wanted = options.threads > 0 ? options.threads : usable_cores();
  return std::min({useful, wanted, 1 + affordable_helpers(options)});
}

}  // namespace gabarito
