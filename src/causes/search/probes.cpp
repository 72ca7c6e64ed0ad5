#include "causes/search/probes.h"

#include <utility>

#include "library/text/format.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Where = Change::Where;

constexpr std::size_t kPerNode = 3;

Change probe_before(const Syntax& syntax, const Node& statement, std::size_t number) {
  return {&statement, probe_call(syntax, number).append(syntax.language().idioms.end),
          Where::kBefore};
}

// Whether a script's harness needs other text for this node, which is then added.
bool rewrite(Changes& changes, const Syntax& syntax, const Node& node) {
  const Harness& harness = harness_of(syntax);
  if (!harness.takes_scripts || harness.rewrite == nullptr || node.parent == nullptr) return false;
  const auto pieces = harness.rewrite(node, false);
  if (!pieces.empty()) changes.push_back({&node, std::get<std::string>(pieces[0])});
  return !pieces.empty();
}

}  // namespace

std::size_t probe_number(const Syntax& syntax, const Node& node, Where where) {
  return kPerNode * std::size_t(&node - &syntax.root()) + std::size_t(where);
}

const Node& probed_node(const Syntax& syntax, std::size_t number) {
  return syntax.nodes()[std::min(number / kPerNode, syntax.nodes().size() - 1)];
}

bool can_be_probed(const Syntax& syntax) {
  return syntax.nodes().size() > 1 && kPerNode * syntax.nodes().size() <= kMostProbes;
}

std::string probe_call(const Syntax& syntax, std::size_t number) {
  return formatted("{}probe({})", harness_of(syntax).prefix, number);
}

std::string probe_choice(const Syntax& syntax, std::size_t number) {
  return formatted("{}choices[{}]", harness_of(syntax).prefix, number);
}

std::string with_probes(const Syntax& syntax) {
  Changes changes;
  for (const Node& node : syntax.nodes()) {
    if (!rewrite(changes, syntax, node) && is_statement(node) && !node.is(Trait::kNotProbed)) {
      changes.push_back(probe_before(syntax, node, probe_number(syntax, node, Where::kInstead)));
    }
  }
  return changed(syntax, changes);
}

std::optional<std::string> with_fuel(std::string code, const ProgrammingLanguage& language) {
  const Syntax syntax(std::move(code), language);
  if (syntax.flawed() && harness_of(syntax).takes_scripts) return std::nullopt;
  Changes changes;
  for (const Node& node : syntax.nodes()) {
    rewrite(changes, syntax, node);
    const bool repeats = node.role == Role::kLoop || node.role == Role::kFunction;
    const Node* body = repeats ? body_of(node) : nullptr;
    if (body == nullptr) continue;
    if (const auto statements = statements_in(*body); !statements.empty()) {
      changes.push_back(probe_before(syntax, *statements.front(), 0));
    } else if (node.role == Role::kLoop) {
      changes.push_back({body, formatted("{{ {}; }}", probe_call(syntax, 0))});
    }
  }
  return changed(syntax, changes);
}

}  // namespace gabarito
