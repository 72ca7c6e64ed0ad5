#pragma once

#include "syntax/variables.h"

namespace gabarito {

// The first thing in a program that may start a process, or write or remove a file. Null if there
// is none. It errs towards finding one, but is no defence against a program that hides them.
const Node* find_outside_effect(const Syntax& syntax, const Variables& variables);

}  // namespace gabarito
