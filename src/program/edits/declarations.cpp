// Edits of how a variable is declared: its first value, its type, its room and its reach.
#include <algorithm>
#include <charconv>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

void give_first_value(Editor& editor, const Variable& variable, const Node& declarator) {
  const bool zeroed = editor.idioms.zeroes_globals && declarator.inside(Role::kFunction) == nullptr;
  const bool is_array =
      variable.rank > 0 && declarator.is(Trait::kAddsIndex) && !variable.sizes.empty();
  if (variable.value != nullptr || declarator.parent->role != Role::kDeclaration || zeroed ||
      (variable.rank > 0 && !is_array))
    return;
  editor.offer({{&declarator, is_array ? " = {0}" : " = 0", Change::Where::kAfter}},
               slip::kUninitialised, declarator, 1);
}

void make_room(Editor& editor, const Variable& variable, const Node& declarator) {
  for (const Node* size : variable.sizes) {
    const Variable* constant = editor.variables.of(*size);
    const Node& number =
        constant != nullptr && constant->value != nullptr ? *constant->value : *size;
    long long room = 0;
    std::from_chars(number.text.data(), number.text.data() + number.text.size(), room);
    if (room < 10) continue;
    const Node& place = &number == size ? declarator : *number.parent;
    double cost = 1;
    for (const long long more : {10 * room + 10, 100 * room + 10, 1000 * room + 10}) {
      if (more < 20'000'000)
        editor.offer_for_large(number, std::to_string(more), slip::kNoRoom, place, cost++);
    }
  }
}

void edit_type(Editor& editor, const Variable& variable, const Node& declarator) {
  const Node& owner = *declarator.parent;
  for (const Node* part : all_in(*variable.type)) {
    const std::string_view type = part->text;
    const bool is_text = type == "char" && mentions(editor.syntax.source(), {"%s", "%c", "fgets"});
    if (part->role == Role::kMark || is_text) continue;
    if (is_one_of(type, "char short byte float bool") || type.starts_with("unsigned") ||
        type.starts_with("short ")) {
      editor.offer({{part, "int"}}, slip::kNarrowType, owner, type == "bool" ? 3 : 1);
      if (type != "bool") editor.offer_for_large(*part, "int", slip::kNarrowType, owner, 1);
    }
  }
}

// A second variable, where the outer one of that name was meant.
void unhide(Editor& editor, const Variable& variable, const Node& declarator) {
  const Node& owner = *declarator.parent;
  const std::string_view name = variable.name->text;
  const bool hides = variable.scope->parent != nullptr &&
                     editor.variables.find(name, *variable.scope) != &variable &&
                     editor.variables.find(name, *variable.scope) != nullptr;
  if (hides && is_statement(owner) && variable.value != nullptr) {
    editor.offer({{&owner, formatted("{} = {};", name, variable.value->text)}}, slip::kHides, owner,
                 1.2);
  }
}

// One variable, where each call of a function needs its own.
void make_local(Editor& editor, const Variable& variable) {
  for (const Node& use : editor.syntax.nodes()) {
    const Node* function = use.field == "left" ? use.inside(Role::kFunction) : nullptr;
    if (function == nullptr || editor.variables.of(use) != &variable ||
        function->contains(*variable.scope) || use.parent->children[1]->text != "=" ||
        variable.rank > 0)
      continue;
    if (mentions(use.next()->text, {use.text})) continue;
    const Node& outer = *use.parent->parent;
    if (outer.role != Role::kLoop && (outer.role != Role::kAction || !is_listed(outer))) continue;
    const Node& whole = outer.role == Role::kAction ? outer : *use.parent;
    editor.offer(
        {{&whole,
          formatted("{} {}", variable.type != nullptr ? variable.type->text : "let", whole.text)}},
        slip::kShared, *use.parent, outer.role == Role::kLoop ? 1.2 : 2.6);
  }
}

}  // namespace

void edit_declarations(Editor& editor, const Variable& variable) {
  const Node& declarator = declarator_of(variable);
  give_first_value(editor, variable, declarator);
  make_room(editor, variable, declarator);
  if (variable.type != nullptr) edit_type(editor, variable, declarator);
  if (editor.idioms.edit_variable != nullptr) editor.idioms.edit_variable(editor, variable);
  if (editor.declares_by_use()) return;
  unhide(editor, variable, declarator);
  make_local(editor, variable);
}

}  // namespace gabarito
