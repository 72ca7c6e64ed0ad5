#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace gabarito {

class Syntax;

// What the problem and the failing runs suggest for an edit. Any of it may be empty.
struct Clues {
  using Texts = std::vector<std::string>;

  // Of the smallest failure, if they are short.
  std::string output;
  std::string answer;
  bool printed_nothing = false;
  bool overflows = false;  // a check saw it, or the numbers are large enough

  // How the answers are written.
  std::vector<std::pair<std::string, std::string>> rewordings;  // from the program's text to theirs
  Texts missing;                                                // from the output
  std::optional<std::size_t> decimals;
  std::optional<std::size_t> width;  // with zeros in front

  // Numbers and words.
  Texts of_statement;
  Texts of_answers;
  Texts of_input;  // the failing one

  std::vector<const Syntax*> right_programs;
};

}  // namespace gabarito
