// Edits of a whole condition.
#include <algorithm>
#include <map>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/literals.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Costs = std::map<std::string, double>;

void keep(Costs& costs, const std::string& text, double cost) {
  double& known = costs.try_emplace(text, cost).first->second;
  known = std::min(known, cost);
}

// What a constant that is tested for may have for company.
Words peers_of(const Editor& editor, const Node& constant) {
  if (constant.role == Role::kNumber) return {"0", "1"};
  Words peers;
  const bool is_char =
      editor.is_typed() && (constant.text.starts_with('\'') || constant.text == "EOF");
  if (is_char) peers = {"'\\n'", "' '", "'\\0'"};
  if (is_char && !editor.idioms.wide_blank.empty()) peers.emplace_back("EOF");
  if (constant.role != Role::kString) return peers;
  for (const std::string& word : editor.clues.of_input) {
    const bool is_letter = constant.text.size() == 3;
    for (std::size_t at = 0; at < (is_letter ? word.size() : 1) && peers.size() < 12; ++at)
      peers.push_back(formatted("{0}{1}{0}", constant.text.back(),
                                escaped(is_letter ? word.substr(at, 1) : word)));
  }
  return peers;
}

// After `(c = getchar()) != EOF`, the next test is on `c`.
const Node& tested_by(const Node& test) {
  const Node& side = *test.parts.front();
  const bool assigns = side.role == Role::kParentheses && side.parts[0]->role == Role::kAssignment;
  return assigns ? *side.parts[0]->parts[0] : side;
}

// Tests like those that it has, and values against 0.
Costs like_tests(const Editor& editor, const Node& condition) {
  Costs tests;
  Nodes others = editor.cells_near(condition);
  for (const Node* cell : others) {
    for (const auto* sign : {"!=", "==", ">="})
      keep(tests, formatted("{} {} 0", cell->text, sign), 4.2);
  }
  for (const Variable* number : editor.visible(condition, 0)) others.push_back(number->name);
  for (const Node* test : all_in(condition)) {
    if (!is_comparison(*test) || !is_one_of(test->children[1]->text, "== != === !==")) continue;
    for (const Node* side : test->parts) {
      for (const Node* other : editor.rank(*side) == 0 ? others : Nodes{}) {
        keep(tests, changed(editor.syntax, *test, {{side, std::string(other->text)}}),
             other->role == side->role ? 2.2 : 4.4);
      }
    }
    for (const std::string& peer : peers_of(editor, *test->parts.back()))
      keep(tests, formatted("{} {} {}", tested_by(*test).text, test->children[1]->text, peer), 2.1);
  }
  return tests;
}

// With the numbers that a new test may be about, the cheaper for being in the condition already.
Costs subjects_near(const Editor& editor, const Node& condition) {
  Costs subjects;
  for (const Variable* variable : editor.variables.visible_at(condition)) {
    const std::string name(variable->name->text);
    const double cost =
        mentions(bare_code(condition.text, editor.syntax.grammar()), {" " + name + " "}) ? 0 : 0.4;
    const bool is_text = variable->type != nullptr && mentions(variable->type->text, {"tring"});
    if (editor.rank(*variable->name) == 0) subjects[name] = cost;
    if ((variable->rank > 0 || is_text) && !editor.idioms.length.empty())
      subjects[written(editor.idioms.length, name)] = cost;
  }
  for (const Node* cell : editor.cells_near(condition)) subjects.emplace(cell->text, 0.5);
  for (const Node* node : all_in(condition)) {
    if (node != &condition && is_comparison(*node->parent) && editor.rank(*node) == 0 &&
        node->role != Role::kNumber)
      subjects[operand(*node)] = 0;
  }
  return subjects;
}

// The constants that they may be compared with.
Costs bounds_near(const Editor& editor, const Node& condition) {
  Costs bounds{{"0", 0}, {"1", 0.1}, {"2", 0.6}};
  for (const auto& [numbers, cost] :
       {std::pair(&editor.clues.of_statement, 0.7), {&editor.clues.of_input, 1.3}}) {
    for (const std::string& number : *numbers) {
      if (real_of(number)) keep(bounds, number, cost);
    }
  }
  for (const Node* node : all_in(condition)) {
    if (node->role == Role::kNumber) keep(bounds, std::string(node->text), 0.3);
  }
  return bounds;
}

Costs new_tests(const Editor& editor, const Node& condition) {
  const Costs subjects = subjects_near(editor, condition);
  const Costs bounds = bounds_near(editor, condition);
  Costs tests;
  for (const auto& [subject, cost] : subjects) {
    for (const char* sign : {"==", "!=", "<", ">", "<=", ">="}) {
      for (const auto& [bound, more] : bounds)
        keep(tests, formatted("{} {} {}", subject, sign, bound), 2.5 + cost + more);
      for (const auto& [other, more] : subjects) {
        if (subject < other)
          keep(tests, formatted("{} {} {}", subject, sign, other), 2.8 + cost + more);
      }
    }
    for (const auto& [bound, more] : bounds) {
      for (const char* sign : {"==", "!="}) {
        if (real_of(bound) > 1 && more < 1 && !mentions(bound, {"."}))
          keep(tests, formatted("{} % {} {} 0", subject, bound, sign), 2.8 + cost + more);
      }
    }
  }
  return tests;
}

// A new test may have to come first, to keep the old from an empty list or a zero.
void add_clause(Editor& editor, const Node& condition, const std::string& test, bool widens,
                bool comes_first, double cost) {
  const std::string_view word = widens ? editor.idioms.either : editor.idioms.both;
  const bool is_looser = !widens && condition.role == Role::kBinary &&
                         condition.children[1]->text == editor.idioms.either;
  const std::string old = is_looser ? operand(condition) : std::string(condition.text);
  editor.offer({{&condition,
                 formatted("{} {} {}", comes_first ? test : old, word, comes_first ? old : test)}},
               widens ? slip::kMissingTest : slip::kLooseTest, condition, cost);
}

}  // namespace

void edit_conditions(Editor& editor, const Node& node) {
  const Node* condition = condition_of(node);
  if (condition == nullptr) return;
  if (condition->role == Role::kUnary) {
    editor.replace(*condition, std::string(condition->parts[0]->text), slip::kNegation, 2);
  } else if (!is_comparison(*condition) && condition->role != Role::kAssignment) {
    editor.replace(*condition, std::string(editor.idioms.negation) + operand(*condition),
                   slip::kNegation, 2.4);
  }
  for (const auto& [test, cost] : like_tests(editor, *condition)) {
    if (node.role != Role::kLoop || cost < 3)
      add_clause(editor, *condition, test, mentions(test, {"=="}) && !mentions(test, {"!="}), false,
                 cost);
  }
}

std::vector<Edit> added_clauses(const Syntax& syntax, const Variables& variables,
                                const Clues& clues, const Node& condition, bool widens) {
  constexpr std::size_t kMost = 300;
  Editor editor{syntax, variables, clues};
  for (const auto& [test, cost] : new_tests(editor, condition))
    add_clause(editor, condition, test, widens, !mentions(test, {"["}), cost);
  std::ranges::stable_sort(editor.edits, {}, &Edit::cost);
  editor.edits.resize(std::min(editor.edits.size(), kMost), {{}, slip::kMissingTest});
  return editor.edits;
}

}  // namespace gabarito
