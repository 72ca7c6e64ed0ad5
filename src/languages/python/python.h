#pragma once

#include "program/language.h"

namespace gabarito::python {

const ProgrammingLanguage& language();

Toolchain toolchain();
Messages messages();
Idioms idioms();
std::optional<Crash> read_crash(const Outcome& outcome);
Meanings crashes();

}  // namespace gabarito::python
