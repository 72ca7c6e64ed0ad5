#pragma once

#include "gabarito/shower.h"
#include "library/input/field.h"
#include "problems/shower/lib/phrases.h"
#include "problems/shower/limits.h"

namespace gabarito::shower {

constexpr Field kStudents{say::shower::kStudentCount, 1, kMaxStudents};
constexpr Field kJoy{say::shower::kJoy, 0, kMaxJoy};

// Throws InputError unless the entry is 0.
void check_diagonal(Number entry);
// Throws InputError unless this is a matrix within the limits.
void check(const Joy& joy);

}  // namespace gabarito::shower
