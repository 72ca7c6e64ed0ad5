// Edits of how a variable is declared: its first value, its type, its room and its reach.
#include <algorithm>
#include <charconv>

#include "repair/editor.h"
#include "repair/phrases.h"
#include "syntax/statements.h"
#include "text/search.h"

namespace gabarito {
namespace {

using Where = Change::Where;

const Node& declarator_of(const Variable& variable) {
  const Node* node = variable.name;
  while (node->parent->type.ends_with("_declarator")) node = node->parent;
  return *node;
}

void offer_for_large(Editor& editor, const Node& node, const std::string& text, const Phrase& slip,
                     const Node& place, double cost) {
  editor.edits.push_back({{{&node, text}}, slip, &place, cost, true});
}

void give_first_value(Editor& editor, const Variable& variable, const Node& declarator) {
  const bool zeroed = editor.in_c() && variable.name->inside(Role::kFunction) == nullptr;
  if (variable.value != nullptr || declarator.parent->role != Role::kDeclaration || zeroed ||
      (variable.rank > 0 && (variable.sizes.empty() || !editor.in_c())))
    return;
  editor.offer({{&declarator, variable.rank == 0 ? " = 0" : " = {0}", Where::kAfter}},
               say::slip::kUninitialised, declarator, 1);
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
        offer_for_large(editor, number, std::to_string(more), say::slip::kNoRoom, place, cost++);
    }
  }
}

// A sum or a product may outgrow an int.
void widen(Editor& editor, const Variable& variable, const Node& declarator) {
  const auto grows_it = [&](const Node& use) {
    return editor.variables.of(use) == &variable && use.field == "left" &&
           use.parent->role == Role::kAssignment && mentions(use.parent->text, {"+", "*"});
  };
  if (variable.type->text != "int" || variable.value == nullptr || variable.rank > 0 ||
      std::ranges::none_of(editor.syntax.nodes(), grows_it))
    return;
  const std::string wide = editor.in(Dialect::kJava) ? "long" : "long long";
  editor.offer({{variable.type, wide}}, say::slip::kNarrowType, *declarator.parent, 2.2);
  offer_for_large(editor, *variable.type, wide, say::slip::kNarrowType, *declarator.parent, 3.5);
}

void edit_type(Editor& editor, const Variable& variable, const Node& declarator) {
  const bool java = editor.in(Dialect::kJava);
  const Node& owner = *declarator.parent;
  for (const Node* part : all_in(*variable.type)) {
    const std::string_view type = part->text;
    if (part->role == Role::kMark) continue;
    if (is_one_of(type, "char short byte float bool") || type.starts_with("unsigned") ||
        type.starts_with("short ")) {
      editor.offer({{part, "int"}}, say::slip::kNarrowType, owner, type == "bool" ? 3 : 1);
      if (type != "bool") offer_for_large(editor, *part, "int", say::slip::kNarrowType, owner, 1);
    }
  }
  widen(editor, variable, declarator);
  const bool is_parameter = owner.type == "parameter_declaration" || owner.type == "for_range_loop";
  if (editor.in(Dialect::kCpp) && is_parameter && &declarator == variable.name) {
    const std::string reference = formatted("&{}", declarator.text);
    editor.offer({{&declarator, reference}}, say::slip::kCopy, owner, 1.8);
    if (variable.rank > 0)
      offer_for_large(editor, declarator, reference, say::slip::kSlowCopy, owner, 1);
  }
  if (!java && declarator.type == "reference_declarator")
    editor.offer({{&declarator, std::string(variable.name->text)}}, say::slip::kAlias, owner, 2.6);
}

// A set holds each value once.
void keep_repeats(Editor& editor, const Variable& variable) {
  Changes changes;
  if (variable.value != nullptr && variable.value->text == "set()")
    changes.push_back({variable.value, "[]"});
  for (const Node* part : all_in(variable.type != nullptr ? *variable.type : *variable.name)) {
    if (part->text == "set" && part != variable.name) changes.push_back({part, "multiset"});
  }
  if (changes.empty()) return;
  for (const Node& use : editor.syntax.nodes()) {
    if (editor.variables.of(use) == &variable && use.next() != nullptr && use.next()->text == "add")
      changes.push_back({use.next(), "append"});
  }
  editor.offer(changes, say::slip::kSet, *variable.name, 1.6);
}

// A second variable, where the outer one of that name was meant.
void unhide(Editor& editor, const Variable& variable, const Node& declarator) {
  const Node& owner = *declarator.parent;
  const std::string_view name = variable.name->text;
  const bool hides = variable.scope->parent != nullptr &&
                     editor.variables.find(name, *variable.scope) != &variable &&
                     editor.variables.find(name, *variable.scope) != nullptr;
  if (editor.in(Dialect::kPython)) {
    const Node* body = variable.scope->role == Role::kFunction ? body_of(*variable.scope) : nullptr;
    if (body == nullptr || body->role != Role::kBlock || !body->contains(*variable.name)) return;
    for (const auto* word : {"global", "nonlocal"})
      editor.offer({{body->parts[0], formatted("{} {}", word, name), Where::kBefore}},
                   say::slip::kHides, owner, 1.4);
  } else if (hides && is_statement(owner) && variable.value != nullptr) {
    editor.offer({{&owner, formatted("{} = {};", name, variable.value->text)}}, say::slip::kHides,
                 owner, 1.2);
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
        say::slip::kShared, *use.parent, outer.role == Role::kLoop ? 1.2 : 2.6);
  }
}

}  // namespace

void edit_declarations(Editor& editor, const Variable& variable) {
  const Node& declarator = declarator_of(variable);
  give_first_value(editor, variable, declarator);
  make_room(editor, variable, declarator);
  if (variable.type != nullptr) edit_type(editor, variable, declarator);
  keep_repeats(editor, variable);
  unhide(editor, variable, declarator);
  if (!editor.in(Dialect::kPython)) make_local(editor, variable);
}

}  // namespace gabarito
