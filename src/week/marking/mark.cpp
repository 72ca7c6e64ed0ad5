#include "week/marking/mark.h"

#include <algorithm>

#include "causes/diagnosis.h"
#include "causes/report/phrases.h"
#include "causes/report/summary.h"
#include "causes/rules/phrases.h"
#include "judge/phrases.h"
#include "library/text/search.h"
#include "program/excerpt.h"
#include "week/marking/phrases.h"

namespace gabarito {
namespace {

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
    std::vector<Outcome> outcomes = co_await runner_.run(build, jobs, roomy);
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
  if (judgement.doubt) {
    const Summary summary = summarise(key, judgement, say::kCut);
    Text words = summary.headline;
    for (const Text& advice : summary.advice) words = say::kWithRuling(words, advice);
    return words;
  }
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

// With "…" for each blank.
std::string with_blanks_open(std::string_view wording) {
  std::string text;
  for (std::size_t i = 0; i < wording.size(); ++i) {
    const bool is_brace = wording[i] == '{' || wording[i] == '}';
    if (is_brace && i + 1 < wording.size() && wording[i + 1] == wording[i]) {
      text += wording[i++];
    } else if (is_brace) {
      text += "…";
      i = wording.find('}', i);
    } else {
      text += wording[i];
    }
  }
  return text;
}

// A misreading of the statement comes first, since a repair only tells where it was written down.
// Any other cause goes by the words of its rule, which quote nobody's code.
Text kind_of(const Judgement& judgement) {
  if (judgement.verdict == Verdict::kAC) return {};
  const Cause* mistake = judgement.find(Cause::Kind::kMistake);
  if (judgement.has(rule::kRightButSlow)) return say::kTooSlowGroup();
  if (mistake != nullptr && mistake->explains) return mistake->words;
  const Cause* cause = leading_cause(judgement);
  if (cause == nullptr) return {};
  if (!cause->wording) return cause->words;
  Text general{with_blanks_open(cause->wording->in(Language::kEnglish)),
               with_blanks_open(cause->wording->in(Language::kPortuguese))};
  if (general.en != "…") return general;
  if (cause->rule == rule::kGrowsTooFast.id) return say::kGrowsGroup();
  return cause->kind == Cause::Kind::kFault ? say::kOutsideGroup() : cause->words;
}

// Those of the statement, or else its smallest tests.
std::vector<NamedCase> examples_of(const AnswerKey& key) {
  constexpr std::ptrdiff_t kFew = 3;
  std::vector<NamedCase> examples = key.suite;
  std::erase_if(examples, [](const NamedCase& test) { return !test.is_example; });
  if (!examples.empty()) return examples;
  return {key.suite.begin(), key.suite.begin() + std::min(std::ssize(key.suite), kFew)};
}

}  // namespace

Mark no_mark(const Text& why) { return {.review = true, .cause = why, .report = why}; }

Submission submission_of(const Handin& handin, const Allowance& allowance) {
  TextSource source(handin.source);
  return {handin.file, source, allowance};
}

Task<Mark> mark_one(const Handin& handin, const AnswerKey& key, const Rubric& rubric,
                    Runner& runner, bool crowded) {
  CrowdedRunner crowd(runner);
  Runner& timed = crowded ? static_cast<Runner&>(crowd) : runner;
  const Submission submission = submission_of(handin, key.allowance);
  const JudgeOptions judging{.shrink_seconds = 2, .keep_going = true};
  Judgement judgement = co_await judge(key, submission, timed, judging);
  if (judgement.doubt) co_return no_mark(cause_of(key, judgement));
  judgement.seconds = 0;  // a class does not wait for checks of its accepted programs
  const DiagnosisOptions searching{rubric.repair_seconds};
  co_await diagnose(key, judgement, runner, searching);

  Mark mark{judgement.verdict, judgement.score.value_or(Score()),
            !judgement.score || judgement.needs_review()};
  if (const Cause* cause = leading_cause(judgement)) mark.line = cause->line;
  mark.cause = cause_of(key, judgement);
  if (!judgement.needs_review()) mark.kind = kind_of(judgement);
  AnswerKey told = key;  // how to state the limits is for the coach, who is told once
  told.allowance.seconds_assumed = told.allowance.memory_assumed = false;
  for (const Language language : {Language::kEnglish, Language::kPortuguese}) {
    std::string& report = language == Language::kEnglish ? mark.report.en : mark.report.pt;
    write_summary(told, judgement, {language}, [&](std::string_view piece) { report += piece; }, {},
                  {.sees_fix = rubric.show_fix, .gives_flags = false});
  }
  co_return mark;
}

Task<Fit> try_examples(const Handin& handin, const ProblemList& list, Runner& runner,
                       bool crowded) {
  CrowdedRunner crowd(runner);
  Runner& timed = crowded ? static_cast<Runner&>(crowd) : runner;
  Allowance roomiest{};
  for (const Listed& problem : list.problems) {
    if (!problem.key) co_return Fit{.in_doubt = true};
    roomiest.memory = std::max(roomiest.memory, problem.key->allowance.memory);
  }
  Submission submission = submission_of(handin, roomiest);
  const Build build = co_await submission.build(runner);
  Fit fit{.compiles = build.id.has_value(), .in_doubt = !build.id && build.doubt};
  for (std::size_t i = 0; fit.compiles && i < list.problems.size(); ++i) {
    const AnswerKey& key = *list.problems[i].key;
    const Tester tester{key, timed, submission.program, *build.id,
                        submission_of(handin, key.allowance).limits};
    const std::vector<NamedCase> examples = examples_of(key);
    const GoOn go_on = [](std::size_t /*passed*/) { return true; };
    const Series series = co_await run_series(tester, examples, go_on);
    if (!series.failure) fit.passed.push_back(i);
    if (series.failure && series.failure->run.outcome.doubt) fit.in_doubt = true;
  }
  co_return fit;
}

}  // namespace gabarito
