#pragma once

#include <vector>

#include "judge/advice.h"
#include "judge/test_run.h"

namespace gabarito {

// Faults outside the algorithm that this run shows. The source has no say.
std::vector<Advice> find_hints(const TestRun& run, Dialect dialect);

// Of an accepted output whose line breaks are not the answer's.
std::optional<Advice> find_other_lines(const TestRun& run);

}  // namespace gabarito
