#include "program/syntax/statements.h"

#include "library/text/search.h"

namespace gabarito {
namespace {

bool reads_as_statement(const Node& node) {
  if (node.parent == nullptr || node.is(Trait::kCase)) return false;
  return node.role == Role::kDeclaration || node.role == Role::kLoop || node.role == Role::kBlock ||
         node.is(Trait::kStatement);
}

}  // namespace

bool is_listed(const Node& node) {
  return reads_as_statement(node) &&
         (node.parent->role == Role::kBlock || node.parent->is(Trait::kHoldsStatements) ||
          node.parent->is(Trait::kCase));
}

bool is_bare_body(const Node& node) {
  if (!reads_as_statement(node) || node.role == Role::kBlock) return false;
  const Node& parent = *node.parent;
  return parent.is(Trait::kElse) || ((parent.role == Role::kIf || parent.role == Role::kLoop) &&
                                     is_one_of(node.field, "body consequence alternative"));
}

const Node* body_of(const Node& owner) {
  const Node* body = owner.child("body");
  return body != nullptr ? body : owner.child("consequence");
}

Nodes statements_in(const Node& body) {
  if (is_bare_body(body)) return {&body};
  Nodes statements = body.parts;
  std::erase_if(statements, [](const Node* part) { return !is_listed(*part); });
  return statements;
}

const Node* condition_of(const Node& owner) {
  const bool is_macro = owner.role == Role::kLoop && owner.is(Trait::kPlainIf);
  const Node* condition = owner.child("condition");
  if (condition == nullptr || is_macro || condition->text == ";") return nullptr;
  if (condition->role == Role::kParentheses && !condition->parts.empty())
    condition = condition->parts.back();
  return condition->role == Role::kDeclaration ? nullptr : condition;
}

Nodes all_in(const Node& node) {
  const Node* last = &node;
  while (!last->children.empty()) last = last->children.back();
  Nodes all;
  for (const Node* next = &node; next <= last; ++next) all.push_back(next);
  return all;
}

}  // namespace gabarito
