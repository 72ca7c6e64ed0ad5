#pragma once

#include <filesystem>
#include <functional>

#include "host/process/descendants.h"
#include "host/process/start.h"
#include "program/runner.h"

namespace gabarito {

// Gives a program these streams, and returns it as our own child.
using Starter = std::function<pid_t(const Streams&)>;

// Runs a program under limits. Nothing that it started outlives the call.
Outcome run(const Starter& starter, const std::filesystem::path& input, const Limits& limits,
            Kernel kernel = Kernel::here());

Outcome run(const ProcessSetup& setup, const Limits& limits, Kernel kernel = Kernel::here());

}  // namespace gabarito
