// The sizes of arrays, as far as the source alone tells them.
#include <cmath>
#include <cstdlib>

#include "library/system/memory.h"
#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/messages/rules.h"

namespace gabarito {
namespace {

std::optional<double> apply(std::string_view sign, double left, double right) {
  if (sign == "+") return left + right;
  if (sign == "-") return left - right;
  if (sign == "*") return left * right;
  if (sign == "/" && right != 0) return std::floor(left / right);
  if (sign == "<<") return left * std::exp2(right);
  return std::nullopt;
}

// Names mean what they do at `place`. `depth` ends a constant that is defined by itself.
std::optional<double> evaluate(const Node& node, const Variables& variables, const Node& place,
                               int depth) {
  if (depth == 0) return std::nullopt;
  const auto value_of = [&](const Node& part) {
    return evaluate(part, variables, place, depth - 1);
  };
  if (node.role == Role::kNumber)
    return std::strtod(joined(split(node.text, "'_"), "").c_str(), nullptr);
  if (node.role == Role::kParentheses || node.is(Trait::kCast))
    return node.parts.empty() ? std::nullopt : value_of(*node.parts.back());
  if (node.role == Role::kBinary && node.children.size() == 3) {
    const auto left = value_of(*node.children[0]);
    const auto right = left ? value_of(*node.children[2]) : std::nullopt;
    return right ? apply(node.children[1]->text, *left, *right) : std::nullopt;
  }
  if (node.is(Trait::kMacroBody)) {
    const Syntax body(formatted("int a = {}\n;", node.text), variables.language());
    return body.flawed() ? std::nullopt : value_of(*Variables(body).all().front().value);
  }
  const Variable* named = node.role == Role::kName ? variables.find(node.text, place) : nullptr;
  if (named == nullptr || named->value == nullptr || !is_constant(*named)) return std::nullopt;
  return value_of(*named->value);
}

// The least that an element of this type takes.
int bytes_of(const Syntax& syntax, std::string_view type) {
  for (const Node& node : syntax.nodes()) {
    const bool is_alias = node.is(Trait::kTypeAlias) || node.is(Trait::kValueMacro);
    const Node* name = is_alias ? node.child("name") : nullptr;
    if (is_alias && (name != nullptr ? name : node.parts.back())->text == type) type = node.text;
  }
  int bytes = 1;
  for (const std::string_view word : split(type, " \t\r\n[<>,;")) {
    if (is_one_of(word, "long double int64_t uint64_t")) return 8;
    if (word == "short") return 2;
    if (is_one_of(word, "int float int32_t")) bytes = 4;
  }
  return bytes;
}

struct Array {
  const Variable* variable;
  std::vector<std::string> sizes;
  double bytes;
};

std::optional<Array> measure(const Message& message, const Variable& variable) {
  if (variable.sizes.empty() || variable.type == nullptr ||
      variable.type->parent->is(Trait::kParameter))
    return std::nullopt;
  Array array{&variable, {}, double(bytes_of(message.syntax, variable.type->text))};
  for (const Node* size : variable.sizes) {
    const auto value = constant_value(*size, message.variables);
    if (!value) return std::nullopt;
    array.sizes.push_back(formatted("{:.0f}", *value));
    array.bytes *= *value;
  }
  return array;
}

}  // namespace

std::optional<double> constant_value(const Node& expression, const Variables& variables) {
  constexpr int kDeepest = 12;
  return evaluate(expression, variables, expression, kDeepest);
}

std::optional<Cause> huge_array(const Message& message) {
  std::optional<Array> largest;
  double total = 0;
  for (const Variable& variable : message.variables.all()) {
    const auto array = measure(message, variable);
    if (!array) continue;
    total += array->bytes;
    if (!largest || array->bytes > largest->bytes) largest = array;
  }
  const std::uint64_t limit = message.memory;
  if (total <= double(limit)) return std::nullopt;

  const Node& name = *largest->variable->name;
  Text size = say::kArrayTakes(snippet(name.text), joined(largest->sizes, " × "),
                               std::floor(largest->bytes / kMegabyte));
  if (largest->bytes <= double(limit)) size = say::kArraysTake(size, std::floor(total / kMegabyte));
  return rule::kOverTheLimit(size, megabytes(limit)).at(name.line);
}

}  // namespace gabarito
