// Questions about a program's tree that diagnoses and edits ask.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "program/syntax/syntax.h"

namespace gabarito {

Nodes nodes_where(const Syntax& syntax, const std::function<bool(const Node&)>& test);
// Those of which some part is on that line.
Nodes on_line(const Syntax& syntax, int line, Role role);
// `names` have a space between them.
Nodes calls_of(const Syntax& syntax, std::string_view names);
const Node* function_named(const Syntax& syntax, std::string_view name);
// The words and marks, in order.
Nodes tokens(const Syntax& syntax);
// The innermost node at a line and a byte of it, both from 1. Null if there is no such place.
const Node* node_at(const Syntax& syntax, int line, int column);

// The line that they are all on, if there are any.
std::optional<int> common_line(const Nodes& nodes);

inline bool reads(const Node& node) { return node.is(Trait::kReads); }
inline bool prints(const Node& node) { return node.is(Trait::kPrints); }

}  // namespace gabarito
