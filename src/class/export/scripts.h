// The scripts that let a contest system call a problem's parts. The second line of each says what
// it stands for, so that our own readers can take that instead (problem/formats/package_files.h).
#pragma once

#include <string>

#include "class/export/export.h"

namespace gabarito {

// One of class/export/scripts.
std::string script(std::string_view name);

// That its language wants for its file.
std::string proper_name(const Part& part);

// In ICPC's words for its usual validator.
Words flags_of(const Leeway& leeway);

// Compares as BOCA and MOJ ask. It stands alone, as BOCA demands: a checker is packed inside it,
// and is added to `folder` as well.
std::string compare_script(const Export& problem, const std::string& folder, const AddFile& add);

// A folder of an ICPC package.
void add_icpc_checker(const Checker& checker, const std::string& folder, const AddFile& add);
void add_icpc_validator(const Validator& validator, const std::string& folder, const AddFile& add);

}  // namespace gabarito
