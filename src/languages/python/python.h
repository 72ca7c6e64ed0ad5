#pragma once

#include "program/language.h"

namespace gabarito::python {

const ProgrammingLanguage& language();

Toolchain toolchain();
Messages messages();

}  // namespace gabarito::python
