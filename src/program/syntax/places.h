// Questions about a program's tree that diagnoses and edits ask.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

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

// A statement among others, as in a block or a `case`.
bool is_listed(const Node& node);
// The one statement of an `if` or a loop that has no braces.
bool is_bare_body(const Node& node);
inline bool is_statement(const Node& node) { return is_listed(node) || is_bare_body(node); }

// What an `if`, a loop or a function governs: a block, a bare body, or null.
const Node* body_of(const Node& owner);
// The statements of a block or a `case`, or a bare body alone.
Nodes statements_in(const Node& body);
// Of an `if`, a loop or a choice, without the parentheses. Null if there is none.
const Node* condition_of(const Node& owner);

// The node and all below it, in the order of the source.
Nodes all_in(const Node& node);

}  // namespace gabarito
