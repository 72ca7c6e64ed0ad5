#include "diagnosis/explain_crash.h"

#include <algorithm>

#include "diagnosis/crash_meanings.h"
#include "diagnosis/indexing.h"
#include "judge/excerpt.h"
#include "judge/phrases.h"
#include "syntax/places.h"
#include "system/memory.h"
#include "text/search.h"

namespace gabarito {
namespace {

struct Explanation {
  int line;
  Text advice;
};

bool has_small_input(const Evidence& evidence) {
  constexpr std::size_t kSmall = 200;
  const auto& failure = evidence.judgement.counterexample;
  return evidence.key.problem() != nullptr && failure && failure->test.input.size() <= kSmall;
}

std::optional<Explanation> explain_stack(const Evidence& evidence, const Crash& crash) {
  const auto& failure = evidence.judgement.counterexample;
  if (!failure) return std::nullopt;
  const TestRun& run = failure->run;
  const bool at_pythons_limit = run.threw(Exception::Kind::kRecursionLimit);
  // An optimiser may turn an endless recursion into an endless loop, or leave it out.
  if (!at_pythons_limit && !run.threw(Exception::Kind::kStack) &&
      run.sign(Sign::Kind::kStackOverflow) == nullptr && !has_small_input(evidence))
    return std::nullopt;

  const auto times = [&](int line) { return std::ranges::count(crash.lines, line); };
  const int line = std::ranges::max(crash.lines, {}, times);
  if (times(line) >= 3) {
    if (has_small_input(evidence)) return {{line, say::kRecursesWithoutEnd(line)}};
    return {{line, (at_pythons_limit ? say::kRecursesPastLimit : say::kRecursesTooDeep)(line)}};
  }
  for (const Node* call : on_line(evidence.syntax, crash.line(), Role::kCall)) {
    for (const Node* argument : arguments(*call)) {
      if (argument->type == "spread_element")
        return {{crash.line(), say::kSpreadsTooMany(crash.line(), snippet(argument->text))}};
    }
  }
  for (const Variable& variable : evidence.variables.all()) {
    if (variable.name->line == crash.line() && !variable.sizes.empty())
      return {{crash.line(), say::kFillsStack(crash.line())}};
  }
  return std::nullopt;
}

// A whole number among the places to read into.
const Node* missing_ampersand(const Evidence& evidence, int line) {
  for (const Node* call : on_line(evidence.syntax, line, Role::kCall)) {
    if (callee(*call).text != "scanf") continue;
    for (const Node* argument : arguments(*call)) {
      int indices = 0;
      const Node* name = argument;
      for (; name->role == Role::kSubscript; name = &indexed(*name)) ++indices;
      const Variable* variable = evidence.variables.of(*name);
      if (variable != nullptr && variable->rank == indices && variable->type != nullptr &&
          is_one_of(variable->type->type, "primitive_type sized_type_specifier"))
        return argument;
    }
  }
  return nullptr;
}

std::optional<Explanation> explain(const Evidence& evidence, const Crash& crash) {
  const int line = crash.line();
  // The words of an exception that the program throws are the program's own.
  const bool throws =
      !nodes_where(evidence.syntax, [&](const Node& node) {
         return node.line == line && is_one_of(node.type, "raise_statement throw_statement");
       }).empty();
  if (throws) return {{line, say::kOnLine(line, say::kIsStopped)}};
  if (fit(crash.what, kStackForms)) return explain_stack(evidence, crash);
  if (fit(crash.what, kMemoryForms)) {
    if (evidence.judgement.verdict != Verdict::kMLE) return std::nullopt;
    return {{line, say::kMemoryRunsOut(line, megabytes(evidence.submission.limits.memory))}};
  }
  if (fit(crash.what, "end of a value-returning function"))
    return {{line, say::kHintMissingReturn(line)}};
  if (const Node* place = missing_ampersand(evidence, line);
      place != nullptr && fit(crash.what, "SEGV"))
    return {{line, say::kNoAmpersand(line, snippet(place->text))}};
  if (const auto index = explain_index(evidence, crash)) return {{line, *index}};
  return {{line, say::kOnLine(line, meaning_of(crash.what, kCrashes).value_or(say::kIsStopped()))}};
}

}  // namespace

std::optional<Finding> explain_crash(const Evidence& evidence, const Crash& crash) {
  const auto explanation = explain(evidence, crash);
  if (!explanation || evidence.syntax.line(explanation->line).empty()) return std::nullopt;
  return Finding{Finding::Kind::kFault, explanation->line, explanation->advice,
                 excerpt(crash.what, 1)};
}

}  // namespace gabarito
