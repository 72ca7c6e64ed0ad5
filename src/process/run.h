#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "process/descendants.h"

// Runs a program under limits. This is no sandbox: the program has the user's own rights.
namespace gabarito {

struct Launch {
  std::vector<std::string> arguments;  // the first is the executable's path; no shell sees them
  std::filesystem::path folder = ".";
  std::filesystem::path input = "/dev/null";
  std::filesystem::path temporary;  // its TMPDIR, if it must not use ours
};

struct Limits {
  double cpu_seconds;
  double wall_seconds;
  std::uint64_t memory;
};

enum class Ending { kExit, kSignal, kCpuLimit, kWallLimit, kMemoryLimit, kOutputLimit };

constexpr std::size_t kOutputLimit = std::size_t{8} << 20U;  // for each stream

struct Outcome {
  Ending ending = Ending::kExit;
  int code = 0;  // the exit status or the signal
  Usage usage;
  std::string out;
  std::string err;

  bool succeeded() const { return ending == Ending::kExit && code == 0; }
};

// Nothing that the program started outlives the call. Throws ResourceError if it cannot be
// started, so that our own failure never looks like the program's.
Outcome run(const Launch& launch, const Limits& limits);

}  // namespace gabarito
