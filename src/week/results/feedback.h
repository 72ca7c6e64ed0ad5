#pragma once

#include "week/marking/gradebook.h"

namespace gabarito {

// A page for each student, with that student's own reports. In a zip, Moodle takes them as
// feedback files, for each student whose number it is known by.
void write_feedback(const Gradebook& book, Language language, const AddFile& add);

}  // namespace gabarito
