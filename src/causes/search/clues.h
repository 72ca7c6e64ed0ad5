#pragma once

#include "causes/sample.h"
#include "program/edits/clues.h"

namespace gabarito {

// All but the right programs, which must outlive them.
Clues clues_from(const Evidence& evidence, const Sample& sample);

}  // namespace gabarito
