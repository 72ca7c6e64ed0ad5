#pragma once

#include <optional>

#include "diagnosis/crash.h"
#include "diagnosis/evidence.h"

namespace gabarito {

// If the crash is of an index out of range: which, in which array, and how much room that has. It
// names only what the report and the tree leave in no doubt.
std::optional<Text> explain_index(const Evidence& evidence, const Crash& crash);

}  // namespace gabarito
