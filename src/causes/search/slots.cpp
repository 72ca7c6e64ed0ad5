#include <algorithm>
#include <map>

#include "causes/search/schema.h"
#include "library/text/search.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Where = Change::Where;

// Code that must stay as it is, or the compiler would refuse what surrounds it.
bool is_rigid(const Node& node) {
  for (const Node* outer = &node; outer != nullptr; outer = outer->parent) {
    if (outer->is(Trait::kNotVaried)) return true;
  }
  return false;
}

// Whether the compiler may need the value of this name: for a size, a label or another constant.
bool is_needed_early(const Syntax& syntax, std::string_view name) {
  return std::ranges::any_of(syntax.nodes(), [&](const Node& use) {
    if (use.is(Trait::kMacroBody)) return mentions(use.text, {name});
    if (use.role != Role::kName || use.text != name) return false;
    for (const Node* outer = &use; outer->parent != nullptr && !is_statement(*outer);
         outer = outer->parent) {
      const bool is_label = outer->parent->is(Trait::kCase);
      const bool is_global_value =
          outer->field == "value" && outer->inside(Role::kFunction) == nullptr;
      if (outer->field == "size" || outer->is(Trait::kTypeArguments) || is_label || is_global_value)
        return true;
    }
    return false;
  });
}

bool is_first_value(const Syntax& syntax, const Node& node) {
  const auto groups = [](const Node& each) {
    return each.role == Role::kList || each.role == Role::kArguments;
  };
  if (node.role == Role::kMark || groups(node)) return false;
  const Node* value = &node;
  while (groups(*value->parent)) value = value->parent;
  const Node& owner = *value->parent;
  if (value->field != "value" || !owner.is(Trait::kInitialises)) return false;
  if (owner.parts.front()->is(Trait::kReference)) return false;
  const bool is_constant =
      owner.role == Role::kMacro || mentions(owner.parent->text, {"const ", "final "});
  return !is_constant || !is_needed_early(syntax, owner.parts.front()->text);
}

}  // namespace

Slot slot_at(const Syntax& syntax, const Node& node) {
  if (node.parent == nullptr || node.role == Role::kDeclaration || is_rigid(node))
    return Slot::kNone;
  const Node& parent = *node.parent;
  const bool governs = parent.role == Role::kIf || parent.role == Role::kLoop ||
                       parent.role == Role::kFunction || parent.is(Trait::kElse);
  if (is_statement(node) || (node.role == Role::kBlock && governs)) return Slot::kStatement;
  const Node* owner = parent.role == Role::kParentheses ? parent.parent : &parent;
  if ((owner->role == Role::kIf || owner->role == Role::kLoop) && condition_of(*owner) == &node)
    return Slot::kCondition;
  if (parent.is(Trait::kFor) && node.field == "update" &&
      (node.role == Role::kUpdate || node.role == Role::kAssignment))
    return Slot::kStep;
  return is_first_value(syntax, node) ? Slot::kValue : Slot::kNone;
}

bool has_gaps(const Node& node) { return is_listed(node) && !is_rigid(node); }

std::optional<Changes> by_slot(const Syntax& syntax, const Changes& changes) {
  Nodes slots;
  Changes in_gaps;
  Changes in_slots;
  // A declaration that lands in a gap or a slot would be seen only there.
  const bool moves_a_name = std::ranges::any_of(changes, [](const Change& change) {
    if (change.where != Where::kInstead) return false;
    return change.node->role == Role::kDeclaration
               ? change.text.empty()
               : change.node->role == Role::kAction && change.text.starts_with("int ");
  });
  for (const Change& change : changes) {
    if (change.where != Where::kInstead && has_gaps(*change.node) && !moves_a_name) {
      in_gaps.push_back(change);
      continue;
    }
    const Node* slot = moves_a_name ? change.node->parent : change.node;
    while (slot != nullptr && slot_at(syntax, *slot) == Slot::kNone) slot = slot->parent;
    if (slot == nullptr) return std::nullopt;
    slots.push_back(slot);
    in_slots.push_back(change);
  }
  const auto is_swallowed = [&](const Node* node) {
    return std::ranges::any_of(
        slots, [&](const Node* slot) { return slot < node && slot->contains(*node); });
  };
  std::map<std::pair<const Node*, Where>, std::string> texts;
  for (const Change& change : in_gaps) {
    if (is_swallowed(change.node))
      in_slots.push_back(change);
    else
      texts[{change.node, change.where}] += change.text + " ";
  }
  for (const Node* slot : slots) {
    if (!is_swallowed(slot)) texts[{slot, Where::kInstead}] = changed(syntax, *slot, in_slots);
  }
  Changes whole;
  for (const auto& [place, text] : texts) whole.push_back({place.first, text, place.second});
  return whole;
}

}  // namespace gabarito
