#include <algorithm>

#include "causes/rules/phrases.h"
#include "causes/rules/rules.h"
#include "program/excerpt.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

// Only where the problem's inputs are known can one be called small.
bool has_small_input(const Evidence& evidence) {
  constexpr std::size_t kSmall = 200;
  return evidence.key.shape && evidence.failure().test.input.size() <= kSmall;
}

std::optional<Cause> explain_stack(const Evidence& evidence, const Crash& crash) {
  if (!evidence.judgement.counterexample) return std::nullopt;
  const TestRun& run = evidence.failure().run;
  const bool at_its_limit = run.threw(Crash::Kind::kRecursionLimit);
  // An optimiser may turn an endless recursion into an endless loop, or leave it out.
  if (!at_its_limit && !run.threw(Crash::Kind::kStack) &&
      run.sign(Sign::Kind::kStackOverflow) == nullptr && !has_small_input(evidence))
    return std::nullopt;

  const auto times = [&](int line) { return std::ranges::count(crash.lines, line); };
  if (const int line = std::ranges::max(crash.lines, {}, times); times(line) >= 3) {
    if (has_small_input(evidence)) return rule::kRecursesWithoutEnd(line).at(line);
    const Rule& too_deep = rule::kRecursesTooDeep;
    return (at_its_limit ? evidence.language().worded(too_deep) : too_deep)(line).at(line);
  }
  const int line = crash.line();
  for (const Node* call : on_line(evidence.syntax, line, Role::kCall)) {
    for (const Node* argument : arguments(*call)) {
      if (argument->is(Trait::kSpread))
        return rule::kSpreadsTooMany(line, snippet(argument->text)).at(line);
    }
  }
  for (const Variable& variable : evidence.variables.all()) {
    if (variable.name->line == line && !variable.sizes.empty())
      return rule::kFillsStack(line).at(line);
  }
  return std::nullopt;
}

std::optional<Cause> explain(const Evidence& evidence, const Crash& crash) {
  const int line = crash.line();
  const Cause stopped = rule::kIsStopped("", "", "", line).at(line);
  // The words of an exception that the program throws are the program's own.
  const auto throws = [&](const Node& node) { return node.line == line && node.is(Trait::kThrow); };
  if (std::ranges::any_of(evidence.syntax.nodes(), throws)) return stopped;
  if (crash.kind == Crash::Kind::kStack || crash.kind == Crash::Kind::kRecursionLimit)
    return explain_stack(evidence, crash);
  if (crash.kind == Crash::Kind::kMemory) {
    if (evidence.judgement.verdict != Verdict::kMLE) return std::nullopt;
    return rule::kMemoryRunsOut(line, megabytes(evidence.limits().memory)).at(line);
  }
  Message message = evidence.message(crash.what, line, crash.column);
  message.crash = &crash;
  return explain(message, evidence.language().messages.crashes).value_or(stopped);
}

}  // namespace

std::optional<Cause> explain_crash(const Evidence& evidence, const std::optional<Crash>& crash) {
  if (!crash || crash->lines.empty()) return std::nullopt;
  std::optional<Cause> cause = explain(evidence, *crash);
  if (!cause || evidence.syntax.line(cause->line.value_or(0)).empty()) return std::nullopt;
  // The name of a signal tells a student nothing.
  if (!fit(crash->what, ": SEGV\n: BUS\n: FPE\n: ILL")) cause->tool_words = excerpt(crash->what, 1);
  return cause;
}

}  // namespace gabarito
