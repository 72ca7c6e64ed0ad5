#include "syntax/places.h"

#include <algorithm>

#include "text/search.h"

namespace gabarito {
namespace {

bool is_call_of(const Node& node, std::string_view names) {
  return node.role == Role::kCall && is_one_of(callee(node).text, names);
}

// The first step of `cin >> a >> b` or `cout << a << b`.
bool is_use_of(const Node& node, std::string_view streams) {
  return node.role == Role::kBinary && is_one_of(node.children.front()->text, streams);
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
  return nodes_where(syntax, [&](const Node& node) { return is_call_of(node, names); });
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

bool reads(const Node& node) {
  return is_use_of(node, "cin std::cin") ||
         is_call_of(node,
                    "scanf getchar getline fgets input readline readlines readLine nextInt "
                    "nextLong nextLine nextToken readFileSync readSync");
}

bool prints(const Node& node) {
  return is_use_of(node, "cout cerr std::cout std::cerr") ||
         is_call_of(node, "printf fprintf puts putchar print println write") ||
         (node.role == Role::kCall && node.text.starts_with("console."));
}

}  // namespace gabarito
