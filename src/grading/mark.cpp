#include "grading/mark.h"

#include "grading/phrases.h"
#include "judge/phrases.h"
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
    if (limits.cpu_seconds != seconds_)
      return runner_.run(build, inputs, limits);  // for no verdict
    std::vector<Outcome> outcomes =
        runner_.run(build, inputs, {2 * seconds_, limits.wall_seconds, limits.memory});
    for (const Outcome& outcome : outcomes) {
      if (outcome.seconds > seconds_ && outcome.ending != Ending::kCpuLimit) throw CloseCall{};
    }
    return outcomes;
  }

 private:
  Runner& runner_;
  double seconds_;
};

Text cause_of(const AnswerKey& key, const Judgement& judgement) {
  if (judgement.mistake) return judgement.mistake->words;
  if (!judgement.hints.empty()) return judgement.hints.front().words;
  if (judgement.verdict == Verdict::kAC) return {};
  return summarise(key, judgement, say::kCutShort).headline;
}

// Unlike a finding, these name no line, and so are alike from one student to the next.
Text mistake_of(const Judgement& judgement) {
  if (judgement.verdict == Verdict::kAC) return say::kAcceptedGroup();
  if (judgement.verdict == Verdict::kCE) return say::kCompileErrorGroup();
  if (judgement.mistake) return judgement.mistake->words;
  return judgement.hints.empty() ? name_of(judgement.verdict)() : judgement.hints.front().words;
}

Mark mark(const Handin& handin, const Rubric& rubric, bool crowded) {
  constexpr double kShrinkSeconds = 2;
  const auto& [key, allowance, repair_seconds, sandbox, language] = rubric;
  TextSource source(handin.source);
  const Submission submission(handin.file, source, allowance.seconds, allowance.memory);
  ProcessRunner processes(1, sandbox);
  CrowdedRunner crowd(processes, submission.limits.cpu_seconds);
  Runner& runner = crowded ? static_cast<Runner&>(crowd) : processes;
  Judge judge(key, submission, runner, {.shrink_seconds = kShrinkSeconds, .keep_going = true});
  const Judgement judgement = judge.run();

  Mark mark{judgement.verdict, judgement.score.value(), cause_of(key, judgement).in(language),
            mistake_of(judgement).in(language)};
  write_summary(key, judgement, {language}, [&](std::string_view piece) { mark.report += piece; });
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
