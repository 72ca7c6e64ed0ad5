// Edits that add a statement which was forgotten.
#include <algorithm>

#include "program/edits/editor.h"
#include "program/edits/slips.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Where = Change::Where;

bool uses(const Editor& editor, const Node& code, const Variable& variable) {
  return std::ranges::any_of(
      all_in(code), [&](const Node* node) { return editor.variables.of(*node) == &variable; });
}

bool alters(const Editor& editor, const Node& code, const Variable& variable) {
  return std::ranges::any_of(all_in(code), [&](const Node* node) {
    return node != variable.name && editor.variables.of(base(*node)) == &variable &&
           (is_target(*node) || node->field == "function" || node->field == "object");
  });
}

// Statements that give a variable a fresh start.
std::vector<std::string> resets(const Editor& editor, const Variable& variable) {
  const std::string_view name = variable.name->text;
  const Node* first = variable.value;
  std::vector<std::string> all;
  if (first != nullptr && first->role != Role::kArguments && first->role != Role::kFunction &&
      !(first->text.starts_with('{') && variable.type != nullptr))
    all.push_back(formatted("{} = {}", name, first->text));
  const int rank = editor.rank(*variable.name);
  if (rank < 0 && variable.sizes.empty()) return all;
  if (rank == 0) {
    all.push_back(formatted("{} = 0", name));
  } else if (editor.idioms.resets != nullptr) {
    for (const std::string& reset : editor.idioms.resets(variable)) all.push_back(reset);
  }
  return all;
}

void add(Editor& editor, const Node& beside, Where where, const std::string& code, const Rule& slip,
         const Node& shown, double cost) {
  editor.offer({{&beside, editor.statement(code), where}}, slip, shown, cost);
}

// Before the first use of a variable in a loop, or in a function, that alters it.
void reset_for_each_turn(Editor& editor, const Node& body) {
  const Nodes statements = statements_in(body);
  for (const Variable* variable : editor.variables.visible_at(*statements.front())) {
    if (body.contains(*variable->name) || (is_constant(*variable) && editor.is_typed())) continue;
    const auto user = std::ranges::find_if(
        statements, [&](const Node* statement) { return uses(editor, *statement, *variable); });
    if (user != statements.end() && !alters(editor, body, *variable)) continue;
    const Node& beside = user == statements.end() ? *statements.front() : **user;
    const Nodes nodes = all_in(beside);
    const auto use = std::ranges::find(nodes, variable->name->text, &Node::text);
    // With no use in sight, a function that is called here may be the one to alter it.
    if (user == statements.end() && variable->name->inside(Role::kFunction) != nullptr) continue;
    for (const std::string& reset : resets(editor, *variable)) {
      editor.edits.push_back({{{&beside, editor.statement(reset), Where::kBefore}},
                              slip::kNoReset,
                              use == nodes.end() ? variable->name : *use,
                              user == statements.end() ? 2.6 : 1.6});
    }
  }
}

void undo(Editor& editor, const Nodes& statements) {
  for (auto done = statements.begin(); done != statements.end(); ++done) {
    if ((*done)->role != Role::kAction || (*done)->parts.empty()) continue;
    for (const auto& [action, undoing] : editor.idioms.undoings) {
      const auto code = rewritten(*(*done)->parts[0], action, undoing);
      for (auto later = done + 1; code && later != statements.end(); ++later) {
        editor.offer({{*later, editor.statement(*code), Where::kAfter}}, slip::kNoUndo, **done,
                     1.7);
      }
    }
  }
}

// At the end of a branch or a turn: what is done elsewhere, or a step that carries a value on.
void finish(Editor& editor, const Node& last, const Node& owner) {
  const Where where = last.role == Role::kJump ? Where::kBefore : Where::kAfter;
  const Node* function = last.inside(Role::kFunction);
  const Node& around = function != nullptr ? *function : editor.syntax.root();
  for (const Node* other : all_in(around)) {
    const bool simple = other->role == Role::kAction && other->text.size() < 80;
    if (simple && other != &last && editor.fits(*other, last) &&
        std::ranges::none_of(all_in(*other),
                             [](const Node* part) { return part->is(Trait::kPrints); }))
      editor.offer({{&last, std::string(other->text), where}}, slip::kMissingStep, last,
                   last.role == Role::kJump ? 2.7 : 3.6);
  }
  const Node* loop = last.inside(Role::kLoop);
  if (loop == nullptr) return;
  if (where == Where::kAfter && owner.role != Role::kLoop)
    add(editor, last, where, "break", slip::kNoBreak, last, 2.1);
  const auto numbers = editor.visible(last, 0);
  for (const Variable* variable : numbers) {
    const std::string_view name = variable->name->text;
    if (!uses(editor, *loop, *variable) || variable->scope == loop || is_constant(*variable))
      continue;
    const double cost = alters(editor, *loop, *variable) ? 3.8 : 2.9;
    add(editor, last, where, formatted("{} += 1", name), slip::kMissingStep, last, cost);
    add(editor, last, where, formatted("{} = 0", name), slip::kMissingStep, last, 3.1);
    for (const Variable* other : numbers) {
      if (other != variable && uses(editor, *loop, *other) && !loop->contains(*variable->name))
        add(editor, last, where, formatted("{} = {}", name, other->name->text), slip::kMissingStep,
            last, cost + 0.1);
    }
  }
}

// What a branch alters may have to start again when the branch is not taken, or when it skips.
void reset_otherwise(Editor& editor, const Node& branch, const Node& last) {
  const bool skips = last.text.starts_with("continue");
  const Node* scope = skips ? branch.inside(Role::kLoop) : &branch;
  if (scope == nullptr || (!skips && branch.child("alternative") != nullptr)) return;
  std::vector<std::string> steps;
  for (const Node* node : all_in(*scope)) {
    if (node->parent == nullptr || !is_target(*node) || editor.rank(*node) != 0 ||
        !editor.fits(*node, branch))
      continue;
    const Variable* variable = editor.variables.of(base(*node));
    if (variable == nullptr || branch.contains(*variable->name)) continue;
    for (const auto* value : {"0", "-1000000000"})
      steps.push_back(formatted("{} = {}", node->text, value));
    if (variable->value != nullptr && variable->value->role == Role::kNumber)
      steps.push_back(formatted("{} = {}", node->text, variable->value->text));
    if (node->role != Role::kSubscript) continue;
    const std::string_view row = indexed(*node).text;
    for (const auto* value : {"0", "-1000000000"})
      steps.push_back(written(editor.idioms.filled, row, value));
  }
  for (const std::string& step : steps) {
    const std::string code = editor.statement(step);
    const Change change =
        skips ? Change{&last, code, Where::kBefore}
              : Change{&branch, formatted("{}\n{}{}", unindented(editor.syntax, branch),
                                          editor.idioms.otherwise, code)};
    editor.offer({change}, slip::kOtherCase, branch, 3);
  }
}

}  // namespace

void add_statements(Editor& editor, const Node& node) {
  const bool is_case = node.is(Trait::kCase);
  const Node& owner = *node.parent;
  if (!is_case && node.role != Role::kBlock && !is_bare_body(node)) return;
  const Nodes statements = statements_in(node);
  if (statements.empty()) return;
  const Node& last = *statements.back();
  if (is_case) return add(editor, last, Where::kAfter, "break", slip::kFallsThrough, last, 1.2);

  if (owner.role == Role::kLoop || owner.role == Role::kFunction) reset_for_each_turn(editor, node);
  undo(editor, statements);
  finish(editor, last, owner);
  if (owner.role == Role::kIf && body_of(owner) == &node && owner.is(Trait::kPlainIf))
    reset_otherwise(editor, owner, last);
}

}  // namespace gabarito
