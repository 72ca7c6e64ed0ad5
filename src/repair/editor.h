#pragma once

#include <string>
#include <vector>

#include "repair/change.h"
#include "syntax/variables.h"
#include "text/phrase.h"

namespace gabarito {

// The undoing of one slip.
struct Edit {
  Changes changes;
  Phrase slip;        // its kind, with a blank for the code
  const Node* place;  // the code to point at
  // From 1, for what a teacher would try first, to about 5, for what seldom is the cause.
  double cost;
  bool large_only = false;  // no small input shows it
};

// Every edit worth trying, each once. It knows languages and their traps, and no problem.
std::vector<Edit> all_edits(const Syntax& syntax, const Variables& variables);

// What the proposers of edits share.
struct Editor {
  const Syntax& syntax;
  const Variables& variables;
  std::vector<Edit> edits;

  void offer(Changes changes, const Phrase& slip, const Node& place, double cost);
  // Adds parentheses if the place needs them.
  void replace(const Node& node, const std::string& text, const Phrase& slip, double cost);

  bool in(Dialect dialect) const { return syntax.dialect() == dialect; }
  bool in_c() const { return in(Dialect::kC) || in(Dialect::kCpp); }
  bool is_typed() const { return in_c() || in(Dialect::kJava); }
  // Whether the compiler would take this variable, or a cell of it, in the place of that value.
  bool can_stand_for(const Variable& variable, const Node& value) const;
  // 0 for a number, 1 for a list of them, and so on; -1 for anything else.
  int rank(const Node& expression) const;
  std::vector<const Variable*> visible(const Node& place, int rank) const;
  // Whether every name in `code` means the same at `place`.
  bool fits(const Node& code, const Node& place) const;
  // The different numbers that the enclosing function takes from arrays, and could take here.
  Nodes cells_near(const Node& place) const;

  // Code in the program's language.
  std::string statement(const std::string& code) const;
  std::string guarded(const std::string& condition, const std::string& statement) const;
  std::string filled(std::string_view list, std::string_view value) const;
  std::string extreme(std::string_view which, const std::string& a, const std::string& b) const;
};

// The node's text, in parentheses if it has an operator.
std::string operand(const Node& node);
// Whether the expression is stored into, or read into.
bool is_target(const Node& expression);

void edit_operators(Editor& editor, const Node& node);
void edit_values(Editor& editor, const Node& node);
void edit_orders(Editor& editor, const Node& node);
void edit_statements(Editor& editor, const Node& node);
void add_statements(Editor& editor, const Node& node);
void edit_declarations(Editor& editor, const Variable& variable);
void edit_traps(Editor& editor, const Node& node);
void edit_output(Editor& editor);
// A slip is often made more than once: gives like edits joined, in twos and all together.
std::vector<Edit> repeated_edits(const std::vector<Edit>& edits);

}  // namespace gabarito
