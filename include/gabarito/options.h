#pragma once

#include <chrono>
#include <cstddef>
#include <functional>

#include "gabarito/text.h"

namespace gabarito {

// An instruction set for the vector kernels. All of them give the same answers and errors.
// New ones go at the end, so the order says nothing of speed.
enum class Isa { kBest, kPortable, kAvx2, kAvx512, kSse4, kNeon, kWasm };

// Whether this build and this processor can run `isa`.
bool supported(Isa isa);

struct Options {
  Isa isa = Isa::kBest;
  // At most this many; 0 means one for each core. Small inputs start none.
  unsigned threads = 0;
  // In bytes.
  std::size_t memory = std::size_t{1} << 30U;
  // For the one search that can take long: a shower queue of more than 24.
  std::chrono::duration<double> time_limit = std::chrono::seconds(60);

  // Both may be called from a worker thread, one call at a time.
  std::function<void(const Text& note)> on_note;
  std::function<void(const Text& task, double fraction_done)> on_progress;
};

}  // namespace gabarito
