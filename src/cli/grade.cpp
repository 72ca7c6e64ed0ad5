#include <algorithm>

#include "class/grading/gradebook.h"
#include "class/grading/mark.h"
#include "cli/subject.h"
#include "host/files/files.h"
#include "host/files/interruption.h"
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

Gradebook grade(Subject& subject, const AnswerKey& key, Invocation& call) {
  const Arguments& arguments = call.arguments;
  Console& console = call.console;
  const std::size_t width = arguments.whole(kProgramsAtOnce, 1, 256, usable_cores());
  const Rubric rubric{key,
                      arguments.seconds(kClassRepairTime, 0),
                      arguments.has(kShowFix),
                      subject.sandbox(),
                      subject.cache(),
                      console.language(),
                      arguments.has(kNoSandbox)};
  if (rubric.repair_seconds == 0) arguments.forbid(kShowFix, say::kNeedsSearch());
  if (arguments.text(kMarksFormat, "") != "html")
    arguments.forbid(kShowFix, say::kNeeds("--format html"));

  const InterruptionGuard guard;
  const TemporaryFolder scratch;
  Gradebook book{key, roster_of(subject.operands()[0], scratch)};
  if (!rubric.trusts_programs) subject.sandbox().require();
  // Built here once, or each marker would build it, and each fail on it.
  if (const auto checker = key.parts(Language::kEnglish).checker) {
    ProcessRunner runner = subject.runner();
    build_part(runner, checker->part).result();
  }
  book.marks = mark_all(book.roster.handins, rubric, width, scratch.path(), call.progress());
  return book;
}

Status run_grade(Invocation& call) {
  Subject subject(call, 1);
  if (subject.operands().empty()) throw UsageError(say::kNoClass());
  const AnswerKey key = subject.answer_key();
  Console& console = call.console;
  const Gradebook book = grade(subject, key, call);
  const std::string format = call.arguments.text(kMarksFormat, "text");
  if (format == "text") console.write(gradebook_text(book, console.style()));
  if (format == "csv") {
    console.write(gradebook_csv(book, console.language()));
    for (const Text& note : book.notes()) console.tell(note);
  }
  if (format == "json") console.write(gradebook_json(book, console.language()));
  if (format == "html") console.write(gradebook_html(book, console.language()));
  const auto unjudged = std::ranges::count(book.marks, std::optional<Verdict>(), &Mark::verdict);
  if (unjudged > 0) throw ResourceError(say::kLeftUnjudged(unjudged));
  return kDone;
}

}  // namespace

Command grade_command() {
  return {"grade",
          say::kGradeOperands,
          2,
          say::kGrade,
          {kMarksFormat, kPoints, kCpuTime, kRunMemory, kTolerance, kOwnSolution, kOwnGenerator,
           kOwnChecker, kProgramsAtOnce, kClassRepairTime, kShowFix, kNoSandbox},
          run_grade};
}

}  // namespace gabarito
