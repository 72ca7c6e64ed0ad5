// What most languages have in common. Each starts from these, and adds its own.
#pragma once

#include "program/language.h"

namespace gabarito {

// The names that tree-sitter's grammars agree on.
Grammar usual_grammar(const TSLanguage* (*parser)());

Idioms usual_idioms();
// For a language whose statements are those of C.
Idioms idioms_with_braces();
// For one of those in which any value can stand as a condition.
std::vector<Trap> traps_of_loose_conditions();

}  // namespace gabarito
