#pragma once

#include "program/language.h"

namespace gabarito::javascript {

const ProgrammingLanguage& language();

Toolchain toolchain();
Messages messages();

}  // namespace gabarito::javascript
