#pragma once

#include "program/language.h"

namespace gabarito::cpp {

const ProgrammingLanguage& language();

Messages messages();

}  // namespace gabarito::cpp
