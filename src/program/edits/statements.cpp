// Edits that drop a statement, move it, or change when it runs.
#include "program/syntax/places.h"

#include <algorithm>

#include "program/edits/editor.h"
#include "program/edits/slips.h"

namespace gabarito {
namespace {

using Where = Change::Where;

const Node* enclosing_statement(const Node& node) {
  const Node* outer = node.parent;
  while (outer != nullptr && outer->role != Role::kFunction && !is_statement(*outer))
    outer = outer->parent;
  return outer != nullptr && outer->role != Role::kFunction ? outer : nullptr;
}

// Whether the statement would still see its names there, and its own would still be seen.
bool can_move(const Editor& editor, const Node& statement, const Node& to, Where where) {
  const auto leaves_loop = [&](const Node* node) {
    return node->text == "break" || node->text == "continue";
  };
  if (to.inside(Role::kLoop) == nullptr && std::ranges::any_of(all_in(statement), leaves_loop))
    return false;
  if (editor.declares_by_use()) return true;
  const auto would_hide = [&](const Variable& variable) {
    const Variable* there = editor.variables.find(variable.name->text, to);
    return statement.contains(*variable.name) && there != nullptr && there != &variable;
  };
  if (std::ranges::any_of(editor.variables.all(), would_hide)) return false;
  if (statement.role == Role::kDeclaration && is_bare_body(to)) return false;
  if (statement.role != Role::kDeclaration) return editor.fits(statement, to);
  const std::size_t from = where == Where::kBefore ? to.start : to.end();
  const Node& scope = is_listed(to) ? *to.parent : to;
  return editor.fits(statement, to) &&
         std::ranges::all_of(editor.syntax.nodes(), [&](const Node& use) {
           const Variable* variable = editor.variables.of(use);
           const Variable* namesake = editor.variables.find(use.text, *statement.children.back());
           if (variable != nullptr && variable->name == &use && namesake != variable &&
               namesake != nullptr && statement.contains(*namesake->name) && scope.contains(use))
             return false;
           return variable == nullptr || !statement.contains(*variable->name) ||
                  statement.contains(use) || (use.start >= from && scope.contains(use));
         });
}

void move(Editor& editor, const Nodes& group, const Node& to, Where where, const Rule& slip,
          double cost) {
  Changes changes;
  for (const Node* statement : group) {
    if (!can_move(editor, *statement, to, where)) return;
    changes.push_back({statement, ""});
    changes.push_back({&to, unindented(editor.syntax, *statement), where});
  }
  // The end of main, put anywhere, stops an endless loop and tells nothing of why it was endless.
  if (group.back()->text == "return 0;") cost += 1.5;
  editor.offer(changes, slip, *group.front(), cost + 0.3 * double(group.size() - 1));
}

// Into a loop or an `if` beside them, and on into what that starts or ends with.
void move_in(Editor& editor, const Nodes& group, const Node& host, Where where, double cost) {
  const Node* body = host.role == Role::kLoop || host.role == Role::kIf ? body_of(host) : nullptr;
  const Nodes inner = body != nullptr ? statements_in(*body) : Nodes{};
  if (inner.empty()) return;
  const Node& edge = where == Where::kBefore ? *inner.front() : *inner.back();
  move(editor, group, edge, where, slip::kBelongsInside, cost);
  move_in(editor, group, edge, where, cost + 0.3);
}

void move_around(Editor& editor, const Node& node) {
  constexpr int kFarthest = 4;
  const Nodes all = is_listed(node) ? statements_in(*node.parent) : Nodes{&node};
  const auto at = std::ranges::find(all, &node);
  const Nodes tail(at, all.end());
  for (int step = 1; step <= kFarthest; ++step) {
    const double cost = 2.3 + 0.3 * step;
    if (at - all.begin() >= step) {
      move(editor, {&node}, *at[-step], Where::kBefore, slip::kTooLate, cost);
      if (step == 1) move_in(editor, {&node}, *at[-1], Where::kAfter, 1.9);
    }
    if (all.end() - at <= step) continue;
    move(editor, {&node}, *at[step], Where::kAfter, slip::kTooEarly, cost);
    move_in(editor, {&node}, *at[step], Where::kBefore, cost - 0.2);
    if (at != all.begin()) move_in(editor, {at, at + step + 1}, *at[-1], Where::kAfter, 2.1);
  }
  double cost = 1.9;
  for (const Node* outer = enclosing_statement(node); outer != nullptr && cost < 2.6;
       outer = enclosing_statement(*outer), cost += 0.3) {
    if (outer->parent->is(Trait::kElse)) continue;
    move(editor, {&node}, *outer, Where::kAfter, slip::kBelongsOutside,
         cost + (tail.size() > 1 ? 0.8 : 0));
    move(editor, {&node}, *outer, Where::kBefore, slip::kBelongsOutside, cost + 0.1);
    if (tail.size() > 1 && tail.size() < all.size() && tail.size() <= kFarthest)
      move(editor, tail, *outer, Where::kAfter, slip::kBelongsOutside, cost);
  }
}

void guard(Editor& editor, const Node& action) {
  Nodes values = editor.cells_near(action);
  for (const Node* name : all_in(action)) {
    if (name->role == Role::kName && editor.rank(*name) == 0) values.push_back(name);
  }
  for (const Node* value : values) {
    const std::string test = formatted("{} > 0", value->text);
    editor.offer({{&action, written(editor.idioms.guarded, test, action.text)}}, slip::kUnguarded,
                 action, 4.3);
  }
}

// The semicolon of `if (a);` is the whole of what it governs.
void drop_empty_body(Editor& editor, const Node& owner) {
  const Node* body = body_of(owner);
  const Node* meant = owner.next();
  if (body == nullptr || body->text != ";" || meant == nullptr) return;
  const std::string head(owner.text.substr(0, body->start - owner.start));
  editor.offer({{&owner, head + " " + unindented(editor.syntax, *meant)}, {meant, ""}},
               slip::kEmptyBody, owner, 0.8);
}

void edit_branches(Editor& editor, const Node& branch) {
  const Node* next = branch.next();
  const Node* otherwise = branch.child("alternative");
  const std::string text = unindented(editor.syntax, branch);
  if (otherwise == nullptr && next != nullptr && next->role == Role::kIf) {
    editor.offer({{&branch, formatted("{}\n{}{}", text, editor.idioms.otherwise_before_if,
                                      unindented(editor.syntax, *next))},
                  {next, ""}},
                 slip::kMissingElse, *next, 2);
  }
  if (otherwise == nullptr) return;
  const Node& inner = otherwise->is(Trait::kElse) ? *otherwise->parts[0] : *otherwise;
  if (inner.role != Role::kIf) return;
  const Node& word = otherwise->is(Trait::kPlainIf) ? *branch.children[branch.children.size() - 2]
                                                    : *otherwise->children[0];
  editor.offer({{&word, word.text == "else" ? "" : "if"}}, slip::kExtraElse, inner, 2.2);
}

}  // namespace

void edit_statements(Editor& editor, const Node& node) {
  if (!is_statement(node)) return;
  if (node.role != Role::kDeclaration)
    editor.offer({{&node, ""}}, slip::kExtraStatement, node, node.role == Role::kLoop ? 3.4 : 2.5);
  if (!(is_bare_body(node) && node.role == Role::kLoop)) move_around(editor, node);
  if (node.role == Role::kAction && node.inside(Role::kFunction) != node.inside(Role::kLoop))
    guard(editor, node);
  if (node.role == Role::kIf || node.role == Role::kLoop) drop_empty_body(editor, node);
  if (node.role == Role::kIf) edit_branches(editor, node);
}

}  // namespace gabarito
