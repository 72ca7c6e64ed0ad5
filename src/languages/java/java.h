#pragma once

#include "program/language.h"

namespace gabarito::java {

const ProgrammingLanguage& language();

Toolchain toolchain();
Messages messages();

}  // namespace gabarito::java
