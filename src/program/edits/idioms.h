// What the edits need to know of a language.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "program/cause.h"

namespace gabarito {

struct Editor;
struct Node;
struct Variable;

// A slip that has a shape of its own (see `rewritten`). For costs, see Edit.
struct Trap {
  std::string_view pattern;
  std::string_view replacement;
  Rule slip;
  double cost;
};

// Words that are mistaken for each other.
struct Confusion {
  std::string_view words;
  Rule slip;
  double cost;
};

struct Idioms {
  // Code, with {} for its parts. An empty one is a thing that the language has no use for.
  std::string_view end = ";";
  std::string_view guarded = "if ({}) {}";
  std::string_view otherwise = "else ";
  std::string_view otherwise_before_if = "else ";
  std::string_view negation = "!";
  std::string_view both = "&&";
  std::string_view either = "||";
  std::string_view greater = "Math.max({}, {})";
  std::string_view lesser = "Math.min({}, {})";
  std::string_view filled;  // a list, with a value
  std::string_view as_number;
  std::string_view copy;
  std::string_view deep_copy;
  std::string_view wide_type;
  std::string_view wide_blank;               // for one in a format, where that differs
  std::string_view choice = "{} ? {} : {}";  // a test, and two values
  std::string_view truth = "true";
  std::string_view falsehood = "false";
  std::string_view length = "{}.length";
  std::string_view absolute = "Math.abs({})";
  std::string_view quotient = "{} / {}";  // of whole numbers
  std::string_view swap;                  // of $a and $b, as a pattern
  std::string_view stop;                  // ends the program
  std::string_view prints_text;           // on a line of its own
  std::string_view prints_number;
  std::string_view prints_space;
  // What stands for a value that is printed.
  std::string_view with_decimals;  // and how many
  std::string_view padded;         // and to what width
  std::string_view spaced;

  // Names, with a space between them.
  std::string_view number_types;
  std::string_view other_types;  // that may hold numbers, but are no lists of them
  std::string_view numeric_calls;
  std::string_view counting_calls;    // whose arguments are positions
  std::string_view prompting_calls;   // that print before they read
  std::string_view allocating_calls;  // for a runtime that does not say where its memory went
  std::string_view sleeping_calls;
  std::string_view pure_calls;  // that give a new value, and change nothing

  // A word that an edit may bring in, signs that the source has its library, and the line for that.
  std::vector<std::array<std::string_view, 3>> libraries;
  // Calls that read an int, and those for a wide type and for a real.
  std::vector<std::array<std::string_view, 3>> readers;

  bool zeroes_globals = false;
  // Whether a number of any type may stand where this one does.
  bool (*converts)(const Node& value) = nullptr;

  std::vector<Trap> traps;
  std::vector<Confusion> confusions;
  // What a backtracking search does, and what takes it back.
  std::vector<std::pair<std::string_view, std::string_view>> undoings;
  // Its edits that no pattern can say.
  void (*edit_node)(Editor& editor, const Node& node) = nullptr;
  void (*edit_variable)(Editor& editor, const Variable& variable) = nullptr;
  // Statements that give a list a fresh start.
  std::vector<std::string> (*resets)(const Variable& list) = nullptr;
};

// One of those pieces of code, with its parts filled in.
template <class... Parts>
std::string written(std::string_view idiom, const Parts&... parts) {
  return vformatted(idiom, fmt::make_format_args(parts...));
}

}  // namespace gabarito
