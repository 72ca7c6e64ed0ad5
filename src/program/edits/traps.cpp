// Slips that have a shape of their own.
#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

// for (i = a; i < b; i++), numbered from another start or run backwards.
void edit_counting(Editor& editor, const Node& loop) {
  const Node* test = condition_of(loop);
  const Node* step = body_of(loop)->previous();
  if (test == nullptr || test->role != Role::kBinary || step->role != Role::kUpdate) return;
  const Node* first = loop.parts.front();
  while ((first->role == Role::kDeclaration || first->role == Role::kAction) &&
         !first->parts.empty())
    first = first->parts.back();
  if (first == test || first->children.size() != 3) return;
  const Node& start = *first->children[2];
  const Node& sign = *test->children[1];
  const Node& bound = *test->children[2];
  const std::string_view name = test->children[0]->text;
  if (start.text == "0" && sign.text == "<")
    editor.offer({{&start, "1"}, {&sign, "<="}}, slip::kNumbering, loop, 1.6);
  if (start.text == "1" && sign.text == "<=")
    editor.offer({{&start, "0"}, {&sign, "<"}}, slip::kNumbering, loop, 1.6);
  const bool rises = sign.text.starts_with('<');
  const auto* const last_step = rises ? " - 1" : " + 1";
  editor.offer({{&start, formatted("{}{}", bound.text, sign.text.size() == 1 ? last_step : "")},
                {test, formatted("{} {} {}", name, rises ? ">=" : "<=", start.text)},
                {step, formatted("{}{}", name, rises ? "--" : "++")}},
               slip::kDirection, loop, 2.4);
}

// A list that is stored, or passed on, is the same list under another name.
void copy_list(Editor& editor, const Node& list) {
  const bool handed_on = list.field == "right" || list.parent->role == Role::kArguments ||
                         (list.field == "value" && list.parent->role != Role::kSubscript);
  if (!handed_on || editor.idioms.copy.empty() || list.parent->role == Role::kBinary) return;
  for (const auto& [copy, rank] :
       {std::pair{editor.idioms.copy, 1}, {editor.idioms.deep_copy, 2}}) {
    if (editor.is_typed() && editor.rank(list) != rank) continue;
    editor.replace(list, written(copy, list.text), slip::kAlias,
                   editor.rank(list) > 0 && list.parent->role != Role::kLoop ? 1.7 : 2.6);
  }
}

bool is_character(const Editor& editor, const Node& value) {
  if (value.role == Role::kCall) return is_one_of(callee(value).text, "charAt getchar");
  const Variable* variable = editor.variables.of(base(value));
  if (variable == nullptr || variable->type == nullptr) return false;
  if (value.role == Role::kSubscript && variable->type->text.ends_with("string")) return true;
  const std::string reading = formatted("{}=getchar(", value.text);
  return editor.rank(value) == 0 &&
         (variable->type->text == "char" ||
          mentions(replaced(editor.syntax.source(), " ", ""), {reading}));
}

// A character that is added up, or compared with a number, as if it were its digit.
void edit_digits(Editor& editor, const Node& operation) {
  const Node& left = *operation.children.front();
  const Node& right = *operation.children.back();
  if (is_comparison(operation)) {
    if (right.role == Role::kNumber && right.text.size() == 1 && is_character(editor, left))
      editor.offer({{&right, formatted("'{}'", right.text)}}, slip::kDigitCode, operation, 1);
  } else if (is_one_of(operation.children[1]->text, "+ += *")) {
    for (const Node* side : {&left, &right}) {
      if (!is_target(*side) && is_character(editor, *side))
        editor.offer({{side, formatted("({} - '0')", side->text)}}, slip::kDigitCode, operation, 1);
    }
  }
}

// Pairs are compared by their first parts, if at all.
void compare_parts(Editor& editor, const Node& comparison) {
  const Node& left = *comparison.children.front();
  const Node& right = *comparison.children.back();
  if (!editor.is_stored(left) || !editor.is_stored(right)) return;
  for (const int part : {1, 0}) {
    const Change one{&left, formatted("{}[{}]", left.text, part)};
    const Change other{&right, formatted("{}[{}]", right.text, part)};
    editor.offer({one, other}, slip::kWholeForPart, comparison, 2.6 - 0.6 * part);
    for (const Change& alone : {one, other})
      editor.offer({alone}, slip::kWholeForPart, comparison, 3.2 - 0.6 * part);
  }
}

void edit_particulars(Editor& editor, const Node& node) {
  const bool is_variable = editor.is_stored(node) && node.role != Role::kMember;
  if (node.role == Role::kAssignment && !is_statement(*node.parent) &&
      node.children[1]->text == "=" && node.parent->role != Role::kLoop)
    editor.replace(*node.children[1], "==", slip::kAssignsOrCompares, 0.9);
  if (is_variable && editor.rank(node) >= (editor.is_typed() ? 1 : 0)) copy_list(editor, node);
  if (!editor.is_typed() && is_variable && editor.rank(node) == 0 && !is_target(node))
    editor.replace(node, written(editor.idioms.as_number, node.text), slip::kStillText, 2.9);
  if ((node.role != Role::kBinary && node.role != Role::kAssignment) || node.children.size() != 3)
    return;
  if (editor.is_typed()) edit_digits(editor, node);
  if (!editor.is_typed() && is_comparison(node)) compare_parts(editor, node);
}

// A statement that only works out a value.
void keep_result(Editor& editor, const Node& statement) {
  if (statement.role != Role::kAction || statement.parts.size() != 1) return;
  const Node& value = *statement.parts[0];
  const Node* owner = nullptr;
  if (value.role == Role::kBinary && editor.rank(value) == 0) owner = value.parts[0];
  if (value.role == Role::kCall && is_one_of(callee(value).text, editor.idioms.pure_calls)) {
    owner = editor.is_stored(*value.parts[0]) ? &base(*value.parts[0]) : nullptr;
    if (owner == nullptr && !arguments(value).empty()) owner = arguments(value)[0];
  }
  if (owner != nullptr && editor.is_stored(*owner))
    editor.offer_about(std::string(owner->text),
                       {{&value, formatted("{} = {}", owner->text, value.text)}},
                       slip::kUnusedResult, value, 0.8);
}

// `a = b` and then `b = a`.
void swap_at_once(Editor& editor, const Node& statement) {
  const Node* next = statement.next();
  if (next == nullptr || statement.role != Role::kAction || next->role != Role::kAction ||
      next->parts.empty() || statement.parts.empty())
    return;
  const auto back = rewritten(*statement.parts[0], "$a = $b", "$b = $a");
  if (!back || replaced(*back, " ", "") != replaced(next->parts[0]->text, " ", "")) return;
  editor.offer(
      {{&statement, *rewritten(*statement.parts[0], "$a = $b", editor.idioms.swap)}, {next, ""}},
      slip::kLostSwap, statement, 1);
}

void edit_returns(Editor& editor, const Node& statement) {
  const Node* function = statement.inside(Role::kFunction);
  if (function == nullptr) return;
  const Node* type = function->child("type");
  const bool gives_nothing = type != nullptr && type->text == "void";
  if (statement.role == Role::kJump && statement.parts.empty() &&
      statement.inside(Role::kLoop) != nullptr)
    editor.replace(*statement.children[0], "continue", slip::kJump, 2.2);
  const Node* call =
      statement.role == Role::kAction && !statement.parts.empty() ? statement.parts[0] : &statement;
  if (!gives_nothing && call->role == Role::kCall && function_name(*function) == callee(*call).text)
    editor.replace(statement, formatted("return {}", statement.text), slip::kLostResult, 2);
  if (!editor.is_typed() && call->role == Role::kCall && prints(*call) &&
      arguments(*call).size() == 1)
    editor.offer(
        {{&statement, editor.statement(formatted("return {}", arguments(*call)[0]->text))}},
        slip::kPrintsResult, *call, 1.6);
}

}  // namespace

void edit_traps(Editor& editor, const Node& node) {
  if (node.role == Role::kMark) return;
  for (const auto& [pattern, replacement, slip, cost] : editor.idioms.traps) {
    if (node.children.size() < 2) break;
    if (const auto code = rewritten(node, pattern, replacement))
      editor.offer({{&node, *code}}, slip, node, cost);
  }
  if (node.is(Trait::kFor)) edit_counting(editor, node);
  if (editor.idioms.edit_node != nullptr) editor.idioms.edit_node(editor, node);
  if (is_statement(node)) {
    edit_returns(editor, node);
    keep_result(editor, node);
    swap_at_once(editor, node);
  }
  edit_particulars(editor, node);
}

}  // namespace gabarito
