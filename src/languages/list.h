#pragma once

#include <string_view>
#include <vector>

#include "program/language.h"

namespace gabarito {

const std::vector<const ProgrammingLanguage*>& all_languages();

// By the extension: as it is written, or else in any letter case. Null if there is none.
const ProgrammingLanguage* language_of(std::string_view file_name);

// That of a program that is given as a command: it has no source, and any language's tracebacks.
const ProgrammingLanguage& unknown_language();

// That of a problem's part which is a script or a binary. A script named `build` beside it is run
// first, as in an ICPC package.
const ProgrammingLanguage& executable_language();

// Such as "C, C++ or Python", and ".c, .cpp or .py".
Text language_names();
Text language_extensions();

}  // namespace gabarito
