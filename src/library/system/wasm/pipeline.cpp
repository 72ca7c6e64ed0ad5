// A page on a plain static host has no shared memory, and so no threads.
#include "library/system/pipeline.h"

namespace gabarito {

void run_pipeline(unsigned /*threads*/, const std::function<std::unique_ptr<Worker>()>& hire) {
  const auto worker = hire();
  std::size_t job = 0;
  do {
    worker->work(job);
  } while (worker->commit(job++));
}

unsigned usable_cores() { return 1; }

unsigned threads_for(std::uint64_t /*numbers*/, std::size_t /*bytes*/, const Options& /*options*/) {
  return 1;
}

}  // namespace gabarito
