// A probe is a call that a trial's program makes as it goes. It burns fuel, so that an endless loop
// ends, and tells where the program has been.
#pragma once

#include <optional>
#include <string>

#include "program/edits/change.h"
#include "program/language.h"

namespace gabarito {

constexpr std::size_t kMostProbes = 1U << 15U;  // as in every harness

inline const Harness& harness_of(const Syntax& syntax) { return syntax.language().harness; }

// Each node has a number for each Change::Where.
std::size_t probe_number(const Syntax& syntax, const Node& node, Change::Where where);
const Node& probed_node(const Syntax& syntax, std::size_t number);
bool can_be_probed(const Syntax& syntax);

// Expressions: the call, and what it returns, which is the choice made for that probe or 0.
std::string probe_call(const Syntax& syntax, std::size_t number);
std::string probe_choice(const Syntax& syntax, std::size_t number);

// A script, with a probe before every statement.
std::string with_probes(const Syntax& syntax);
// Any code, with one in every loop and function. None if it does not parse.
std::optional<std::string> with_fuel(std::string code, const ProgrammingLanguage& language);

}  // namespace gabarito
