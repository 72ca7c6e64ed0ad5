#include "program/syntax/places.h"

#include <algorithm>

#include "library/text/search.h"

namespace gabarito {
namespace {

bool reads_as_statement(const Node& node) {
  if (node.parent == nullptr || node.is(Trait::kCase)) return false;
  return node.role == Role::kDeclaration || node.role == Role::kLoop || node.role == Role::kBlock ||
         node.is(Trait::kStatement);
}

}  // namespace

Nodes nodes_where(const Syntax& syntax, const std::function<bool(const Node&)>& test) {
  Nodes found;
  for (const Node& node : syntax.nodes()) {
    if (test(node)) found.push_back(&node);
  }
  return found;
}

Nodes on_line(const Syntax& syntax, int line, Role role) {
  return nodes_where(syntax, [&](const Node& node) {
    return node.role == role && node.line <= line &&
           line <= node.line + std::ranges::count(node.text, '\n');
  });
}

Nodes calls_of(const Syntax& syntax, std::string_view names) {
  return nodes_where(syntax, [&](const Node& node) {
    return node.role == Role::kCall && is_one_of(callee(node).text, names);
  });
}

const Node* function_named(const Syntax& syntax, std::string_view name) {
  const Nodes found = nodes_where(syntax, [&](const Node& node) {
    return node.role == Role::kFunction && !name.empty() && function_name(node) == name;
  });
  return found.empty() ? nullptr : found.front();
}

Nodes tokens(const Syntax& syntax) {
  return nodes_where(syntax,
                     [](const Node& node) { return node.children.empty() && !node.text.empty(); });
}

const Node* node_at(const Syntax& syntax, int line, int column) {
  const std::string_view text = syntax.line(line);
  if (column < 1 || column > std::ssize(text)) return nullptr;
  const std::size_t at = text.data() - syntax.source().data() + column - 1;
  return &syntax.around(at, at + 1);
}

std::optional<int> common_line(const Nodes& nodes) {
  if (nodes.empty() || nodes.front()->line != nodes.back()->line) return std::nullopt;
  return nodes.front()->line;
}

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
  if (condition == nullptr && owner.role == Role::kChoice && owner.parts.size() == 3)
    condition = owner.parts[1];  // a if c else b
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
