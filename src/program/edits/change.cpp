#include "program/edits/change.h"

#include <algorithm>

#include "library/text/format.h"
#include "library/text/search.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Where = Change::Where;

// What stands on the node's line before it.
std::string_view left_of(const Syntax& syntax, const Node& node) {
  const std::string_view before = std::string_view(syntax.source()).substr(0, node.start);
  return before.substr(before.rfind('\n') + 1);
}

std::string margin_of(const Syntax& syntax, const Node& node) {
  const std::string_view left = left_of(syntax, node);
  return std::string(left.substr(0, left.find_first_not_of(" \t")));
}

std::string with_changed_children(const Syntax& syntax, const Node& node, const Changes& changes) {
  std::string text;
  std::size_t at = node.start;
  for (const Node* child : node.children) {
    text.append(syntax.source(), at, child->start - at);
    const std::string part = changed(syntax, *child, changes);
    // A dropped statement takes its line with it.
    if (part.empty() && is_listed(*child) && syntax.source()[child->end()] <= '\r')
      text.erase(text.find_last_not_of(" \t\r\n") + 1);
    text += part;
    at = child->end();
  }
  return text.append(syntax.source(), at, node.end() - at);
}

// The statements that take the place of one.
std::string in_place_of(const Syntax& syntax, const Node& node, std::vector<std::string> lines) {
  std::erase(lines, "");
  const bool indents = syntax.grammar().indents;
  if (lines.empty() && indents && node.parent->parts.size() == 1) return "pass";
  for (std::string& line : lines) {
    if (!indents && lines.size() > 1 && !line.ends_with(';') && !line.ends_with('}')) line += ';';
  }
  if (is_bare_body(node)) {
    const bool would_steal_else = !lines.empty() && lines[0].starts_with("if (");
    return lines.size() == 1 && !would_steal_else ? lines[0] : "{ " + joined(lines, " ") + " }";
  }
  const std::string margin = margin_of(syntax, node);
  if (left_of(syntax, node) != margin) return joined(lines, indents ? "; " : " ");
  return joined(lines, (syntax.source().find('\r') == std::string::npos ? "\n" : "\r\n") + margin);
}

}  // namespace

bool collide(const Changes& some, const Changes& others) {
  const auto wipes = [](const Change& outer, const Change& inner) {
    return outer.where == Where::kInstead && outer.node->contains(*inner.node) &&
           (outer.node != inner.node || inner.where == Where::kInstead);
  };
  return std::ranges::any_of(some, [&](const Change& one) {
    return std::ranges::any_of(
        others, [&](const Change& two) { return wipes(one, two) || wipes(two, one); });
  });
}

std::string changed(const Syntax& syntax, const Node& node, const Changes& changes) {
  const auto within = [&](const Change& change) { return node.contains(*change.node); };
  if (std::ranges::none_of(changes, within)) return std::string(node.text);
  std::vector<std::string> lines{with_changed_children(syntax, node, changes)};
  if (std::ranges::count(changes, &node, &Change::node) == 0) return lines[0];

  std::size_t own = 0;
  for (const auto& [place, words, where] : changes) {
    if (place != &node) continue;
    std::string text = replaced(words, "\n", "\n" + margin_of(syntax, node));
    if (where == Where::kInstead) lines[own] = text;
    if (where == Where::kBefore) lines.insert(lines.begin() + std::ptrdiff_t(own++), text);
    if (where == Where::kAfter) lines.push_back(text);
  }
  return is_statement(node) ? in_place_of(syntax, node, lines) : joined(lines, "");
}

std::string changed(const Syntax& syntax, const Changes& changes) {
  const Node& root = syntax.root();
  return syntax.source().substr(0, root.start) + changed(syntax, root, changes) +
         syntax.source().substr(root.end());
}

std::string unindented(const Syntax& syntax, const Node& statement) {
  return replaced(std::string(statement.text), "\n" + margin_of(syntax, statement), "\n");
}

}  // namespace gabarito
