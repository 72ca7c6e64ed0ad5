#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "library/text/search.h"
#include "support/files.h"

namespace gabarito::test {

// From tests/rules. Each starts with "== RULE EXTENSION ARGUMENTS…", and is two programs in one:
// where it has «this¦that», the one with "this" sets the rule off, and the other does not.
struct Example {
  std::string rule;
  std::string file;
  std::string arguments;
  std::string wrong;
  std::string right;
};

inline void PrintTo(const Example& example, std::ostream* out) { *out << example.rule; }

inline std::vector<Example> examples_in(const std::string& name) {
  std::vector<Example> examples;
  const std::string text =
      replaced(contents(in_repository("tests/rules/" + name)), "\n== ", "\n\x01");
  for (std::string_view part : split(std::string_view(text).substr(text.find('\x01')), "\x01")) {
    const std::string_view heading = part.substr(0, part.find('\n'));
    const auto words = split(heading, " ");
    Example example{std::string(words[0]), "a." + std::string(words[1]),
                    std::string(heading.substr(words[0].size() + 1 + words[1].size()))};
    const std::string body =
        replaced(replaced(part.substr(heading.size() + 1), "«", "\x01<"), "¦", "\x01>");
    const std::string marked = "=" + replaced(body, "»", "\x01=");
    for (const std::string_view piece : split(marked, "\x01")) {
      if (piece[0] != '>') example.wrong += piece.substr(1);
      if (piece[0] != '<') example.right += piece.substr(1);
    }
    examples.push_back(example);
  }
  return examples;
}

}  // namespace gabarito::test
