// Edits that put another value in the place of one.
#include <charconv>
#include <optional>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

constexpr int kFewest = 2;  // the range of the small constants that are tried
constexpr int kMost = 7;

bool is_index(const Node& node) {
  const Node* outer = node.inside(Role::kSubscript);
  return outer != nullptr && &index(*outer) == &node;
}

// Whether the value is an index or in a loop's head, where off-by-one errors are common.
bool counts_places(const Editor& editor, const Node& node) {
  const Node* loop = node.inside(Role::kLoop);
  const Node* call = node.parent->role == Role::kArguments ? node.parent->parent : nullptr;
  return is_index(node) || (loop != nullptr && !body_of(*loop)->contains(node)) ||
         (call != nullptr && is_one_of(callee(*call).text, editor.idioms.counting_calls)) ||
         node.parent->is(Trait::kSlice);
}

// The whole of what is stored, returned or passed on.
bool is_whole(const Node& node) {
  const Role outer = node.parent->role;
  return node.field == "value" || (outer == Role::kAssignment && node.field == "right") ||
         outer == Role::kJump || outer == Role::kArguments || outer == Role::kList ||
         outer == Role::kChoice;
}

void edit_small_number(Editor& editor, const Node& node, long long number, const Rule& slip) {
  if (number < 2 && is_comparison(*node.parent) && node.parent->children[0]->text.ends_with("% 2"))
    editor.replace(node, std::to_string(1 - number), slip::kNegation, 1.1);
  // A name for 0, 1 or 2 mostly stands for a state, whose number does not matter.
  const double cost = node.is(Trait::kMacroBody) && number < 3 ? 2.6 : 1.2;
  for (const long long near : {number - 1, number + 1})
    editor.replace(node, std::to_string(near), counts_places(editor, node) ? slip::kOffByOne : slip,
                   cost + (near < 0 ? 0.6 : 0));
  for (int small = 1; small <= kMost; ++small)
    editor.replace(node, std::to_string(small), slip, number > 1 ? 2.5 : 3.6);
  for (const Variable* variable : editor.visible(node, 0)) {
    if (editor.can_stand_for(*variable, node))
      editor.replace(node, std::string(variable->name->text), slip::kFixedValue, 3.7);
  }
}

void edit_number(Editor& editor, const Node& node) {
  long long number = 0;
  const char* const end = node.text.data() + node.text.size();
  const bool plain = std::from_chars(node.text.data(), end, number).ptr == end;
  if (!plain && node.role != Role::kNumber) return;
  if (node.field == "size")
    return editor.replace(node, std::to_string(number + 1), slip::kOffByOne, number > 50 ? 5 : 2.4);
  const bool starts = (is_whole(node) || node.role == Role::kUnary) && !counts_places(editor, node);
  const Rule& slip = starts && !node.is(Trait::kMacroBody) && node.inside(Role::kLoop) == nullptr
                         ? slip::kFirstValue
                         : slip::kConstant;
  editor.replace(node, "0", slip, starts && !node.is(Trait::kMacroBody) ? 1.8 : 2.4);
  if (starts && (!plain || number <= 1 || number > 50)) {
    for (const long long far : {-1'000'000'000, 1'000'000'000})
      editor.replace(node, std::to_string(far), slip::kFirstValue, far < 0 ? 1.9 : 2.6);
  }
  if (plain && std::abs(number) <= 50) edit_small_number(editor, node, number, slip);
}

// One that the rank does not tell of: of the same type, or of any where there are none.
void edit_any_name(Editor& editor, const Node& node, const Variable& variable) {
  for (const Variable* other : editor.variables.visible_at(node)) {
    const bool is_kin =
        !editor.is_typed() || (other->type != nullptr && variable.type != nullptr &&
                               other->type->text == variable.type->text &&
                               other->rank == variable.rank && !is_constant(*other));
    if (is_kin) editor.replace(node, std::string(other->name->text), slip::kVariable, 3);
  }
}

void edit_name(Editor& editor, const Node& node, const Variable& variable) {
  for (const Variable* other : editor.visible(node, variable.rank)) {
    if (!editor.can_stand_for(*other, node)) continue;
    const bool alike = other->name->line == variable.name->line ||
                       other->name->parent->parent->field == variable.name->parent->parent->field;
    const bool same_size = (other->name->text.size() == 1) == (node.text.size() == 1);
    editor.replace(node, std::string(other->name->text), slip::kVariable,
                   2.9 - (alike ? 0.5 : 0) - (same_size ? 0.4 : 0));
  }
  if (variable.rank > 0 || is_target(node) || node.field == "size") return;
  for (const Variable* list : editor.visible(node, 1)) {
    if (!editor.can_stand_for(*list, node)) continue;
    editor.replace(node, formatted("{}[{}]", list->name->text, node.text), slip::kPlaceOrValue,
                   is_index(node) ? 3.2 : 4.2);
  }
  for (const Node* cell : editor.cells_near(node)) {
    editor.replace(node, std::string(cell->text), slip::kPlaceOrValue,
                   index(*cell).text == node.text ? 3 : 4.8);
  }
}

// a[j][i] for a[i][j], and f(b, a) for f(a, b).
std::optional<std::string> mirrored(const Editor& editor, const Node& node) {
  Nodes pair;
  if (node.role == Role::kCall) pair = arguments(node);
  if (node.role == Role::kSubscript && indexed(node).role == Role::kSubscript)
    pair = {&index(indexed(node)), &index(node)};
  if (pair.size() != 2 || pair[0]->text == pair[1]->text) return std::nullopt;
  return changed(editor.syntax, node,
                 {{pair[0], std::string(pair[1]->text)}, {pair[1], std::string(pair[0]->text)}});
}

void add_terms(Editor& editor, const Node& node) {
  const std::string text(node.text);
  const bool is_term = node.parent->role == Role::kBinary && node.parent->children[1]->text == "+";
  if (counts_places(editor, node) || !(is_whole(node) || is_term)) return;
  if (const auto twin = mirrored(editor, node))
    editor.replace(node, text + " + " + *twin, slip::kMissingTerm, 2.3);
  if (node.role != Role::kName) editor.replace(node, "2 * " + operand(node), slip::kFactor, 3.1);
  editor.replace(node, written(editor.idioms.greater, operand(node), "0"), slip::kNoFloor, 4.6);
  if (node.parent->role != Role::kArguments && node.role == Role::kBinary) {
    Nodes terms = editor.cells_near(node);
    for (const Variable* variable : editor.visible(node, 0)) {
      if (editor.can_stand_for(*variable, node)) terms.push_back(variable->name);
    }
    for (const Node* term : terms)
      editor.replace(node, formatted("{} + {}", text, term->text), slip::kMissingTerm, 4);
  }
  if (node.role == Role::kCall || !(is_term || node.role == Role::kBinary)) return;
  for (int cap = kFewest; cap <= kMost; ++cap) {
    editor.replace(node, written(editor.idioms.lesser, operand(node), std::to_string(cap)),
                   slip::kNoCap, node.role == Role::kName ? 3.3 : 4.1);
  }
}

void edit_amount(Editor& editor, const Node& node) {
  const std::string text = node.role == Role::kChoice ? operand(node) : std::string(node.text);
  const double cost = counts_places(editor, node) ? 1.5 : 3;
  for (const auto* step : {" + 1", " - 1"})
    editor.replace(node, text + step, slip::kOffByOne,
                   cost + (node.role == Role::kBinary ? 0.3 : 0));
  add_terms(editor, node);
  if (node.role == Role::kSubscript)
    editor.replace(node, std::string(index(node).text), slip::kPlaceOrValue, 3.2);
  if (node.role == Role::kCall && is_one_of(callee(node).text, "max min abs")) {
    for (const Node* argument : arguments(node))
      editor.replace(node, operand(*argument), slip::kExtraTerm, 2.8);
  }
  if (!is_whole(node) && !counts_places(editor, node)) return;
  for (int small = 0; small <= kMost; ++small) {
    const bool likely =
        small == 0 || (node.role == Role::kCall && node.inside(Role::kLoop) == nullptr);
    editor.replace(node, std::to_string(small), slip::kShouldBeFixed, likely ? 3.4 : 5);
  }
}

void edit_assignment(Editor& editor, const Node& node) {
  const Node& target = *node.children.front();
  const Node& value = *node.children.back();
  if (editor.rank(target) != 0 || editor.rank(value) != 0 || value.role == Role::kNumber) return;
  for (const auto& [idiom, cost] :
       {std::pair{editor.idioms.greater, 2}, {editor.idioms.lesser, 3}}) {
    editor.offer({{node.children[1], "="}, {&value, written(idiom, target.text, operand(value))}},
                 slip::kForgetsBest, node, cost);
  }
}

}  // namespace

void edit_values(Editor& editor, const Node& node) {
  const Variable* variable = editor.variables.of(node);
  if ((variable != nullptr && variable->name == &node) || node.parent->is(Trait::kTypeArguments))
    return;
  if (node.role == Role::kAssignment) edit_assignment(editor, node);
  if (node.is(Trait::kMacroBody)) edit_number(editor, node);
  if (variable != nullptr) edit_any_name(editor, node, *variable);
  const int rank = editor.rank(node);
  if (rank < 0) return;
  if (variable != nullptr) edit_name(editor, node, *variable);
  if (rank > 0 || is_target(node)) return;
  if (node.role == Role::kNumber) {
    if (node.parent->children[0]->text != "-") edit_number(editor, node);
  } else if (node.role == Role::kUnary && node.parts[0]->role == Role::kNumber) {
    edit_number(editor, node);
  } else {
    edit_amount(editor, node);
  }
}

}  // namespace gabarito
