// Edits of operators, and of words that are mistaken for each other.
#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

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
    // Between a letter and an order there is seldom a mix-up, and the result is nearly constant.
    const bool orders_a_letter =
        cost > 2 && is_one_of(word.text, "== !=") && parent.parts.back()->role == Role::kString;
    if (!is_one_of(word.text, words) || orders_a_letter) continue;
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

// A difference that should have no sign, a remainder that should have none, or a quotient that
// should be rounded up.
void edit_rounding(Editor& editor, const Node& binary) {
  if (editor.rank(binary) != 0) return;
  const std::string_view sign = binary.children[1]->text;
  const std::string left = operand(*binary.children[0]);
  const std::string right = operand(*binary.children[2]);
  if (sign == "-" && binary.children[2]->role != Role::kNumber)
    editor.replace(binary, written(editor.idioms.absolute, binary.text), slip::kNoAbsolute, 2.5);
  if (sign == "%" && mentions(left, {"-"}))
    editor.replace(binary, formatted("({0} % {1} + {1}) % {1}", left, right),
                   slip::kNegativeRemainder, 2);
  if (is_one_of(sign, "/ //"))
    editor.replace(binary,
                   written(editor.idioms.quotient, formatted("({} + {} - 1)", left, right), right),
                   slip::kRoundsDown, 2.4);
}

}  // namespace

void edit_operators(Editor& editor, const Node& node) {
  if (node.children.empty()) confuse(editor, node);
  if (node.role != Role::kBinary || node.children.size() != 3) return;
  reshape(editor, node);
  edit_rounding(editor, node);
}

}  // namespace gabarito
