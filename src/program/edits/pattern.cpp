#include <array>

#include "program/edits/change.h"

namespace gabarito {
namespace {

using Bindings = std::array<std::string_view, 26>;

// `ahead` has the nodes still to be read, the next one last. Each is bound, or else opened.
bool matches(Nodes ahead, std::string_view pattern, Bindings& bound) {
  while (pattern.starts_with(' ')) pattern.remove_prefix(1);
  if (ahead.empty() || pattern.empty()) return ahead.empty() && pattern.empty();
  const Node& node = *ahead.back();
  ahead.pop_back();
  if (pattern.front() == '$' && node.role != Role::kMark) {
    std::string_view& text = bound.at(pattern[1] - 'a');
    const std::string_view before = text;
    text = node.text;
    if ((before.empty() || before == text) && matches(ahead, pattern.substr(2), bound)) return true;
    text = before;
  }
  if (node.children.empty() || node.role == Role::kString) {
    return pattern.starts_with(node.text) &&
           matches(ahead, pattern.substr(node.text.size()), bound);
  }
  ahead.insert(ahead.end(), node.children.rbegin(), node.children.rend());
  return matches(ahead, pattern, bound);
}

}  // namespace

std::optional<std::string> rewritten(const Node& node, std::string_view pattern,
                                     std::string_view replacement) {
  Bindings bound;
  if (!matches({&node}, pattern, bound)) return std::nullopt;
  std::string text;
  for (std::size_t i = 0; i < replacement.size(); ++i) {
    text += replacement[i] == '$' ? bound.at(replacement[++i] - 'a') : replacement.substr(i, 1);
  }
  return text;
}

}  // namespace gabarito
