#pragma once

#include <optional>
#include <string>

#include "diagnosis/crash.h"
#include "diagnosis/evidence.h"

namespace gabarito {

// What stopped the program on the failing input. Where the judged run does not say, a checked
// build is run on it. A runner that has no such build gives nothing.
std::optional<Crash> crash_on_failure(const Evidence& evidence);

struct HiddenCrash {
  std::string test;
  Crash crash;
};

// Checks an accepted C or C++ program on a few tests, for no longer than its verdict took.
std::optional<HiddenCrash> crash_on_passed_tests(const Evidence& evidence);

}  // namespace gabarito
