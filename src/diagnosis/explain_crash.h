#pragma once

#include <optional>

#include "diagnosis/crash.h"
#include "diagnosis/evidence.h"

namespace gabarito {

// In the student's terms. Nothing where the stack or the memory ran out only under the checks.
std::optional<Finding> explain_crash(const Evidence& evidence, const Crash& crash);

}  // namespace gabarito
