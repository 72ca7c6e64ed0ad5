#include "repair/probes.h"

#include <utility>

#include "syntax/statements.h"
#include "text/format.h"
#include "text/search.h"

namespace gabarito {
namespace {

using Where = Change::Where;

constexpr std::size_t kPerNode = 3;

std::string_view prefix(Dialect dialect) {
  return dialect == Dialect::kJava ? "gabarito_trials.Trials." : "gabarito_";
}

Change probe_before(const Syntax& syntax, const Node& statement, std::size_t number) {
  const Dialect dialect = syntax.dialect();
  return {&statement, probe_call(dialect, number) + (dialect == Dialect::kPython ? "" : ";"),
          Where::kBefore};
}

// In a trial, a module of JavaScript is the body of a function.
void require_instead(Changes& changes, const Node& import) {
  std::string code;
  for (const Node* clause : import.parts.front()->parts) {
    const Node* names = clause->type == "namespace_import" ? clause->parts.front() : clause;
    code += formatted("const {} = __require({});", replaced(std::string(names->text), " as ", ": "),
                      import.child("source")->text);
  }
  changes.push_back({&import, code});
}

bool is_import_of_names(const Syntax& syntax, const Node& node) {
  return syntax.dialect() == Dialect::kJavaScript && node.type == "import_statement" &&
         node.parts.front()->type == "import_clause";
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

std::string probe_call(Dialect dialect, std::size_t number) {
  return formatted("{}probe({})", prefix(dialect), number);
}

std::string probe_choice(Dialect dialect, std::size_t number) {
  return formatted("{}choices[{}]", prefix(dialect), number);
}

std::string with_probes(const Syntax& syntax) {
  Changes changes;
  for (const Node& node : syntax.nodes()) {
    if (is_import_of_names(syntax, node)) {
      require_instead(changes, node);
    } else if (is_statement(node) && node.type != "future_import_statement") {
      changes.push_back(probe_before(syntax, node, probe_number(syntax, node, Where::kInstead)));
    }
  }
  return changed(syntax, changes);
}

std::optional<std::string> with_fuel(std::string code, Dialect dialect) {
  const Syntax syntax(std::move(code), dialect);
  if (syntax.flawed() && is_script(dialect)) return std::nullopt;
  Changes changes;
  for (const Node& node : syntax.nodes()) {
    if (is_import_of_names(syntax, node)) require_instead(changes, node);
    const bool repeats = node.role == Role::kLoop || node.role == Role::kFunction;
    const Node* body = repeats ? body_of(node) : nullptr;
    if (body == nullptr) continue;
    if (const auto statements = statements_in(*body); !statements.empty()) {
      changes.push_back(probe_before(syntax, *statements.front(), 0));
    } else if (node.role == Role::kLoop) {
      changes.push_back({body, formatted("{{ {}; }}", probe_call(dialect, 0))});
    }
  }
  return changed(syntax, changes);
}

}  // namespace gabarito
