#include "diagnosis/limits.h"

#include "diagnosis/arrays.h"
#include "diagnosis/checked_run.h"
#include "diagnosis/explain_crash.h"
#include "diagnosis/fault_phrases.h"
#include "diagnosis/forms.h"
#include "diagnosis/hot_spot.h"
#include "diagnosis/limit_phrases.h"
#include "syntax/places.h"
#include "text/search.h"

namespace gabarito {
namespace {

constexpr auto kLimit = Finding::Kind::kLimit;

std::vector<Share> profile_failure(const Evidence& evidence, double seconds) {
  return profile(evidence.syntax, evidence.submission.program, evidence.runner,
                 evidence.judgement.counterexample->test.input, seconds);
}

Text where(const Share& spot, Growth::Kind growth) {
  const Node& node = *spot.node;
  if (node.role == Role::kFunction)
    return say::kTimeInFunction(snippet(function_name(node)), node.line);
  if (node.role != Role::kLoop) return say::kTimeOnLine(node.line);
  return (growth == Growth::Kind::kStuck ? say::kStuckInLoop : say::kTimeInLoop)(node.line);
}

Text how_to_read_faster(Dialect dialect) {
  if (dialect == Dialect::kCpp) return say::kReadFasterInCpp();
  return dialect == Dialect::kJava ? say::kReadFasterInJava() : say::kReadFaster();
}

std::optional<Finding> explain_time(const Evidence& evidence) {
  const Outcome& outcome = evidence.judgement.counterexample->run.outcome;
  if (outcome.ending == Ending::kWallLimit &&
      outcome.seconds < evidence.submission.limits.cpu_seconds / 4) {
    const Nodes sleeps = calls_of(evidence.syntax, "sleep usleep sleep_for setTimeout setInterval");
    return Finding{kLimit, common_line(sleeps), say::kWaits()};
  }

  const Growth growth = measure_growth(evidence);
  const bool is_known = growth.kind != Growth::Kind::kUnknown;
  const auto with_growth = [&](const Node& place, const Text& text) {
    return Finding{kLimit, place.line, is_known ? say::kThen(text, growth.words) : text};
  };
  // A profile is of the start of a run, so it is best made of one that ends.
  const bool stuck = growth.kind == Growth::Kind::kStuck;
  const double seconds = stuck ? 0.3 : 1;
  const std::vector<Share> shares = growth.input.empty()
                                        ? profile_failure(evidence, seconds)
                                        : profile(evidence.syntax, evidence.submission.program,
                                                  evidence.runner, growth.input, seconds);
  const auto reading = time_spent_on(evidence.syntax, shares, reads);
  if (stuck || !reading || reading->fraction < 0.5) {
    if (const auto spot = hot_spot(evidence, shares, growth.kind))
      return with_growth(*spot->node, where(*spot, growth.kind));
  } else if (growth.kind == Growth::Kind::kLinear ||
             (!is_known && evidence.submission.limits.cpu_seconds <= seconds)) {
    const Text remedy = how_to_read_faster(evidence.syntax.dialect());
    return with_growth(*reading->node, say::kTimeInReading(reading->node->line, remedy));
  }
  return is_known ? std::optional(Finding{kLimit, {}, growth.words}) : std::nullopt;
}

std::optional<Finding> explain_output(const Evidence& evidence) {
  std::optional<int> line = common_line(nodes_where(evidence.syntax, prints));
  if (!line) {
    const auto printing = time_spent_on(evidence.syntax, profile_failure(evidence, 0.02), prints);
    if (printing) line = printing->node->line;
  }
  return line ? std::optional(Finding{kLimit, line, say::kPrintsTooMuch(*line)}) : std::nullopt;
}

bool calls_itself(const Node& node) {
  if (node.role != Role::kCall) return false;
  const Node* function = node.inside(Role::kFunction);
  return function != nullptr && function_name(*function) == callee(node).text;
}

bool allocates(const Node& node) {
  return node.type == "new_expression" ||
         (node.role == Role::kCall &&
          is_one_of(callee(node).text, "Array from fill push concat slice set add"));
}

// For a runtime that is stopped with no report.
std::optional<Finding> explain_silent_memory(const Evidence& evidence) {
  const TestRun& run = evidence.judgement.counterexample->run;
  const Dialect dialect = evidence.syntax.dialect();
  if (dialect == Dialect::kPython && run.sign(Sign::Kind::kStackOverflow) != nullptr) {
    const auto line = common_line(nodes_where(evidence.syntax, calls_itself));
    if (line) return Finding{kLimit, line, say::kRecursesTooDeep(*line)};
  }
  if (dialect != Dialect::kJavaScript) return std::nullopt;
  const auto busiest = time_spent_on(evidence.syntax, profile_failure(evidence, 0.1), allocates);
  if (!busiest || busiest->fraction < 0.5) return std::nullopt;
  return Finding{kLimit, busiest->node->line, say::kKeepsAllocating(busiest->node->line)};
}

std::optional<Finding> explain_memory(const Evidence& evidence) {
  if (auto array = find_huge_array(evidence, kLimit)) return array;
  const auto crash = crash_on_failure(evidence);
  std::optional<Finding> finding =
      crash ? explain_crash(evidence, *crash) : explain_silent_memory(evidence);
  if (finding) finding->kind = kLimit;
  return finding;
}

}  // namespace

std::vector<Finding> find_limits(const Evidence& evidence) {
  const Verdict verdict = evidence.judgement.verdict;
  std::optional<Finding> finding;
  if (evidence.judgement.doubt) return {};
  if (verdict == Verdict::kTLE) finding = explain_time(evidence);
  if (verdict == Verdict::kOLE) finding = explain_output(evidence);
  if (verdict == Verdict::kMLE) finding = explain_memory(evidence);
  return finding ? std::vector{*finding} : std::vector<Finding>{};
}

}  // namespace gabarito
