// Explanations that several languages put in their tables (message.h).
#pragma once

#include "program/messages/message.h"

namespace gabarito {

// Of slips in how the program is written.
std::optional<Cause> unmatched_bracket(const Message& error);
std::optional<Cause> missing_semicolon(const Message& error);
std::optional<Cause> commas_in_for(const Message& error);
// Such as `elif`, or `&&` where the word is `and`. Each habit is as bare_code writes it.
struct Habit {
  std::string_view code;
  std::string_view word;
  std::string_view meant;
};
std::optional<Cause> foreign_word(const Message& error, const std::vector<Habit>& habits);
std::optional<Cause> foreign_keyword(const Message& error);

// Of an unknown name, which is the first blank.
std::optional<Cause> no_such_member(const Message& error);
std::optional<Cause> out_of_scope(const Message& error);
std::optional<Cause> like_another(const Message& error);
std::optional<Cause> misnamed_main(const Message& error);
// The token `main` that is outside every brace, or null.
const Node* outermost_main(const Syntax& syntax);

// The largest array of a fixed size, if such arrays take more than the memory limit.
std::optional<Cause> huge_array(const Message& message);
// Of numbers, named constants and arithmetic on them.
std::optional<double> constant_value(const Node& expression, const Variables& variables);

// Of a crash on an index out of range: which, in which array, and how much room that has. It names
// only what the report and the tree leave in no doubt. Any blanks are the index and the room.
std::optional<Cause> bad_index(const Message& message);

}  // namespace gabarito
