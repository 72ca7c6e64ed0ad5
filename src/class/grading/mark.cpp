#include "class/grading/mark.h"

#include <set>

#include "causes/diagnosis.h"
#include "causes/report/phrases.h"
#include "causes/report/summary.h"
#include "class/grading/phrases.h"
#include "host/runner/process_runner.h"
#include "judge/phrases.h"
#include "program/excerpt.h"
#include "program/messages/rules.h"

namespace gabarito {
namespace {

struct CloseCall {};

class CrowdedRunner : public Runner {
 public:
  explicit CrowdedRunner(Runner& runner) : runner_(runner) {}

  Task<Build> build(const Program& program) override { return runner_.build(program); }
  std::size_t width() const override { return runner_.width(); }
  double now() override { return runner_.now(); }

  Task<std::vector<Outcome>> run(std::size_t build, const std::vector<LazyJob>& jobs,
                                 const Limits& limits) override {
    Limits roomy = limits;
    roomy.cpu_seconds *= 2;
    std::vector<Outcome> outcomes = runner_.run(build, jobs, roomy).result();
    for (const Outcome& outcome : outcomes) {
      if (outcome.seconds > limits.cpu_seconds && outcome.ending != Ending::kCpuLimit)
        throw CloseCall{};
    }
    co_return outcomes;
  }

 private:
  Runner& runner_;
};

// The top-ranked cause, or null if it does not explain the failure.
const Cause* leading_cause(const Judgement& judgement) {
  if (judgement.causes.empty()) return nullptr;
  const Cause& first = judgement.causes.front();
  return first.explains || first.is_finding() || (first.is_hint() && !judgement.counterexample)
             ? &first
             : nullptr;
}

Text cause_of(const AnswerKey& key, const Judgement& judgement) {
  if (const Cause* cause = leading_cause(judgement)) return cause->words;
  if (judgement.verdict == Verdict::kAC) return {};
  Text headline = summarise(key, judgement, say::kCut).headline;
  // A shrunk input is no longer the test that the headline names.
  if (judgement.verdict != Verdict::kWA || judgement.shrunk) return headline;
  if (key.checker)
    return say::kWithRuling(headline, one_line(judgement.counterexample->run.ruling.words));
  const Mismatch mismatch = first_mismatch(key, judgement.counterexample.value().run);
  return say::kWithMismatch(headline, mismatch.expected, mismatch.got);
}

// The id and words that group students by mistake. They name no line, so many can share them.
std::pair<std::string, Text> mistake_of(const Judgement& judgement) {
  const std::string verdict(to_string(judgement.verdict));
  if (judgement.verdict == Verdict::kAC) return {verdict, say::kAcceptedGroup()};
  if (judgement.verdict == Verdict::kCE) return {verdict, say::kCompileErrorGroup()};
  if (judgement.needs_review()) return {"review", say::kReviewGroup()};
  if (const Cause* mistake = judgement.find(Cause::Kind::kMistake)) {
    std::set<std::string_view> ids(mistake->same_outputs.begin(), mistake->same_outputs.end());
    ids.insert({mistake->rule, mistake->also});
    return {joined(ids, " "),
            judgement.has(rule::kRightButSlow) ? say::kTooSlowGroup() : mistake->words};
  }
  for (const Cause& hint : judgement.causes) {
    if (hint.is_hint() && hint.explains && hint.rule != rule::kHintMissingReturn.id)
      return {hint.words.en, hint.words};
  }
  return {verdict, name_of(judgement.verdict)()};
}

}  // namespace

Mark mark_one(const Handin& handin, const Rubric& rubric, bool crowded) try {
  constexpr double kShrinkSeconds = 2;
  const auto& [key, repair_seconds, show_fix, sandbox, cache, language, trusts_programs] = rubric;
  TextSource source(handin.source);
  const Submission submission(handin.file, source, key.allowance);
  ProcessRunner processes(1, sandbox, cache,
                          trusts_programs ? std::optional(submission.program) : std::nullopt);
  CrowdedRunner crowd(processes);
  Runner& runner = crowded ? static_cast<Runner&>(crowd) : processes;
  Judgement judgement =
      judge(key, submission, runner, {.shrink_seconds = kShrinkSeconds, .keep_going = true})
          .result();
  judgement.seconds = 0;  // a class does not wait for checks of its accepted programs
  diagnose(key, judgement, processes, {repair_seconds}).result();

  const auto [id, mistake] = mistake_of(judgement);
  Mark mark{judgement.verdict,
            judgement.score.value(),
            judgement.causes.empty() ? std::nullopt : judgement.causes.front().line,
            cause_of(key, judgement).in(language),
            id,
            mistake.in(language)};
  mark.review = judgement.needs_review();
  const auto write = [&](std::string_view piece) { mark.report += piece; };
  write_summary(key, judgement, {language}, write, {},
                {.sees_fix = show_fix, .gives_flags = false});
  return mark;
} catch (const CloseCall&) {
  return {};
}

}  // namespace gabarito
