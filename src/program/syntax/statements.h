#pragma once

#include <vector>

#include "program/syntax/syntax.h"

namespace gabarito {

// A statement among others, as in a block or a `case`.
bool is_listed(const Node& node);
// The one statement of an `if` or a loop that has no braces.
bool is_bare_body(const Node& node);
inline bool is_statement(const Node& node) { return is_listed(node) || is_bare_body(node); }

// What an `if`, a loop or a function governs: a block, a bare body, or null.
const Node* body_of(const Node& owner);
// The statements of a block or a `case`, or a bare body alone.
Nodes statements_in(const Node& body);
// Of an `if` or a loop, without the parentheses. Null if there is none.
const Node* condition_of(const Node& owner);

// The node and all below it, in the order of the source.
Nodes all_in(const Node& node);

}  // namespace gabarito
