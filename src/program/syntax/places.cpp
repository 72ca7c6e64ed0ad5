#include "program/syntax/places.h"

#include <algorithm>

#include "library/text/search.h"

namespace gabarito {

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

}  // namespace gabarito
