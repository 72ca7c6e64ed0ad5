#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include "gabarito/options.h"

namespace gabarito {

// One thread's part in a numbered series of jobs. Each job is worked on, then committed.
// Because jobs commit in order, results and errors are those of a single thread.
class Worker {
 public:
  virtual ~Worker() = default;

  // For chores that would hold up other threads within a job. It may be called before each.
  virtual void get_ready() noexcept {}
  // Many jobs at once. It may be called for jobs beyond the last.
  virtual void work(std::size_t job) = 0;
  // One job at a time, in order. Returns whether more jobs follow.
  virtual bool commit(std::size_t job) = 0;
};

// Runs jobs 0, 1, 2... until one is the last or throws. The caller is one of the threads.
void run_pipeline(unsigned threads, const std::function<std::unique_ptr<Worker>()>& hire);

// The cores that this process may run on.
unsigned usable_cores();

// How many threads `numbers` of input deserve, if each thread needs `bytes` of its own.
unsigned threads_for(std::uint64_t numbers, std::size_t bytes, const Options& options);

}  // namespace gabarito
