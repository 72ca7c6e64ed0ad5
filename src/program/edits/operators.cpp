// Edits of operators, of words that are mistaken for each other, and of conditions.
#include <map>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

bool is_comparison(const Node& node) {
  return node.role == Role::kBinary && is_one_of(node.children[1]->text, "< <= > >= == != === !==");
}

void confuse(Editor& editor, const Node& word) {
  const Node& parent = *word.parent;
  const bool is_operator = parent.role == Role::kBinary || parent.role == Role::kAssignment ||
                           parent.role == Role::kUpdate || parent.role == Role::kJump ||
                           (parent.role == Role::kIf && parent.child("alternative") == nullptr);
  if (word.role == Role::kMark ? !is_operator : editor.variables.of(word) != nullptr) return;
  const bool computes = parent.role == Role::kBinary || parent.role == Role::kAssignment;
  if (computes && editor.is_typed() && is_one_of(word.text, "+ - * / % = += -=") &&
      editor.rank(*parent.children[0]) != 0)
    return;
  if (is_one_of(word.text, "if break") && parent.inside(Role::kLoop) == nullptr) return;
  for (const auto& [words, slip, cost] : editor.idioms.confusions) {
    if (!is_one_of(word.text, words)) continue;
    for (const std::string_view other : split(words, " ")) {
      editor.replace(word, std::string(other), slip, cost);
    }
  }
}

void reshape(Editor& editor, const Node& binary) {
  const Node& left = *binary.children[0];
  const Node& right = *binary.children[2];
  const std::string_view sign = binary.children[1]->text;
  if (is_comparison(binary) && left.role != Role::kBinary && right.role != Role::kBinary) return;
  const bool is_logical = is_one_of(sign, "&& || and or");
  if (!is_comparison(binary)) {
    editor.offer({{&binary, std::string(left.text)}}, slip::kExtraTerm, binary,
                 right.text == "1" ? 1.4 : 2.4);
    if (editor.is_typed() && !is_logical && editor.rank(binary) != 0 && !is_one_of(sign, "& | ^"))
      return;
    editor.offer({{&binary, std::string(right.text)}}, slip::kExtraTerm, binary, 2.6);
  }
  // The two ways to put parentheses into a x b y c.
  const auto regroup = [&](const Node& first, const Node& last) {
    const bool mixes_kinds = is_logical
                                 ? !is_one_of(first.parent->children[1]->text, "&& || and or") ||
                                       !is_one_of(last.parent->children[1]->text, "&& || and or")
                                 : is_comparison(binary);
    if (mixes_kinds) return;
    editor.offer({{&first, "(", Change::Where::kBefore}, {&last, ")", Change::Where::kAfter}},
                 slip::kPrecedence, binary, 2.1);
  };
  if (right.role == Role::kBinary && right.children[1]->text != sign)
    regroup(left, *right.children[0]);
  for (const Node* inner = &left; inner->role == Role::kBinary; inner = inner->children[0]) {
    if (inner->children[1]->text != sign) regroup(*inner->children[2], right);
    const Node& term = *inner->children[2];
    if (term.role == Role::kBinary && term.children[1]->text != sign)
      regroup(*term.children[2], right);
  }
}

// Tests that a condition may lack: one like those that it has, or a value against 0.
std::map<std::string, double> missing_tests(const Editor& editor, const Node& condition) {
  std::map<std::string, double> tests;
  const auto numbers = editor.visible(condition, 0);
  for (const Node* cell : editor.cells_near(condition)) {
    for (const auto* sign : {"!=", "==", ">="}) tests[formatted("{} {} 0", cell->text, sign)] = 4.2;
  }
  for (const Node* test : all_in(condition)) {
    if (!is_comparison(*test)) continue;
    for (const Node* side : test->parts) {
      Nodes others = editor.cells_near(condition);
      for (const Variable* number : numbers) others.push_back(number->name);
      if (!is_one_of(test->children[1]->text, "== != === !==") || editor.rank(*side) != 0)
        others.clear();
      for (const Node* other : others) {
        tests[changed(editor.syntax, *test, {{side, std::string(other->text)}})] =
            other->role == side->role ? 2.2 : 4.4;
      }
    }
  }
  return tests;
}

void edit_condition(Editor& editor, const Node& condition) {
  const std::string text(condition.text);
  if (condition.role == Role::kUnary) {
    editor.replace(condition, std::string(condition.parts[0]->text), slip::kNegation, 2);
  } else if (!is_comparison(condition) && condition.role != Role::kAssignment) {
    editor.replace(condition, std::string(editor.idioms.negation) + operand(condition),
                   slip::kNegation, 2.4);
  }
  const std::string_view both = editor.idioms.both;
  const std::string_view either = editor.idioms.either;
  const bool is_either = condition.role == Role::kBinary && condition.children[1]->text == either;
  for (const auto& [test, cost] : missing_tests(editor, condition)) {
    const bool widens = is_either || (mentions(test, {"=="}) && !mentions(test, {"!="}));
    editor.offer({{&condition, formatted("{} {} {}", text, widens ? either : both, test)}},
                 slip::kMissingTest, condition, cost);
  }
}

}  // namespace

void edit_operators(Editor& editor, const Node& node) {
  if (node.children.empty()) confuse(editor, node);
  if (node.role == Role::kBinary && node.children.size() == 3) reshape(editor, node);
  const Node* condition = node.role == Role::kIf ? condition_of(node) : nullptr;
  if (condition != nullptr) edit_condition(editor, *condition);
}

}  // namespace gabarito
