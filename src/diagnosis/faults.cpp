#include "diagnosis/faults.h"

#include <algorithm>

#include "diagnosis/checked_run.h"
#include "diagnosis/explain_crash.h"
#include "diagnosis/fault_phrases.h"
#include "diagnosis/hint_lines.h"

namespace gabarito {
namespace {

std::optional<Finding> hidden_fault(const Evidence& evidence) {
  const auto hidden = crash_on_passed_tests(evidence);
  std::optional<Finding> finding = hidden ? explain_crash(evidence, hidden->crash) : std::nullopt;
  if (finding) finding->advice = say::kPassedByLuck(hidden->test, finding->advice);
  return finding;
}

std::optional<Finding> fault_on_failure(const Evidence& evidence) {
  // These hints tell why the program stopped, and a check would show only what came of that.
  const auto explains_all = [](const Advice& hint) {
    return hint.id == "local-file" || hint.id == "missing-return";
  };
  if (evidence.judgement.verdict == Verdict::kMLE ||
      std::ranges::any_of(evidence.judgement.hints, explains_all))
    return std::nullopt;
  const auto crash = crash_on_failure(evidence);
  return crash ? explain_crash(evidence, *crash) : std::nullopt;
}

}  // namespace

std::vector<Finding> find_faults(const Evidence& evidence) {
  const Judgement& judgement = evidence.judgement;
  if (judgement.verdict == Verdict::kCE || judgement.doubt) return {};
  std::vector<Finding> findings;
  for (const Advice& hint : judgement.hints) {
    if (const auto line = line_of_hint(evidence, hint))
      findings.push_back({Finding::Kind::kFault, line, hint.words});
  }
  if (const auto line = judgement.verdict == Verdict::kWA ? line_of_words(evidence) : std::nullopt;
      line && findings.empty()) {
    findings.push_back({Finding::Kind::kFault, line, say::kPrintsWords(*line)});
  }
  const auto fault = judgement.counterexample ? fault_on_failure(evidence) : hidden_fault(evidence);
  if (fault && std::ranges::count(findings, fault->line, &Finding::line) == 0)
    findings.insert(findings.begin(), *fault);
  return findings;
}

}  // namespace gabarito
