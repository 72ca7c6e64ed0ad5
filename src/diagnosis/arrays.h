// The sizes of arrays, as far as the source alone tells them.
#pragma once

#include <optional>

#include "diagnosis/evidence.h"

namespace gabarito {

// Of numbers, named constants and arithmetic on them.
std::optional<double> constant_value(const Node& expression, const Variables& variables);

// Names the largest array of a fixed size, if such arrays take more than the memory limit.
std::optional<Finding> find_huge_array(const Evidence& evidence, Finding::Kind kind);

}  // namespace gabarito
