// Edits that give variables a type with more room, in their formats too.
#include <algorithm>
#include <span>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/literals.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Some = std::vector<const Variable*>;

bool uses_any(const Editor& editor, const Node& code, const Some& variables) {
  return std::ranges::any_of(all_in(code), [&](const Node* node) {
    const Node* cell = node->inside(Role::kSubscript);
    const bool is_index = cell != nullptr && code.contains(*cell) && index(*cell).contains(*node);
    return !is_index && std::ranges::count(variables, editor.variables.of(*node)) > 0;
  });
}

// The blanks that take these variables, in a call such as scanf's.
void follow_in_format(const Editor& editor, const Node& call, const Some& variables, bool is_real,
                      Changes& changes) {
  const Nodes values = arguments(call);
  if (values.empty() || values[0]->role != Role::kString) return;
  std::size_t next = 0;
  const std::string code = restated(*values[0], [&](const Stretch& stretch) {
    const bool is_ours = stretch.kind == Stretch::Kind::kBlank && ++next < values.size() &&
                         uses_any(editor, *values[next], variables);
    const std::string_view head = stretch.code.substr(0, stretch.code.find_first_of("ldifu"));
    if (!is_ours || !mentions("diuf", {stretch.code.substr(stretch.code.size() - 1)}))
      return std::string(stretch.code);
    if (is_real) return formatted("{}{}", head, reads(call) ? "lf" : "f");
    const bool follows = !editor.idioms.wide_blank.empty() && !stretch.code.ends_with('f');
    return follows ? formatted("{}{}", head, editor.idioms.wide_blank.substr(1))
                   : std::string(stretch.code);
  });
  changes.push_back({values[0], code});
}

// Each of these nodes, where it is the type of a declaration, becomes wide or real.
Changes retyped(const Editor& editor, const Nodes& types, bool is_real) {
  Changes changes;
  Some variables;
  for (const Node* type : types) {
    changes.push_back({type, std::string(is_real ? "double" : editor.idioms.wide_type)});
    for (const Variable& variable : editor.variables.all()) {
      if (variable.type != nullptr && variable.type->contains(*type))
        variables.push_back(&variable);
    }
  }
  for (const Node& call : editor.syntax.nodes()) {
    if (call.role != Role::kCall) continue;
    if (reads(call) || prints(call)) follow_in_format(editor, call, variables, is_real, changes);
    const Node* target = call.previous();
    for (const auto& [narrow, wide, real] : editor.idioms.readers) {
      const auto code = rewritten(call, narrow, is_real ? real : wide);
      if (code && target != nullptr && uses_any(editor, *target, variables))
        changes.push_back({&call, *code});
    }
  }
  return changes;
}

// How likely it is that one of its variables outgrows it: by sums and products, or as it is read.
int growth_of(const Editor& editor, const Node& type) {
  int growth = 0;
  for (const Node& use : editor.syntax.nodes()) {
    const Variable* variable = editor.variables.of(base(use));
    if (variable == nullptr || variable->type == nullptr || !variable->type->contains(type))
      continue;
    const Node& outer = *use.parent;
    const bool is_set =
        (use.field == "left" && outer.role == Role::kAssignment) || outer.is(Trait::kInitialises);
    if (is_set && mentions(outer.text, {"+", "*", "<<"})) growth = 2;
    if (use.inside(Role::kLoop) == nullptr || variable->scope->role != Role::kLoop)
      growth = std::max(growth, 1);
  }
  return growth;
}

const Node& declaration_of(const Node& type) {
  const Node* declaration = type.inside(Role::kDeclaration);
  return declaration != nullptr && declaration->line == type.line ? *declaration : *type.parent;
}

}  // namespace

void widen_operation(Editor& editor, const Node& binary, std::string_view wide_one) {
  const Node* first = &binary;
  while (first->role == Role::kBinary && first->children[1]->text == binary.children[1]->text)
    first = first->children[0];
  const bool shifts = binary.children[1]->text == "<<" && first->text == "1";
  if (!shifts && (binary.children[1]->text != "*" || first->parent != &binary)) return;
  const std::string code =
      shifts ? std::string(wide_one) : formatted("{} * {}", wide_one, first->text);
  editor.offer_about(std::string(editor.idioms.wide_type), {{first, code}}, slip::kOverflow, binary,
                     editor.clues.overflows ? 0.8 : 3);
  // One that is stored in a wide variable was plainly meant to be wide.
  const Variable* target =
      binary.previous() != nullptr ? editor.variables.of(*binary.previous()) : nullptr;
  editor.edits.back().at_once = editor.clues.overflows && binary.parent->role != Role::kBinary &&
                                target != nullptr && target->type != nullptr &&
                                target->type->text != "int";
  editor.edits.push_back(editor.edits.back());
  editor.edits.back().at_once = false;
  editor.edits.back().large_only = true;
}

void edit_types(Editor& editor) {
  constexpr std::size_t kMostAtOnce = 3;
  const std::string wide(editor.idioms.wide_type);
  if (wide.empty()) return;
  const auto typed = [&](std::string_view names) {
    return nodes_where(editor.syntax, [&](const Node& node) {
      return is_one_of(node.text, names) && node.role != Role::kMark &&
             node.parent->text != node.text &&
             !mentions(node.parent->text.substr(0, 12), {"long", "main", "short"}) &&
             is_open(node) && !mentions(node.parent->text, {"argc"});
    });
  };
  const Nodes ints = typed("int");
  Nodes growing = ints;
  std::erase_if(growing, [&](const Node* type) { return growth_of(editor, *type) == 0; });
  std::ranges::stable_sort(growing, std::greater{},
                           [&](auto type) { return growth_of(editor, *type); });
  const auto widen = [&](const Nodes& types, const Node& shown, double cost) {
    editor.offer_about(wide, retyped(editor, types, false), slip::kOverflow, declaration_of(shown),
                       cost);
    (editor.clues.overflows ? editor.edits.back().at_once : editor.edits.back().large_only) = true;
  };
  for (const Node* type : std::span(growing).first(std::min(growing.size(), kMostAtOnce))) {
    if (editor.clues.overflows || growth_of(editor, *type) > 1)
      widen({type}, *type, editor.clues.overflows ? 0.9 : 3.5);
  }
  if (editor.clues.overflows && !growing.empty()) widen(ints, *growing[0], 1);

  if (const Nodes floats = typed("float"); !floats.empty())
    editor.offer(retyped(editor, floats, true), slip::kImprecise, declaration_of(*floats[0]), 0.9);
  for (const Node* type :
       mentions(editor.clues.answer + joined(editor.clues.of_input, ""), {"."}) ? growing : Nodes{})
    editor.offer(retyped(editor, {type}, true), slip::kWholeType, declaration_of(*type), 1.4);
}

}  // namespace gabarito
