#pragma once

#include "week/list/list.h"

namespace gabarito {

// The examples always go, and so does one test at least.
enum class TestsGiven { kAll, kHalf, kExamples };

// The list again, for students to open in the page: statements, limits, checkers, and tests with
// their answers. Nothing else is copied, so no solution is. The packages must have their keys.
// Throws UsageError.
void write_hand_out(const ProblemList& list, TestsGiven given, const AddFile& add);

}  // namespace gabarito
