#include "class/grading/gradebook.h"
#include "class/grading/mark.h"
#include "cli/judging.h"
#include "host/files/files.h"
#include "host/files/interruption.h"
#include "host/process/sandbox.h"
#include "library/system/pipeline.h"
#include "problem/given/pairing.h"

namespace gabarito {
namespace {

constexpr Flag kMarksFormat{"--format", "text|csv|json|html", say::kFormatFlag};
constexpr Flag kProgramsAtOnce{"--threads", "N", say::kProgramsAtOnceFlag};
constexpr Flag kClassRepairTime{"--repair-time", "S", say::kClassRepairFlag};

Roster roster_of(const std::string& path, const TemporaryFolder& scratch) try {
  return read_roster(path, scratch.path());
} catch (const UsageError& error) {
  refuse(path, error.message());
}

Gradebook grade(const AnswerKey& key, Invocation& call) {
  const Arguments& arguments = call.arguments;
  Console& console = call.console;
  if (arguments.operands().size() < 2) throw UsageError(say::kNoClass());
  const std::size_t width = arguments.whole(kProgramsAtOnce, 1, 256, usable_cores());
  Rubric rubric{key, arguments.seconds(kClassRepairTime, 0), arguments.has(kShowFix), nullptr,
                console.language()};
  if (rubric.repair_seconds == 0) arguments.forbid(kShowFix, say::kNeedsSearch());
  if (arguments.text(kMarksFormat, "") != "html")
    arguments.forbid(kShowFix, say::kNeeds("--format html"));

  const InterruptionGuard guard;
  const TemporaryFolder scratch;
  Gradebook book{key, roster_of(arguments.operands()[1], scratch)};
  const Sandbox sandbox(secrets_of(call));
  rubric.sandbox = &sandbox;
  rubric.trusts_programs = arguments.has(kNoSandbox);
  if (!rubric.trusts_programs) sandbox.require();
  book.marks = mark_all(book.roster.handins, rubric, width, scratch.path(),
                        [&](const Text& task, double done) { console.progress(task, done); });
  return book;
}

Status run_grade(Invocation& call) {
  const AnswerKey key = answer_key_of(call);
  Console& console = call.console;
  const Gradebook book = grade(key, call);
  const std::string format = call.arguments.text(kMarksFormat, "text");
  if (format == "text") console.write(gradebook_text(book, console.style()));
  if (format == "csv") {
    console.write(gradebook_csv(book, console.language()));
    for (const Text& note : book.notes()) console.tell(note);
  }
  if (format == "json") console.write(gradebook_json(book, console.language()));
  if (format == "html") console.write(gradebook_html(book, console.language()));
  return kDone;
}

}  // namespace

Command grade_command() {
  return {"grade",
          say::kGradeOperands,
          2,
          say::kGrade,
          {kMarksFormat, kPoints, kCpuTime, kRunMemory, kTolerance, kProgramsAtOnce,
           kClassRepairTime, kShowFix, kNoSandbox},
          run_grade};
}

}  // namespace gabarito
