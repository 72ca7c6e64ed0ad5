// All that gabarito knows of a programming language. Each is a folder of languages/.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "program/edits/idioms.h"
#include "program/messages/message.h"
#include "program/syntax/grammar.h"
#include "program/toolchain.h"

namespace gabarito {

// How a program is prepared for the harness that makes many trials of it (causes/search/trials.h).
struct Harness {
  // Text, or a node to be written as usual.
  using Piece = std::variant<std::string, const Node*>;

  // Each variant of a script is sent whole. Those of a compiled program share one source.
  bool takes_scripts = false;
  std::string_view prefix = "gabarito_";  // of the names `probe` and `choices`
  std::string_view prelude;               // declares them
  std::string_view ignores = "(void)";    // before a value in parentheses, it makes a statement
  std::size_t most_bytes = 120'000;       // of variants in one source
  std::int64_t spare_fuel = 150'000;      // steps that a variant may take beyond the program's
  // In seconds on a usual machine, by which a search counts its work.
  double build_seconds = 0;
  double trial_seconds = 0.0002;
  double run_seconds = 0.002;
  // What stands for a node in a trial, given whether it holds variants. Nothing leaves it as it is.
  std::vector<Piece> (*rewrite)(const Node& node, bool has_choices) = nullptr;
  // The name that the file must have, if the source decides it. Empty otherwise.
  std::string (*file_name)(const Syntax& syntax) = nullptr;
};

struct ProgrammingLanguage {
  std::string_view id;
  std::string_view name;
  std::string_view extensions;  // with a space between them, the usual one first
  int time_factor = 1;
  Toolchain toolchain;  // how to build and run it
  Messages messages;    // how to read its errors and tracebacks
  Grammar grammar;
  Idioms idioms;  // how to edit it, and its traps
  Harness harness;
  std::vector<Rule> wordings;  // its own words for rules of the same ids

  const Rule& worded(const Rule& rule) const {
    const auto own = std::ranges::find(wordings, rule.id, &Rule::id);
    return own == wordings.end() ? rule : *own;
  }
};

// For a language that builds on another's tables.
template <class Item>
void append(std::vector<Item>& table, const std::vector<Item>& more) {
  table.insert(table.end(), more.begin(), more.end());
}

}  // namespace gabarito
