#pragma once

#include <optional>

#include "diagnosis/evidence.h"

namespace gabarito {

// The line of a hint that a run has proved, if the run and the tree leave no doubt of it.
std::optional<int> line_of_hint(const Evidence& evidence, const Advice& hint);

// The line of the first words in the failing output, if the answer has none and they stand beside a
// number.
std::optional<int> line_of_words(const Evidence& evidence);

}  // namespace gabarito
