#pragma once

#include "program/language.h"

namespace gabarito::c {

const ProgrammingLanguage& language();

Toolchain toolchain();
Messages messages();
Idioms idioms();
std::optional<Crash> read_crash(const Outcome& outcome);
Meanings crashes();

// What C++ builds on.
BuiltProgram build_with(BuildFolder& folder, const std::string& compiler,
                        const std::string& standard, const std::string& source);
// An unknown name that the program has elsewhere, or that the compiler knows the header of.
std::optional<Cause> known_elsewhere(const Message& error);
std::optional<Cause> missing_header(const Message& error);

}  // namespace gabarito::c
