#include "causes/rules/hot_spot.h"
#include "causes/rules/phrases.h"
#include "causes/rules/rules.h"
#include "library/text/search.h"
#include "program/messages/explanations.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Found = Task<std::optional<Cause>>;

constexpr std::size_t kReadInNoTime = 10'000;  // bytes

Cause where(const Node& node, Growth::Kind growth) {
  if (node.role == Role::kFunction)
    return rule::kTimeInFunction(snippet(function_name(node)), node.line);
  if (node.role != Role::kLoop) return rule::kTimeOnLine(node.line);
  return (growth == Growth::Kind::kStuck ? rule::kStuckInLoop : rule::kTimeInLoop)(node.line);
}

// A loop that reads on past the end of the input also spends its time reading.
Task<bool> ends_given_time(const Evidence& evidence) {
  constexpr double kPatience = 4;
  const Limits limits = evidence.limits().with_time_scaled(kPatience);
  const Job job = evidence.key.files.job_for(evidence.failure().test.input);
  const Outcome outcome =
      co_await evidence.runner.run_one(*evidence.judgement.build.id, job, limits);
  co_return outcome.succeeded();
}

Found explain_time(const Evidence& evidence) {
  const Failure& failure = evidence.failure();
  const double limit = evidence.limits().cpu_seconds;
  if (failure.run.outcome.ending == Ending::kWallLimit && failure.run.outcome.seconds < limit / 4) {
    const Nodes sleeps = calls_of(evidence.syntax, evidence.language().idioms.sleeping_calls);
    co_return rule::kWaits().at(common_line(sleeps));
  }

  const Growth growth = co_await measure_growth(evidence);
  const bool is_known = growth.kind != Growth::Kind::kUnknown;
  const auto with_growth = [&](Cause cause, const Node& place) {
    if (is_known) cause.words = say::kThen(cause.words, growth.words);
    return cause.at(place.line);
  };
  // A profile is of the start of a run, so it is best made of one that ends.
  const bool stuck = growth.kind == Growth::Kind::kStuck;
  const double seconds = stuck ? 0.3 : 1;
  const std::string& input = growth.input.empty() ? failure.test.input : growth.input;
  const std::vector<Share> shares = co_await profile(evidence, input, seconds);
  const auto reading = time_spent_on(evidence.syntax, shares, reads);
  if (stuck || input.size() < kReadInNoTime || !reading || reading->fraction < 0.5) {
    if (const auto spot = hot_spot(evidence, shares, growth.kind))
      co_return with_growth(where(*spot->node, growth.kind), *spot->node);
  } else if (growth.kind == Growth::Kind::kLinear || (!is_known && limit <= seconds)) {
    const Node& place = *reading->node;
    bool ends = is_known;
    if (!ends) ends = co_await ends_given_time(evidence);
    if (ends)
      co_return with_growth(evidence.language().worded(rule::kReadFaster)(place.line), place);
  }
  co_return is_known ? std::optional(rule::kGrowsTooFast(growth.words)) : std::nullopt;
}

Found explain_output(const Evidence& evidence) {
  std::optional<int> line = common_line(nodes_where(evidence.syntax, prints));
  if (!line) {
    const auto shares = co_await profile(evidence, evidence.failure().test.input, 0.02);
    if (const auto printing = time_spent_on(evidence.syntax, shares, prints))
      line = printing->node->line;
  }
  co_return line ? std::optional(rule::kPrintsTooMuch(*line).at(line)) : std::nullopt;
}

bool calls_itself(const Node& node) {
  if (node.role != Role::kCall) return false;
  const Node* function = node.inside(Role::kFunction);
  return function != nullptr && function_name(*function) == callee(node).text;
}

// For a runtime that is stopped with no report.
Found explain_silent_memory(const Evidence& evidence) {
  const Failure& failure = evidence.failure();
  const ProgrammingLanguage& language = evidence.language();
  // With run-time checks, the stack may also be full of one huge array.
  if (language.toolchain.checks != Toolchain::Checks::kAll &&
      failure.run.sign(Sign::Kind::kStackOverflow) != nullptr) {
    const auto line = common_line(nodes_where(evidence.syntax, calls_itself));
    if (line) co_return rule::kRecursesTooDeep(*line).at(line);
  }
  if (language.idioms.allocating_calls.empty()) co_return std::nullopt;
  const auto shares = co_await profile(evidence, failure.test.input, 0.1);
  const auto busiest = time_spent_on(evidence.syntax, shares, [&](const Node& node) {
    return node.is(Trait::kNew) || (node.role == Role::kCall &&
                                    is_one_of(callee(node).text, language.idioms.allocating_calls));
  });
  if (!busiest || busiest->fraction < 0.5) co_return std::nullopt;
  co_return rule::kKeepsAllocating(busiest->node->line).at(busiest->node->line);
}

Found explain_memory(const Evidence& evidence) {
  std::optional<Cause> cause = huge_array(evidence.message(""));
  if (!cause) cause = co_await explain_failure(evidence);
  if (!cause) cause = co_await explain_silent_memory(evidence);
  co_return cause;
}

}  // namespace

Task<Causes> find_limits(const Evidence& evidence) {
  const Verdict verdict = evidence.judgement.verdict;
  std::optional<Cause> cause;
  if (verdict == Verdict::kTLE) cause = co_await explain_time(evidence);
  if (verdict == Verdict::kOLE) cause = co_await explain_output(evidence);
  if (verdict == Verdict::kMLE) cause = co_await explain_memory(evidence);
  co_return as_list(cause, Cause::Kind::kLimit);
}

}  // namespace gabarito
