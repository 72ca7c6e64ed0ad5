#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "gabarito/text.h"
#include "process/run.h"

namespace gabarito {

// Someone's program, ready to run.
struct Program {
  Launch launch;
  Limits limits;       // with its language's allowance
  std::string source;  // empty for a command
};

struct CompileError {
  Text words;
};

// Builds a C, C++, Python or Java source in `folder`. Throws CompileError.
Program compile(const std::filesystem::path& source, const Limits& limits,
                const std::filesystem::path& folder);

Program from_command(std::vector<std::string> command, const Limits& limits);

}  // namespace gabarito
