#pragma once

#include <chrono>
#include <functional>
#include <mutex>

#include "gabarito/options.h"
#include "problems/shower/lib/phrases.h"

namespace gabarito::shower {

// Long work asks this now and then, and gives up on a yes.
using Stop = std::function<bool()>;

class Deadline {
 public:
  explicit Deadline(const Options& options) : options_(options) {}

  // Also reports how much of the time has gone.
  bool passed() const {
    const std::scoped_lock lock(reporting_);
    const double spent = (std::chrono::steady_clock::now() - start_) / options_.time_limit;
    if (options_.on_progress) options_.on_progress(say::shower::kSearching(), spent);
    return !(spent < 1);
  }

 private:
  const Options& options_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  mutable std::mutex reporting_;
};

}  // namespace gabarito::shower
