#include "syntax/statements.h"

#include "text/search.h"

namespace gabarito {
namespace {

bool reads_as_statement(const Node& node) {
  if (node.parent == nullptr || node.type == "case_statement") return false;
  return node.role == Role::kDeclaration || node.role == Role::kLoop || node.role == Role::kBlock ||
         node.type.ends_with("_statement") || node.type == "switch_expression";
}

}  // namespace

bool is_listed(const Node& node) {
  return reads_as_statement(node) && (node.parent->role == Role::kBlock ||
                                      is_one_of(node.parent->type,
                                                "program case_statement switch_case switch_default "
                                                "switch_block_statement_group"));
}

bool is_bare_body(const Node& node) {
  if (!reads_as_statement(node) || node.role == Role::kBlock) return false;
  const Node& parent = *node.parent;
  return parent.type == "else_clause" ||
         ((parent.role == Role::kIf || parent.role == Role::kLoop) &&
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
  const bool is_macro = owner.role == Role::kLoop && owner.type == "if_statement";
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
