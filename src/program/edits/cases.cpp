// Edits that add a case which was forgotten.
#include <algorithm>
#include <map>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/literals.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Where = Change::Where;
using Costs = std::map<std::string, double>;

bool has_any(const Node& code, bool (*test)(const Node&)) {
  return std::ranges::any_of(all_in(code), [&](const Node* node) { return test(*node); });
}

bool returns_value(const Node& node) { return node.role == Role::kJump && !node.parts.empty(); }

// What a function may give in a special case.
Costs special_values(const Editor& editor, const Node& function) {
  Costs values{{"0", 0}, {"1", 0.2}, {"-1", 0.2}};
  if (real_of(editor.clues.answer)) values.emplace(editor.clues.answer, 0.6);
  if (!editor.is_typed()) values.emplace("[]", 0);
  for (const Node* node : all_in(function)) {
    if (!returns_value(*node)) continue;
    if (node->parts[0]->role == Role::kBoolean)
      return {{std::string(editor.idioms.truth), 0}, {std::string(editor.idioms.falsehood), 0}};
    if (node->parts[0]->role == Role::kString) values.emplace(node->parts[0]->text, 0.2);
  }
  return values;
}

// Of the variables in sight: an empty list, or a number at the edge of its range.
Costs special_cases(const Editor& editor, const Node& place) {
  Costs tests;
  const Node* function = place.inside(Role::kFunction);
  for (const Variable* variable : editor.variables.visible_at(place)) {
    const std::string_view name = variable->name->text;
    if (function != nullptr && !function->contains(*variable->name)) continue;
    const int rank = editor.rank(*variable->name);
    if ((rank > 0 || !editor.is_typed()) && !editor.idioms.length.empty())
      tests[written(editor.idioms.length, name) + " == 0"] = rank > 0 ? 0 : 0.2;
    for (const char* edge : {"== 0", "== 1", "< 0"}) {
      if (rank == 0) tests[formatted("{} {}", name, edge)] = 0.4;
    }
  }
  return tests;
}

void add_early_return(Editor& editor, const Nodes& statements, const Costs& values) {
  for (const auto& [test, rarity] : special_cases(editor, *statements.front())) {
    // It goes before the first statement that has the variable.
    const auto user = std::ranges::find_if(statements, [&, &test = test](const Node* statement) {
      return std::ranges::any_of(all_in(*statement), [&](const Node* node) {
        return editor.variables.of(*node) != nullptr &&
               mentions(bare_code(test, editor.syntax.grammar()), {formatted(" {} ", node->text)});
      });
    });
    for (const auto& [value, cost] : user == statements.end() ? Costs{} : values) {
      const std::string code =
          written(editor.idioms.guarded, test, editor.statement("return " + value));
      editor.offer_about(test, {{*user, code, Where::kBefore}}, slip::kSpecialCase, **user,
                         2.3 + rarity + cost);
    }
  }
}

void replace_empty_results(Editor& editor, const Node& function, const Costs& values) {
  for (const Node* node : all_in(function)) {
    const bool gives_none =
        node->text == "pass" ? node->role == Role::kAction
                             : returns_value(*node) &&
                                   is_one_of(node->parts[0]->text, "None null () [] False false");
    for (const auto& [value, cost] : gives_none ? values : Costs{})
      editor.offer({{node, editor.statement("return " + value)}}, slip::kWrongResult, *node,
                   1.6 + cost);
  }
}

void add_last_return(Editor& editor, const Node& function, const Node& last, Costs results) {
  const Node* type = function.child("type");
  if (last.role == Role::kJump || (type != nullptr && type->text == "void")) return;
  for (const Variable& variable : editor.variables.all()) {
    if (variable.scope != &function && variable.scope != body_of(function)) continue;
    results.emplace(variable.name->text, 0);
    if (variable.rank > 0 && !editor.idioms.length.empty())
      results.emplace(written(editor.idioms.length, variable.name->text), 0);
  }
  for (const auto& [value, cost] : results) {
    editor.offer({{&last, editor.statement("return " + value), Where::kAfter}}, slip::kNoResult,
                 last, (has_any(function, returns_value) ? 2.25 : 1.5) + cost);
  }
}

void add_to_function(Editor& editor, const Node& function, const Nodes& statements) {
  if (function_name(function) == "main") return;
  const Costs values = special_values(editor, function);
  if (has_any(function, returns_value)) add_early_return(editor, statements, values);
  replace_empty_results(editor, function, values);
  add_last_return(editor, function, *statements.back(), values);
}

// An `if`, or the last of a chain, that prints and has no `else`.
void add_branch(Editor& editor, const Node& branch) {
  const std::string& answer = editor.clues.answer;
  const Node& last = *branch.parts.back();
  const Node* whole = &branch;
  while (whole->parent->is(Trait::kElse) || whole->parent->role == Role::kIf) whole = whole->parent;
  if (answer.empty() || last.is(Trait::kElse) ||
      (last.field == "alternative" && !editor.syntax.grammar().indents) ||
      !branch.is(Trait::kPlainIf) || !is_statement(*whole) || whole->end() != branch.end() ||
      !has_any(branch, prints))
    return;
  const std::string code =
      editor.statement(written(editor.idioms.prints_text, '"' + escaped(answer) + '"'));
  editor.offer({{whole, formatted("{}\n{}{}", unindented(editor.syntax, *whole),
                                  editor.idioms.otherwise, code)}},
               slip::kNoBranch, last.role == Role::kIf ? last : branch, 1.8);
  editor.edits.back().lines_below = int(std::ranges::count(editor.edits.back().place->text, '\n'));
}

// The one value that is printed is another in one case.
void add_exception(Editor& editor, const Node& printer) {
  const Clues& clues = editor.clues;
  const Nodes values = values_printed_by(printer);
  if (values.size() != 1 || editor.rank(*values[0]) != 0 || !real_of(clues.answer)) return;
  Costs tests = special_cases(editor, printer);
  if (real_of(clues.output)) tests[formatted("{} == {}", operand(*values[0]), clues.output)] = 0.3;
  for (const auto& [test, rarity] : tests) {
    const std::string code = written(editor.idioms.choice, test, clues.answer, operand(*values[0]));
    editor.offer_about(test, {{values[0], "(" + code + ")"}}, slip::kSpecialCase, printer,
                       3 + rarity);
  }
}

// After a branch has printed the answer, the program goes on.
void add_stop(Editor& editor, const Node& last) {
  if (last.role == Role::kAction && has_any(last, prints))
    editor.offer({{&last, editor.statement(std::string(editor.idioms.stop)), Where::kAfter}},
                 slip::kNoStop, last, 2.5);
}

void add_printing(Editor& editor, const Nodes& statements) {
  const Node& last = *statements.back();
  for (const Variable* variable : editor.variables.visible_at(*all_in(last).back())) {
    if (editor.rank(*variable->name) != 0 || variable->scope->role == Role::kLoop) continue;
    const std::string code =
        editor.statement(written(editor.idioms.prints_number, variable->name->text));
    editor.offer({{&last, code, last.role == Role::kJump ? Where::kBefore : Where::kAfter}},
                 slip::kNeverPrints, last, 1.5);
  }
}

}  // namespace

void add_cases(Editor& editor, const Node& node) {
  if (node.role == Role::kIf) add_branch(editor, node);
  if (prints(node)) {
    const Node* whole = &node;
    while (whole->role == Role::kBinary && whole->parent->role == Role::kBinary)
      whole = whole->parent;
    add_exception(editor, *whole);
  }
  const Node& owner = *node.parent;
  if (owner.parent == nullptr && node.next() == nullptr && is_listed(node) && !editor.is_typed() &&
      editor.clues.printed_nothing)
    add_printing(editor, {&node});
  const Nodes statements =
      node.role == Role::kBlock || is_bare_body(node) ? statements_in(node) : Nodes{};
  if (statements.empty()) return;
  if (owner.role == Role::kIf) add_stop(editor, *statements.back());
  if (owner.role != Role::kFunction) return;
  add_to_function(editor, owner, statements);
  if (editor.clues.printed_nothing) add_printing(editor, statements);
}

}  // namespace gabarito
