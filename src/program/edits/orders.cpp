// Edits that put the same things in another order.
#include <algorithm>
#include <cctype>

#include "library/text/search.h"
#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

void swap_pairs(Editor& editor, const Nodes& items, const Node& place, double cost) {
  constexpr std::size_t kMostItems = 8;
  for (std::size_t i = 0; i < items.size() && items.size() <= kMostItems; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if ((items[i]->role == Role::kString) != (items[j]->role == Role::kString) ||
          (editor.is_typed() && (editor.rank(*items[i]) != editor.rank(*items[j]) ||
                                 (editor.rank(*items[i]) < 0 && items[i]->role != items[j]->role))))
        continue;
      editor.offer(
          {{items[j], std::string(items[i]->text)}, {items[i], std::string(items[j]->text)}},
          slip::kSwapped, place, cost);
    }
  }
}

// A short table of digits may be numbered from the wrong start, or be in any wrong order.
void edit_table(Editor& editor, const Nodes& items, const Node& table) {
  constexpr std::size_t kMostToReorder = 6;
  std::string digits;
  for (const Node* item : items) digits += item->text;
  const auto is_digit = [](unsigned char byte) { return std::isdigit(byte) != 0; };
  if (digits.size() != items.size() || items.size() < 3 || !std::ranges::all_of(digits, is_digit))
    return;
  const auto offer = [&](const std::string& order, int shift, const Rule& slip, double cost) {
    Changes changes;
    for (std::size_t i = 0; i < items.size(); ++i)
      changes.push_back({items[i], std::to_string(order[i] - '0' + shift)});
    editor.offer(changes, slip, table, cost);
  };
  for (const int shift : {-1, 1}) offer(digits, shift, slip::kNumbering, 1.8);
  if (items.size() > kMostToReorder || std::ranges::is_sorted(digits)) return;
  std::string order = digits;
  for (std::ranges::next_permutation(order); order != digits; std::ranges::next_permutation(order))
    offer(order, 0, slip::kTable, 3.3);
}

// Both come from outside the statement, or are declared side by side in it.
bool can_trade(const Editor& editor, const Node& one, const Node& other, const Node& statement) {
  const Variable& first = *editor.variables.of(one);
  const Variable& second = *editor.variables.of(other);
  if (!editor.can_stand_for(first, one) || !editor.can_stand_for(second, one) ||
      !editor.can_stand_for(first, other) || !editor.can_stand_for(second, other))
    return false;
  if (statement.role == Role::kDeclaration && first.name == &one && second.name == &other)
    return std::ranges::count_if(all_in(statement), [&](const Node* node) {
             return node->text == one.text || node->text == other.text;
           }) == 2;
  return !statement.contains(*first.name) && !statement.contains(*second.name);
}

// Two variables that trade places all through a statement, or through its head.
void swap_variables(Editor& editor, const Node& statement) {
  constexpr std::size_t kMostUses = 10;
  Nodes uses = all_in(statement);
  std::erase_if(uses, [&](const Node* use) {
    return use->role != Role::kName || use->line != statement.line || editor.rank(*use) != 0;
  });
  for (std::size_t i = 0; i < uses.size() && uses.size() <= kMostUses; ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      if (!can_trade(editor, *uses[i], *uses[j], statement)) continue;
      Changes changes;
      for (const Node* use : uses) {
        if (use->text == uses[i]->text)
          changes.push_back({use, std::string(uses[j]->text)});
        else if (use->text == uses[j]->text)
          changes.push_back({use, std::string(uses[i]->text)});
      }
      editor.offer(changes, slip::kSwapped, statement,
                   changes.size() == 2 && !mentions(statement.text, {"&"}) ? 2.3 : 3);
    }
  }
}

}  // namespace

void edit_orders(Editor& editor, const Node& node) {
  if (node.role == Role::kArguments || node.role == Role::kList || node.is(Trait::kPattern))
    swap_pairs(editor, node.parts, node.role == Role::kList ? node : *node.parent,
               reads(*node.parent) ? 2.5 : 2.2);
  if (node.role == Role::kSubscript && indexed(node).role == Role::kSubscript)
    swap_pairs(editor, {&index(indexed(node)), &index(node)}, node, 1.8);
  if (node.role == Role::kChoice ||
      (node.role == Role::kBinary && is_one_of(node.children[1]->text, "- / // % **")))
    swap_pairs(editor, node.parts, node, 2.8);
  if (node.role == Role::kAssignment && node.parts.size() == 2 &&
      editor.is_stored(*node.parts[0]) && editor.is_stored(*node.parts[1]))
    swap_pairs(editor, node.parts, node, 2.3);
  if (node.role == Role::kList) edit_table(editor, node.parts, node);
  if (node.is(Trait::kDictionary)) {
    Nodes values;
    for (const Node* entry : node.parts)
      values.push_back(entry->children.empty() ? entry : entry->children.back());
    edit_table(editor, values, node);
  }
  if (is_statement(node)) swap_variables(editor, node);
}

}  // namespace gabarito
