#include <algorithm>
#include <map>
#include <tuple>

#include "program/edits/editor.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Alike = std::vector<const Edit*>;

void join(std::vector<Edit>& joined, const Alike& group, double extra_cost) {
  Edit all = *group.front();
  for (const Edit* edit : group) {
    if (edit == group.front() || collide(all.changes, edit->changes)) continue;
    all.changes.insert(all.changes.end(), edit->changes.begin(), edit->changes.end());
    all.cost = std::max(all.cost, edit->cost);
  }
  all.cost += extra_cost;
  if (all.changes != group.front()->changes) joined.push_back(all);
}

void join_in_twos(std::vector<Edit>& joined, const Alike& group) {
  constexpr std::size_t kMost = 12;
  for (std::size_t i = 0; i < group.size() && group.size() <= kMost; ++i) {
    for (std::size_t j = 0; j < i; ++j) join(joined, {group[j], group[i]}, 2);
  }
}

}  // namespace

std::vector<Edit> repeated_edits(const std::vector<Edit>& edits) {
  constexpr double kDearest = 3.1;
  using Text = std::string_view;
  std::map<std::tuple<Text, Text, Text>, Alike> by_surroundings;
  std::map<std::pair<Text, Text>, Alike> by_text;
  std::map<std::pair<Text, double>, Alike> by_kind;
  for (const Edit& edit : edits) {
    const auto& [node, text, where] = edit.changes.front();
    const bool drops = where == Change::Where::kInstead && text.empty();
    if (edit.cost > kDearest || edit.large_only || edit.at_once || drops) continue;
    if (!node->children.empty() || edit.changes.size() > 1) {
      by_kind[{edit.slip.id, edit.cost}].push_back(&edit);
    }
    if (edit.changes.size() > 1 || is_statement(*node)) continue;
    by_text[{node->text, text}].push_back(&edit);
    by_surroundings[{node->text, text, node->parent->text}].push_back(&edit);
  }

  std::vector<Edit> joined;
  for (const auto& [key, group] : by_surroundings) join(joined, group, 0.6);
  for (const auto& [key, group] : by_text) {
    join(joined, group, 1.2);
    if (group[0]->changes[0].node->role != Role::kName) join_in_twos(joined, group);
  }
  for (const auto& [key, group] : by_kind) {
    join(joined, group, 1.2);
    join_in_twos(joined, group);
  }
  return joined;
}

}  // namespace gabarito
