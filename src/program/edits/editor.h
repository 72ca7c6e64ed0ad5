#pragma once

#include <string>
#include <vector>

#include "program/edits/change.h"
#include "program/edits/clues.h"
#include "program/edits/idioms.h"
#include "program/language.h"
#include "program/syntax/variables.h"

namespace gabarito {

// The undoing of one slip.
struct Edit {
  Changes changes;
  Rule slip;          // its kind, with a blank for the code
  const Node* place;  // the code to point at
  // From 1, for what a teacher would try first, to about 5, for what seldom is the cause.
  double cost;
  bool large_only = false;  // no small input shows it
  bool at_once = false;     // the clues call for it, so it needs no trial
  bool is_secret = false;   // its code is someone else's
  std::string detail;       // for a second blank
  int lines_below = 0;      // the place's first line, where what is added goes after its last

  int line() const { return place->line + lines_below; }
};

// Every edit worth trying, each once. It knows no problem.
std::vector<Edit> all_edits(const Syntax& syntax, const Variables& variables,
                            const Clues& clues = {});

// Those that add a test to a condition, so that it holds more often or less. They are too many to
// try on every condition.
std::vector<Edit> added_clauses(const Syntax& syntax, const Variables& variables,
                                const Clues& clues, const Node& condition, bool widens);

// The whole source, with any library that the changes need.
std::string mended(const Syntax& syntax, const Changes& changes);

// What the proposers of edits share.
struct Editor {
  const Syntax& syntax;
  const Variables& variables;
  const Clues& clues;
  const Idioms& idioms = syntax.language().idioms;
  std::vector<Edit> edits;

  void offer(Changes changes, const Rule& slip, const Node& place, double cost);
  void offer_at_once(Changes changes, const Rule& slip, const Node& place, double cost);
  void offer_about(std::string detail, Changes changes, const Rule& slip, const Node& place,
                   double cost);
  void offer_for_large(const Node& node, const std::string& text, const Rule& slip,
                       const Node& place, double cost);
  // Adds parentheses if the place needs them.
  void replace(const Node& node, const std::string& text, const Rule& slip, double cost);

  bool is_typed() const { return syntax.grammar().is_typed; }
  // Whether assigning to a name is what declares it.
  bool declares_by_use() const { return syntax.grammar().scopes == Grammar::Scopes::kFunctions; }
  // Whether it is a variable, or a cell or a field of one.
  bool is_stored(const Node& value) const { return variables.of(base(value)) != nullptr; }
  // Whether the compiler would take this variable, or a cell of it, in the place of that value.
  bool can_stand_for(const Variable& variable, const Node& value) const;
  // 0 for a number, 1 for a list of them, and so on; -1 for anything else.
  int rank(const Node& expression) const;
  std::vector<const Variable*> visible(const Node& place, int rank) const;
  // Whether every name in `code` means the same at `place`.
  bool fits(const Node& code, const Node& place) const;
  // The different numbers that the enclosing function takes from arrays, and could take here.
  Nodes cells_near(const Node& place) const;

  std::string statement(const std::string& code) const { return code + std::string(idioms.end); }
};

// The node's text, in parentheses if it has an operator.
std::string operand(const Node& node);
// Whether the expression is stored into, or read into.
bool is_target(const Node& expression);
bool is_comparison(const Node& node);
// Imports, macros and the branches that the preprocessor picks are left alone.
bool is_open(const Node& node);
// What stands between its declaration and its name, or else the name.
const Node& declarator_of(const Variable& variable);

void edit_operators(Editor& editor, const Node& node);
void edit_conditions(Editor& editor, const Node& node);
void edit_values(Editor& editor, const Node& node);
void edit_orders(Editor& editor, const Node& node);
void edit_statements(Editor& editor, const Node& node);
void add_statements(Editor& editor, const Node& node);
void edit_declarations(Editor& editor, const Variable& variable);
void edit_traps(Editor& editor, const Node& node);
void edit_constants(Editor& editor, const Node& node);
void add_remainder(Editor& editor, const Node& node);
void edit_strings(Editor& editor, const Node& node);
void add_cases(Editor& editor, const Node& node);
void edit_output(Editor& editor);
void edit_types(Editor& editor);
// A product or a shift of ints, made wide by a 1 that is.
void widen_operation(Editor& editor, const Node& binary, std::string_view wide_one);
void borrow_expressions(Editor& editor);
// A slip is often made more than once: gives like edits joined, in twos and all together.
std::vector<Edit> repeated_edits(const std::vector<Edit>& edits);

}  // namespace gabarito
