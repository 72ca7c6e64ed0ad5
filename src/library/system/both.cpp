#include "library/system/both.h"

#include <algorithm>

#include "library/system/pipeline.h"

namespace gabarito {

void run_both(unsigned threads, const std::function<void()>& first,
              const std::function<void()>& second) {
  struct Either : Worker {
    Either(const std::function<void()>& first, const std::function<void()>& second)
        : first(first), second(second) {}

    void work(std::size_t job) override {
      if (job == 0) first();
      if (job == 1) second();
    }
    bool commit(std::size_t job) override { return job == 0; }

    const std::function<void()>& first;
    const std::function<void()>& second;
  };
  run_pipeline(std::min(threads, 2U), [&] { return std::make_unique<Either>(first, second); });
}

}  // namespace gabarito
