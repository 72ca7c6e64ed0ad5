#include "grading/mark.h"

#include <algorithm>
#include <set>

#include "diagnosis/diagnosis.h"
#include "grading/phrases.h"
#include "judge/phrases.h"
#include "judge/slowness.h"
#include "judge/summary.h"
#include "runner/process_runner.h"

namespace gabarito {
namespace {

struct CloseCall {};

class CrowdedRunner : public Runner {
 public:
  CrowdedRunner(Runner& runner, double seconds) : runner_(runner), seconds_(seconds) {}

  Build build(const Program& program) override { return runner_.build(program); }
  std::size_t width() const override { return runner_.width(); }
  double now() override { return runner_.now(); }

  std::vector<Outcome> run(std::size_t build, const std::vector<Input>& inputs,
                           const Limits& limits) override {
    std::vector<Outcome> outcomes =
        runner_.run(build, inputs, {2 * limits.cpu_seconds, limits.wall_seconds, limits.memory});
    for (const Outcome& outcome : outcomes) {
      if (outcome.seconds > seconds_ && outcome.ending != Ending::kCpuLimit) throw CloseCall{};
    }
    return outcomes;
  }

 private:
  Runner& runner_;
  double seconds_;
};

// Some hints are on the file, and hold whatever the verdict: they explain no failure.
const Advice* telling_hint(const Judgement& judgement) {
  const auto found = std::ranges::find_if(judgement.hints, [&](const Advice& hint) {
    if (judgement.verdict == Verdict::kAC || judgement.verdict == Verdict::kCE) return true;
    return hint.id != "encoding" && hint.id != "outside-file" && hint.id != "main-class" &&
           (hint.id != "pause" || judgement.verdict == Verdict::kRE);
  });
  return found == judgement.hints.end() ? nullptr : &*found;
}

Text cause_of(const AnswerKey& key, const Judgement& judgement, const Findings& findings) {
  if (judgement.review) return judgement.hints.front().words;
  if (!findings.list.empty()) return findings.list.front().advice;
  if (is_explained_by_mistake(judgement)) return judgement.mistake.value().words;
  if (const Advice* hint = telling_hint(judgement)) return hint->words;
  if (judgement.verdict == Verdict::kAC) return {};
  Text headline = summarise(key, judgement, say::kCut).headline;
  // A shrunk input is no longer the test that the headline names.
  if (judgement.verdict != Verdict::kWA || judgement.shrunk) return headline;
  const Mismatch mismatch = first_mismatch(key, judgement.counterexample.value().run);
  return say::kWithMismatch(headline, mismatch.expected, mismatch.got);
}

// Its id and its words. Unlike a finding's, they name no line, and so fit many students.
std::pair<std::string, Text> mistake_of(const Judgement& judgement) {
  const std::string verdict(to_string(judgement.verdict));
  if (judgement.verdict == Verdict::kAC) return {verdict, say::kAcceptedGroup()};
  if (judgement.verdict == Verdict::kCE) return {verdict, say::kCompileErrorGroup()};
  if (judgement.review) return {"review", say::kReviewGroup()};
  if (const auto& mistake = judgement.mistake) {
    std::set<std::string_view> ids(mistake->same_outputs.begin(), mistake->same_outputs.end());
    ids.insert({mistake->id, mistake->also});
    return {joined(ids, " "), mistake->id == kTooSlow ? say::kTooSlowGroup() : mistake->words};
  }
  const Advice* hint = telling_hint(judgement);
  if (hint == nullptr || hint->id == "missing-return")
    return {verdict, name_of(judgement.verdict)()};
  return {hint->words.en, hint->words};
}

Mark mark(const Handin& handin, const Rubric& rubric, bool crowded) {
  constexpr double kShrinkSeconds = 2;
  const auto& [key, allowance, repair_seconds, show_fix, sandbox, language, trusts_programs] =
      rubric;
  TextSource source(handin.source);
  const Submission submission(handin.file, source, allowance.seconds, allowance.memory);
  ProcessRunner processes(1, *sandbox,
                          trusts_programs ? std::optional(submission.program) : std::nullopt);
  CrowdedRunner crowd(processes, submission.limits.cpu_seconds);
  Runner& runner = crowded ? static_cast<Runner&>(crowd) : processes;
  Judge judge(key, submission, runner, {.shrink_seconds = kShrinkSeconds, .keep_going = true});
  const Judgement& judgement = judge.run();
  const Findings findings = Diagnosis(key, judge, judgement, processes, {repair_seconds}).run();

  const auto [id, mistake] = mistake_of(judgement);
  Mark mark{judgement.verdict,
            judgement.score.value(),
            findings.list.empty() || judgement.review ? std::nullopt : findings.list.front().line,
            cause_of(key, judgement, findings).in(language),
            id,
            mistake.in(language)};
  mark.review = judgement.review;
  const auto write = [&](std::string_view piece) { mark.report += piece; };
  write_summary(key, judgement, {language}, write, [&] { return Findings(findings); },
                {.sees_fix = show_fix, .gives_flags = false});
  return mark;
}

}  // namespace

Mark mark_alone(const Handin& handin, const Rubric& rubric) { return mark(handin, rubric, false); }

std::optional<Mark> mark_in_a_crowd(const Handin& handin, const Rubric& rubric) try {
  return mark(handin, rubric, true);
} catch (const CloseCall&) {
  return std::nullopt;
}

}  // namespace gabarito
