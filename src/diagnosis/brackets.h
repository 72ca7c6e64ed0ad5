#pragma once

#include "syntax/syntax.h"

namespace gabarito {

// A bracket that has no partner, or null. A compiler notices that only much later, so among braces
// the indentation tells which one it is.
const Node* unmatched_bracket(const Syntax& syntax);

}  // namespace gabarito
