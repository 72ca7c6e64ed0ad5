#pragma once

#include <optional>
#include <string>

#include "cli/subject.h"

// An input of the user's own, for a problem that is not built in.
namespace gabarito {

// As its author saw it, like a test. Throws UsageError past the limit of an input.
std::string read_own_input(const Invocation& call);

// Why the problem's validators refuse it, if they do. Throws PartFault if they are at fault.
std::optional<Text> objection_to(const std::string& input, const Package& package, Runner& runner);

}  // namespace gabarito
