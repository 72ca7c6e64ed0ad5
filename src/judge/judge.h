#pragma once

#include <optional>
#include <vector>

#include "judge/scoring.h"
#include "judge/submission.h"

namespace gabarito {

struct JudgeOptions {
  double stress_seconds = 0;
  double shrink_seconds = 15;
  bool keep_going = false;  // past the first failure, for the points
  bool diagnosis_follows = false;
  Progress progress = ignore_progress;
};

// Lets the runner start on the build in which a diagnosis looks for faults, if there is one.
void expect_checks(Runner& runner, Program program, Purpose purpose = Purpose::kFaultCheck);

struct Judgement {
  Submission submission;
  Build build;  // that the verdict is of; it has no id after CE
  Verdict verdict = Verdict::kAC;
  std::optional<Doubt> doubt;           // if set, the verdict is not to be given
  std::vector<TestResult> tests;        // up to the first failure
  std::size_t stress_cases = 0;         // passed beyond the suite
  std::vector<TestResult> later_tests;  // run for the points
  std::optional<Score> score;
  std::optional<Failure> counterexample;
  bool shrunk = false;
  std::optional<TestRun> differing_run;  // on the counterexample
  Causes causes;                         // those that the runs show; a diagnosis adds to them
  double seconds = 0;                    // that it took to reach

  // The first of that kind, or null.
  const Cause* find(Cause::Kind kind) const;
  bool has(const Rule& rule) const { return std::ranges::count(causes, rule.id, &Cause::rule) > 0; }
  bool needs_review() const {
    return score ? score->needs_review : find(Cause::Kind::kReview) != nullptr;
  }
  bool has_findings() const { return std::ranges::any_of(causes, &Cause::is_finding); }
  Tester tester(const AnswerKey& key, Runner& runner) const {
    return {key, runner, submission.program, *build.id, submission.limits};
  }
};

Task<Judgement> judge(const AnswerKey& key, Submission submission, Runner& runner,
                      JudgeOptions options = {});

// Of one run on one case.
Task<Judgement> judge_one(const AnswerKey& key, Submission submission, Runner& runner, Case test,
                          Progress progress);

}  // namespace gabarito
