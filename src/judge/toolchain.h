#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "process/run.h"

// Each builds a source in `folder` and returns the command that runs it. They throw CompileError.
namespace gabarito {

using Words = std::vector<std::string>;

Words build_native(const std::string& compiler, const std::string& standard,
                   const std::filesystem::path& source, const std::filesystem::path& folder);
Words build_python(const std::filesystem::path& source, const std::filesystem::path& folder);
Words build_java(const std::filesystem::path& source, const Limits& limits,
                 const std::filesystem::path& folder);

// Throws ResourceError if it is not installed.
std::string find_tool(const std::string& name);
// `command` starts with the tool's name.
Outcome run_tool(Words command, const std::filesystem::path& folder);
// Throws CompileError with the tool's words.
Outcome require_success(Outcome outcome);

}  // namespace gabarito
