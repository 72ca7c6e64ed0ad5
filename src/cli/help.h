#pragma once

#include <span>
#include <string>

#include "cli/command.h"
#include "problem/authoring/problem.h"

namespace gabarito {

// `self` stands for the program with no command.
std::string program_help(const Command& self, std::span<const Command> commands, Problems problems,
                         Language language);
std::string command_help(const Command& command, Problems problems, Language language);

}  // namespace gabarito
