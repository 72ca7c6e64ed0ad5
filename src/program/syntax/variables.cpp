#include "program/syntax/variables.h"

#include <algorithm>

#include "library/text/search.h"

namespace gabarito {
namespace {

using Scopes = Grammar::Scopes;

// Whether the parent only dresses this name up, as in `*a`, `a[3]` or `a, b`.
bool is_dressed(const Node& node) {
  const Node& parent = *node.parent;
  if (parent.is(Trait::kSignature))
    return node.field == "declarator" && parent.parent->role == Role::kDeclaration &&
           parent.inside(Role::kFunction) != nullptr;
  return node.field != "size" && parent.is(Trait::kDresses);
}

bool is_declared(const Node& target) {
  if (is_one_of(target.field, "declarator name")) return target.parent->is(Trait::kDeclares);
  return target.field == "parameter" || target.parent->is(Trait::kParameters);
}

bool is_assigned(const Node& target) {
  return target.field == "left" && target.parent->is(Trait::kBindsLeft);
}

const Node* scope_of(const Node& target, bool has_block_scope) {
  if (target.parent->is(Trait::kComprehension)) return target.parent->parent;
  // A prototype's parameters are seen nowhere else.
  const auto is_prototype = [](const Node& node) {
    return node.is(Trait::kSignature) && node.inside(Role::kDeclaration) != nullptr &&
           node.inside(Role::kDeclaration)->inside(Role::kFunction) == node.inside(Role::kFunction);
  };
  const Node* scope = target.parent;
  while (scope->parent != nullptr && scope->role != Role::kFunction && !is_prototype(*scope) &&
         !(has_block_scope && (scope->role == Role::kBlock || scope->role == Role::kLoop ||
                               scope->is(Trait::kScope)))) {
    scope = scope->parent;
  }
  return scope;
}

int count_of(std::string_view text, std::string_view word) {
  const std::size_t at = text.find(word);
  return at == std::string_view::npos ? 0 : 1 + count_of(text.substr(at + 1), word);
}

void read_type_and_value(Variable& variable, const Node& target, bool untyped) {
  const Node& owner = *target.parent;
  if (!untyped)
    variable.type = (owner.is(Trait::kDeclarator) ? *owner.parent : owner).child("type");
  if (owner.role != Role::kLoop && (&target == variable.name || !untyped))
    variable.value = owner.child(owner.role == Role::kAssignment ? "right" : "value");
}

// From `new int[10][n]`, and from the brackets in the type.
void read_shape(Variable& variable) {
  if (variable.value != nullptr && variable.value->is(Trait::kNew)) {
    for (const Node* part : variable.value->parts) {
      if (part->is(Trait::kDimension)) variable.sizes.push_back(part->parts.front());
    }
  }
  if (const Node* dimensions = variable.name->parent->child("dimensions"))
    variable.rank += count_of(dimensions->text, "[");
  if (variable.type != nullptr)
    variable.rank += count_of(variable.type->text, "[") + count_of(variable.type->text, "<");
}

}  // namespace

bool is_constant(const Variable& variable) {
  const Node* declaration = variable.name->inside(Role::kDeclaration);
  const std::string_view start = declaration != nullptr ? declaration->children[0]->text : "";
  return variable.name->parent->role == Role::kMacro || mentions(start, {"const", "final"});
}

Variables::Variables(const Syntax& syntax) : syntax_(syntax) {
  for (const Node& node : syntax.nodes()) {
    if (node.is(Trait::kIdentifier) && node.parent != nullptr) declare(node);
  }
  for (const Node& node : syntax.nodes()) rank_by_use(node);
}

void Variables::declare(const Node& name) {
  Variable variable{&name};
  const Node* target = &name;
  for (; target->parent->parent != nullptr && is_dressed(*target); target = target->parent) {
    variable.rank += int(target->parent->is(Trait::kAddsIndex));
    if (const Node* size = target->parent->child("size")) variable.sizes.push_back(size);
  }
  const Node& owner = *target->parent;
  const bool declared =
      is_declared(*target) || (is_assigned(*target) && owner.child("kind") != nullptr);
  if (!declared && (grammar_.is_typed || !is_assigned(*target))) return;

  const bool is_var = owner.parent != nullptr && owner.parent->is(Trait::kFunctionScoped);
  variable.scope = scope_of(*target, grammar_.scopes != Scopes::kFunctions && declared && !is_var);
  if (!declared) {
    const bool is_global = grammar_.scopes == Scopes::kBlocksOrGlobal;
    const Variable* known = find(name.text, name);
    if (known != nullptr && (is_global || known->scope == variable.scope)) return;
    while (is_global && variable.scope->parent != nullptr) variable.scope = variable.scope->parent;
  }
  read_type_and_value(variable, *target, !grammar_.is_typed);
  read_shape(variable);
  all_.push_back(variable);
}

void Variables::rank_by_use(const Node& name) {
  const Variable* variable = of(name);
  if (variable == nullptr ||
      (variable->type != nullptr && !is_one_of(variable->type->text, "auto var vi vvi")))
    return;
  int rank = 0;
  const Node* use = &name;
  for (; use->parent->role == Role::kSubscript && &indexed(*use->parent) == use; use = use->parent)
    ++rank;
  const bool walked = use->field == "right" &&
                      (use->parent->role == Role::kLoop || use->parent->is(Trait::kComprehension));
  rank += int(walked || use->parent->role == Role::kMember || use->field == "function");
  if (variable->value != nullptr && variable->value->text.starts_with('['))
    rank = std::max(rank, 1);
  int& known = all_[variable - all_.data()].rank;
  known = std::max(known, rank);
}

const Variable* Variables::find(std::string_view name, const Node& place) const {
  const Variable* found = nullptr;
  for (const Variable& variable : all_) {
    if (variable.name->text != name || !variable.scope->contains(place)) continue;
    // A function may use what is declared below it, outside it.
    const Node* function = place.inside(Role::kFunction);
    const bool early = place.start < variable.name->start &&
                       !variable.name->parent->is(Trait::kComprehension) &&
                       (function == nullptr || function->contains(*variable.name) ||
                        grammar_.scopes == Scopes::kDeclaredAbove);
    if (!early && (found == nullptr || found->scope->contains(*variable.scope))) found = &variable;
  }
  return found;
}

const Variable* Variables::of(const Node& node) const {
  if (node.role != Role::kName || is_one_of(node.field, "attribute field") ||
      (node.field == "name" && node.parent->is(Trait::kNamesNoVariable)))
    return nullptr;
  return find(node.text, node);
}

std::vector<const Variable*> Variables::visible_at(const Node& place) const {
  std::vector<const Variable*> visible;
  for (const Variable& variable : all_) {
    if (find(variable.name->text, place) == &variable) visible.push_back(&variable);
  }
  return visible;
}

}  // namespace gabarito
