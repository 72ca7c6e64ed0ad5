#include "diagnosis/diagnosis.h"

#include <array>
#include <utility>

#include "diagnosis/compiler.h"
#include "diagnosis/faults.h"
#include "diagnosis/limits.h"
#include "diagnosis/pattern.h"
#include "diagnosis/warnings.h"
#include "gabarito/error.h"
#include "repair/phrases.h"

namespace gabarito {

Diagnosis::Diagnosis(const AnswerKey& key, const Judge& judge, const Judgement& judgement,
                     Runner& runner, DiagnosisOptions options)
    : runner_(runner),
      options_(std::move(options)),
      syntax_(judge.submission().program.source, judge.submission().program.dialect),
      evidence_{key,     judge.submission(), judge.built(), judgement,
                syntax_, variables_,         replay_,       options_.verdict_seconds} {}

const Findings& Diagnosis::run() {
  static constexpr std::array kStages{
      &Diagnosis::read_compiler, &Diagnosis::check_runs,    &Diagnosis::measure_limits,
      &Diagnosis::search,        &Diagnosis::read_warnings, &Diagnosis::describe_failures,
      &Diagnosis::quote_lines,
  };
  for (; stage_ < kStages.size() && !evidence_.judgement.doubt; ++stage_) {
    try {
      (this->*kStages[stage_])();
    } catch (const ResourceError& error) {  // the verdict stands
      replay_.forget();
      findings_.remarks.push_back(say::kSearchBroke(error.message()));
    }
  }
  return findings_;
}

void Diagnosis::examine(const std::function<std::vector<Finding>(const Evidence&)>& find) {
  if (options_.on_progress) options_.on_progress(say::kSearching(), 0);
  const std::vector<Finding> found = replay_.step([&] { return find(evidence_); });
  findings_.list.insert(findings_.list.end(), found.begin(), found.end());
}

void Diagnosis::read_compiler() {
  if (!evidence_.build.id) examine(find_compile_errors);
}

void Diagnosis::check_runs() {
  if (evidence_.build.id) examine(find_faults);
}

void Diagnosis::measure_limits() {
  if (evidence_.build.id) examine(find_limits);
}

// A repair leads, since a run-time check shows where a slip came to light and not where it was
// made.
void Diagnosis::search() {
  if (!repair_) {
    if (!may_search()) return;
    search_start_ = runner_.now();
    std::vector<int> lines;
    for (const Finding& finding : findings_.list) lines.push_back(finding.line.value_or(0));
    repair_.emplace(Repair::Task{evidence_.key, evidence_.submission, syntax_, variables_,
                                 evidence_.judgement.counterexample->test, lines,
                                 search_start_ + options_.repair_seconds},
                    runner_);
  }
  while (!repair_->over()) {
    if (options_.on_progress) {
      options_.on_progress(repair_->is_checking() ? say::kCheckingRepair() : say::kSearching(),
                           (runner_.now() - search_start_) / options_.repair_seconds);
    }
    repair_->advance();
  }
  findings_.list.insert(findings_.list.begin(), repair_->findings().begin(),
                        repair_->findings().end());
}

bool Diagnosis::may_search() {
  if (evidence_.judgement.review) return false;  // there may be nothing to repair
  const std::optional<Failure>& failure = evidence_.judgement.counterexample;
  if (!failure || options_.repair_seconds <= 0 || syntax_.dialect() == Dialect::kCommand)
    return false;
  const std::optional<Text> obstacle = runner_.why_only_as_written();
  if (obstacle) findings_.remarks.push_back(say::kNoSearch(*obstacle));
  return !obstacle;
}

void Diagnosis::read_warnings() {
  examine([&](const Evidence& evidence) { return find_warnings(evidence, findings_.list); });
}

void Diagnosis::describe_failures() {
  const Judgement& judgement = evidence_.judgement;
  if (!judgement.counterexample || judgement.mistake || !findings_.list.empty()) return;
  if (const auto pattern = replay_.step([&] { return find_pattern(evidence_); }))
    findings_.remarks.insert(findings_.remarks.begin(), *pattern);
}

void Diagnosis::quote_lines() {
  findings_.source = syntax_.source();
  findings_.byte_order_mark = evidence_.submission.byte_order_mark;
  for (Finding& finding : findings_.list) finding.code = syntax_.line(finding.line.value_or(0));
}

}  // namespace gabarito
