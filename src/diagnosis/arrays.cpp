#include "diagnosis/arrays.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "diagnosis/forms.h"
#include "diagnosis/limit_phrases.h"
#include "syntax/places.h"
#include "system/memory.h"
#include "text/search.h"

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
  if (node.role == Role::kParentheses || node.type == "cast_expression")
    return node.parts.empty() ? std::nullopt : value_of(*node.parts.back());
  if (node.role == Role::kBinary && node.children.size() == 3) {
    const auto left = value_of(*node.children[0]);
    const auto right = left ? value_of(*node.children[2]) : std::nullopt;
    return right ? apply(node.children[1]->text, *left, *right) : std::nullopt;
  }
  if (node.type == "preproc_arg") {  // the grammar leaves a macro's body as text
    const Syntax body(formatted("int a = {}\n;", node.text), Dialect::kC);
    return body.flawed() ? std::nullopt : value_of(*Variables(body).all().front().value);
  }
  const Variable* named = node.role == Role::kName ? variables.find(node.text, place) : nullptr;
  if (named == nullptr || named->value == nullptr || !is_constant(*named)) return std::nullopt;
  return value_of(*named->value);
}

// The least that an element of this type takes.
int bytes_of(const Syntax& syntax, std::string_view type) {
  for (const Node& node : syntax.nodes()) {
    const bool is_alias = is_one_of(node.type, "type_definition alias_declaration preproc_def");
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

std::optional<Array> measure(const Evidence& evidence, const Variable& variable) {
  if (variable.sizes.empty() || variable.type == nullptr ||
      variable.type->parent->type == "parameter_declaration")
    return std::nullopt;
  Array array{&variable, {}, double(bytes_of(evidence.syntax, variable.type->text))};
  for (const Node* size : variable.sizes) {
    const auto value = constant_value(*size, evidence.variables);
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

std::optional<Finding> find_huge_array(const Evidence& evidence, Finding::Kind kind) {
  std::optional<Array> largest;
  double total = 0;
  for (const Variable& variable : evidence.variables.all()) {
    const auto array = measure(evidence, variable);
    if (!array) continue;
    total += array->bytes;
    if (!largest || array->bytes > largest->bytes) largest = array;
  }
  const std::uint64_t limit = evidence.submission.limits.memory;
  if (total <= double(limit)) return std::nullopt;

  const Node& name = *largest->variable->name;
  Text size = say::kArrayTakes(snippet(name.text), joined(largest->sizes, " × "),
                               std::floor(largest->bytes / kMegabyte));
  if (largest->bytes <= double(limit)) size = say::kArraysTake(size, std::floor(total / kMegabyte));
  return Finding{kind, name.line, say::kOverTheLimit(size, megabytes(limit))};
}

}  // namespace gabarito
