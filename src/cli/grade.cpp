#include <algorithm>

#include "class/export/export.h"
#include "class/grading/workers.h"
#include "cli/subject.h"
#include "host/archive/archive.h"
#include "host/files/files.h"
#include "host/files/interruption.h"
#include "host/files/publish.h"
#include "library/system/pipeline.h"
#include "library/text/search.h"
#include "week/results/feedback.h"
#include "week/results/tables.h"
#include "week/results/wording.h"
#include "week/results/worksheet.h"

namespace gabarito {
namespace {

constexpr Flag kMarksFormat{"--format", "text|csv|json|html", say::kFormatFlag};
constexpr Flag kProgramsAtOnce{"--threads", "N", say::kProgramsAtOnceFlag};
constexpr Flag kClassRepairTime{"--repair-time", "S", say::kClassRepairFlag};
constexpr Flag kAfresh{"--afresh", "", say::kAfreshFlag};
constexpr Flag kReplaceMarks{"--replace-marks", "", say::kReplaceMarksFlag};

// An error of the user's then names the file.
auto about_file(const std::string& path, const auto& use) try {
  return use();
} catch (const UsageError& error) {
  refuse(path, error.message());
}

bool writes_pages(const Arguments& arguments) {
  return arguments.text(kMarksFormat, "") == "html" || arguments.has(kFeedback);
}

Rubric rubric_of(const Arguments& arguments) {
  Rubric rubric{arguments.seconds(kClassRepairTime, 0), arguments.has(kShowFix),
                arguments.has(kAfresh), arguments.has(kNoSandbox) ? "unconfined" : ""};
  if (rubric.repair_seconds == 0) arguments.forbid(kShowFix, say::kNeedsSearch());
  if (!writes_pages(arguments)) arguments.forbid(kShowFix, say::kNeeds(say::kPagesFlags));
  return rubric;
}

// Before the long work.
void check_outputs(const Subject& subject, const Arguments& arguments) {
  if (arguments.has(kWorksheet)) {
    arguments.forbid(kMarksFormat, say::kNotWith(kWorksheet.name));
  } else {
    arguments.forbid(kReplaceMarks, say::kNeeds(kWorksheet.name));
  }
  if (!arguments.has(kFeedback)) return arguments.forbid(kForce, say::kNeeds(kFeedback.name));
  const std::string& path = arguments.required(kFeedback);
  if (!lower_case(path).ends_with(".zip")) arguments.refuse(kFeedback, say::kAZipsName());
  if (subject.is_made_of(path) || is_same_file(path, subject.operands()[0]))
    arguments.refuse(kFeedback, say::kNotTheSource());
  check_file_target(path, arguments.has(kForce));
}

Roster roster_at(const std::string& path, const ProblemList& list) {
  return about_file(path, [&] {
    return read_roster(composed(list_entries(path)), !std::filesystem::is_directory(path), list,
                       list_inner_zip);
  });
}

Gradebook mark(Subject& subject, Roster roster, const Rubric& rubric, Invocation& call) {
  const std::size_t width = call.arguments.whole(kProgramsAtOnce, 1, 256, usable_cores());
  const bool trusts_programs = call.arguments.has(kNoSandbox);
  if (!trusts_programs) subject.sandbox().require();
  const ProblemList& list = subject.list_with_keys();
  const TemporaryFolder scratch;
  const Workers workers{width, subject.sandbox(), subject.cache(), scratch.path(), trusts_programs};
  return mark_class(list, std::move(roster), rubric, workers, subject.cache(), call.progress())
      .result();
}

void write_table(const Gradebook& book, const std::string& format, Console& console) {
  if (format == "text") console.write(gradebook_text(book, console.style()));
  if (format == "json") console.write(gradebook_json(book, console.language()));
  if (format == "html") console.write(gradebook_html(book, console.language()));
  if (format != "csv") return;
  console.write(gradebook_csv(book, console.language()));
  for (const Text& note : notes_on(book)) console.tell(note);
}

void write_worksheet(const Worksheet& sheet, const Gradebook& book, Language language,
                     Invocation& call) {
  const auto [csv, notes] = sheet.filled(book, language, call.arguments.has(kReplaceMarks));
  call.console.write(csv);
  for (const auto& told : {notes, notes_on(book)}) {
    for (const Text& note : told) call.console.tell(note);
  }
}

Status run_grade(Invocation& call) {
  const Arguments& arguments = call.arguments;
  const InterruptionGuard guard;
  Subject subject(call, 1, Subject::Kind::kList);
  if (subject.operands().empty()) throw UsageError(say::kNoClass());
  const Rubric rubric = rubric_of(arguments);
  check_outputs(subject, arguments);
  Roster roster = roster_at(subject.operands()[0], subject.list());

  // What goes back to Moodle is in Moodle's language, unless one is asked for.
  Language language = call.console.language();
  std::optional<Worksheet> sheet;
  if (arguments.has(kWorksheet)) {
    const std::string& path = arguments.required(kWorksheet);
    const std::string bytes = read_file(path);
    about_file(path, [&] {
      for (const Text& note : sheet.emplace(bytes).identify(roster)) call.console.tell(note);
    });
    if (!arguments.has(kLang)) language = sheet->language();
  }

  const Gradebook book = mark(subject, std::move(roster), rubric, call);
  if (book.unchanged > 0) call.console.tell(say::kUnchanged(book.unchanged, book.marks.size()));
  const auto unexplained = std::ranges::count_if(book.marks, [](const Mark& mark) {
    return mark.verdict == Verdict::kWA && !mark.review && mark.kind.en.empty();
  });
  if (unexplained > 0 && rubric.repair_seconds == 0 && writes_pages(arguments))
    call.console.tell(say::kSearchWouldTell(unexplained));
  if (sheet) {
    write_worksheet(*sheet, book, language, call);
  } else {
    write_table(book, arguments.text(kMarksFormat, "text"), call.console);
  }
  if (arguments.has(kFeedback)) {
    publish_files([&](const AddFile& add) { write_feedback(book, language, add); },
                  arguments.required(kFeedback), arguments.has(kForce));
  }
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
          {kMarksFormat, kWorksheet, kReplaceMarks, kFeedback, kForce, kAfresh, kPoints, kCpuTime,
           kRunMemory, kTolerance, kOwnSolution, kOwnGenerator, kOwnChecker, kProgramsAtOnce,
           kClassRepairTime, kShowFix, kNoSandbox},
          run_grade};
}

}  // namespace gabarito
