#include "causes/diagnosis.h"
#include "causes/report/summary.h"
#include "cli/subject.h"
#include "host/files/files.h"
#include "host/files/publish.h"

namespace gabarito {
namespace {

constexpr Flag kFormat{"--format", "text|json", say::kFormatFlag};
constexpr Flag kSandbox{"--sandbox", "", say::kSandboxFlag};
constexpr Flag kStress{"--stress", "S", say::kStressFlag};
constexpr Flag kShrinkTime{"--shrink-time", "S", say::kShrinkFlag};
constexpr Flag kRepairTime{"--repair-time", "S", say::kRepairTimeFlag};
constexpr Flag kSave{"--save", "FILE", say::kSaveFlag};
constexpr Flag kRunsAtOnce{"--threads", "N", say::kRunsAtOnceFlag};
constexpr Flag kKeepGoing{"--keep-going", "", say::kKeepGoingFlag};
constexpr Flag kEveryTest{"--all", "", say::kEveryTestFlag};

Submission submission_of(const Subject& subject, const Arguments& arguments, const AnswerKey& key) {
  if (subject.operands().empty()) {
    // It would write those files among the user's own.
    if (key.files.any()) throw UsageError(say::kFilesNeedSource());
    return {arguments.after_dashes(), key.allowance};
  }
  FileSource file(subject.operands()[0]);
  return {subject.operands()[0], file, key.allowance};
}

// Refuses options that would do nothing, unless they ask for just that, as --repair-time 0 does.
void refuse_idle_options(const Arguments& arguments, const AnswerKey& key) {
  if (!key.fresh && arguments.seconds(kStress, 0) > 0)
    arguments.forbid(kStress, say::kOnlyGivenInputs());
  if (!key.can_shrink() && arguments.seconds(kShrinkTime, 0) > 0)
    arguments.forbid(kShrinkTime, say::kOnlyGivenInputs());
  if (!arguments.has(kSave)) arguments.forbid(kForce, say::kNeeds(kSave.name));
  const bool searches = arguments.seconds(kRepairTime, 1) > 0;
  if (!searches) arguments.forbid(kShowFix, say::kNeedsSearch());
  if (arguments.after_dashes().empty()) return;
  arguments.forbid(kShowFix, say::kNoSourceToRepair());
  if (searches) arguments.forbid(kRepairTime, say::kNoSourceToRepair());
  if (arguments.text(kRunsAtOnce, "1") != "1") arguments.forbid(kRunsAtOnce, say::kOneAtATime());
}

void check_save_target(const Subject& subject, const Arguments& arguments) {
  const std::string& target = arguments.required(kSave);
  std::error_code missing;
  if (subject.is_made_of(target) ||
      (!subject.operands().empty() &&
       std::filesystem::equivalent(target, subject.operands()[0], missing)))
    arguments.refuse(kSave, say::kNotTheSource());
  check_file_target(target, arguments.has(kForce));
}

void save_input(const Case& test, const Arguments& arguments, Console& console) {
  publish_file(arguments.required(kSave), arguments.has(kForce),
               [&](const auto& draft) { write_file(draft, test.input); });
  console.tell(say::kSaved(quote(arguments.required(kSave))));
}

Status run_judge(Invocation& call) {
  const Arguments& arguments = call.arguments;
  const bool is_command = !arguments.after_dashes().empty();
  Subject subject(call, is_command ? 0 : 1);
  if (subject.operands().size() != (is_command ? 0 : 1)) throw UsageError(say::kSourceOrCommand());
  Console& console = call.console;
  const Progress progress = call.progress();
  const std::size_t width = arguments.whole(kRunsAtOnce, 1, 64, Subject::usual_width());
  const JudgeOptions options{
      .stress_seconds = arguments.seconds(kStress, 0),
      .shrink_seconds = arguments.seconds(kShrinkTime, JudgeOptions{}.shrink_seconds),
      .keep_going = arguments.has(kKeepGoing) || arguments.has(kPoints),
      .diagnosis_follows = true,
      .progress = progress};
  const double repair_seconds = arguments.seconds(kRepairTime, DiagnosisOptions{}.repair_seconds);
  if (arguments.has(kSave)) check_save_target(subject, arguments);
  const bool is_json = arguments.text(kFormat, "text") == "json";
  if (!is_command && !subject.set_apart(subject.operands()[0]) && !is_json)
    console.tell(say::kItsOwnSolution(quote(subject.operands()[0])));
  const AnswerKey key = subject.answer_key();
  refuse_idle_options(arguments, key);
  Submission submission = submission_of(subject, arguments, key);

  if (arguments.has(kSandbox) && arguments.has(kNoSandbox))
    throw UsageError(say::kEitherFlag(kSandbox.name, kNoSandbox.name));
  const Sandbox& sandbox = subject.sandbox();
  if (arguments.has(kSandbox)) sandbox.require();
  const bool trusted =
      !arguments.has(kSandbox) && (arguments.has(kNoSandbox) || is_command || sandbox.failure());
  ProcessRunner runner(width, sandbox, subject.cache(),
                       trusted ? std::optional(submission.program) : std::nullopt);
  Judgement judgement = judge(key, std::move(submission), runner, options).result();

  place_hints(key, judgement, runner);

  // What is known is shown and saved first, for a user who will not wait for the search.
  const auto find_causes = [&] {
    console.flush();
    if (arguments.has(kSave) && judgement.counterexample)
      save_input(judgement.counterexample->test, arguments, console);
    diagnose(key, judgement, runner, {repair_seconds, progress}).result();
  };
  if (is_json) {
    find_causes();
    console.write(summary_json(key, judgement, console.language()));
  } else {
    Style style = console.style();
    style.complete = arguments.has(kEveryTest);
    write_summary(key, judgement, style, console.writer(), find_causes,
                  {.sees_fix = arguments.has(kShowFix)});
  }
  return judgement.verdict == Verdict::kAC ? kDone : kNegativeVerdict;
}

}  // namespace

Command judge_command() {
  return {"judge",
          say::kJudgeOperands,
          2,
          say::kJudge,
          {kFormat, kEveryTest, kKeepGoing, kPoints, kCpuTime, kRunMemory, kTolerance, kOwnSolution,
           kOwnGenerator, kOwnChecker, kSandbox, kNoSandbox, kRunsAtOnce, kStress, kShrinkTime,
           kRepairTime, kShowFix, kSave, kForce},
          run_judge,
          true};
}

}  // namespace gabarito
