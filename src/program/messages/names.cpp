// What the program itself shows of a name that the compiler does not know.
#include <algorithm>

#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

std::string sorted_letters(std::string_view name) {
  std::string letters = lower_case(name);
  std::ranges::sort(letters);
  return letters;
}

// They differ only in case or in the order of the letters.
bool is_slip_for(std::string_view written, std::string_view meant) {
  return written != meant && sorted_letters(written) == sorted_letters(meant);
}

// Whether the name stands on that line, and always right beside the mark: 1 is after, -1 before.
bool is_always_beside(const Syntax& syntax, int line, std::string_view name, int side,
                      std::string_view mark) {
  const Nodes all = tokens(syntax);
  bool found = false;
  for (std::size_t i = 1; i + 1 < all.size(); ++i) {
    if (all[i]->line != line || all[i]->text != name) continue;
    if (all[i + side]->text != mark) return false;
    found = true;
  }
  return found;
}

// A variable elsewhere has no bearing on a function of the same name.
bool may_be_variable(const Message& error) {
  return !is_always_beside(error.syntax, error.line, error.blank(0), 1, "(");
}

}  // namespace

std::optional<Cause> no_such_member(const Message& error) {
  if (!is_always_beside(error.syntax, error.line, error.blank(0), -1, ".")) return std::nullopt;
  return rule::kNoSuchMember(error.blank(0)).at(error.line);
}

std::optional<Cause> out_of_scope(const Message& error) {
  const Node* nearest = nullptr;
  for (const Variable& variable : error.variables.all()) {
    if (variable.name->text == error.blank(0) &&
        (nearest == nullptr || variable.name->line <= error.line))
      nearest = variable.name;
  }
  if (nearest == nullptr || !may_be_variable(error)) return std::nullopt;
  return rule::kOutOfScope(nearest->text, nearest->line).at(error.line);
}

std::optional<Cause> like_another(const Message& error) {
  for (const Variable& variable : error.variables.all()) {
    if (is_slip_for(error.blank(0), variable.name->text) && may_be_variable(error))
      return rule::kLikeAnother(error.blank(0), snippet(variable.name->text)).at(error.line);
  }
  return std::nullopt;
}

std::optional<Cause> misnamed_main(const Message& error) {
  for (const Node& node : error.syntax.nodes()) {
    if (node.role == Role::kFunction && is_slip_for(function_name(node), "main"))
      return rule::kMisnamedMain(function_name(node)).at(node.line);
  }
  return std::nullopt;
}

const Node* outermost_main(const Syntax& syntax) {
  int depth = 0;
  for (const Node* token : tokens(syntax)) {
    depth += int(token->text == "{") - int(token->text == "}");
    if (depth == 0 && token->text == "main") return token;
  }
  return nullptr;
}

}  // namespace gabarito
