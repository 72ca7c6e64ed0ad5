#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "host/process/confinement.h"

namespace gabarito {

// How to start a program.
struct ProcessSetup {
  std::vector<std::string> arguments;  // the first is the executable's path; no shell sees them
  std::filesystem::path folder = ".";
  std::map<std::string, std::optional<std::string>> environment;  // set, or removed
  std::uint64_t stack = 0;                                        // in bytes; 0 leaves it as it is
  std::optional<Confinement> confinement;  // with none, it has the user's own rights
};

// Its input, output and errors, and one on which our own helpers inside it write notes.
using Streams = std::array<int, 4>;
constexpr Streams kStreamNumbers{0, 1, 2, 99};

// The child leads a session of its own. Throws ResourceError if it cannot be started, so that our
// own failure never looks like the program's. A confined one needs a Supervisor.
pid_t start(const ProcessSetup& setup, const Streams& streams);

}  // namespace gabarito
