#include "class/export/export.h"

#include "cli/subject.h"
#include "host/files/interruption.h"
#include "judge/judge.h"
#include "library/text/search.h"
#include "problem/given/phrases.h"
#include "week/list/hand_out.h"
#include "week/list/phrases.h"

namespace gabarito {
namespace {

constexpr Flag kOutput{"--output", "PATH", say::kOutputFlag, "-o"};
constexpr Flag kPackageFormat{"--format", "icpc|boca|moj|page", say::kPackageFormatFlag};
constexpr Flag kTestsGiven{"--tests", "all|half|examples", say::kTestsGivenFlag};

// A package files each program under its verdict, which `wrong/` does not say.
void settle_verdicts(Export& problem, Subject& subject, Invocation& call) {
  ProcessRunner runner = subject.runner();
  for (const Declared& program : std::exchange(problem.parts.declared, {})) {
    if (!mentions(program.verdicts, {" "})) {
      problem.parts.declared.push_back(program);
      continue;
    }
    const Verdict verdict = judge(problem.key, {program.part, problem.key.allowance}, runner,
                                  {.shrink_seconds = 0, .progress = call.progress()})
                                .result()
                                .verdict;
    if (is_one_of(to_string(verdict), program.verdicts)) {
      problem.parts.declared.push_back({program.part, to_string(verdict)});
    } else {
      call.console.tell(say::kLeftOut(quote(program.part.path), to_string(verdict)));
    }
  }
}

Export export_of_package(Subject& subject, Invocation& call, bool with_programs,
                         Language language) {
  const Package& package = *subject.package();
  if (package.files.any()) throw UsageError(say::kExportNeedsStreams());
  if (with_programs) require_part(package.parts.solution.has_value(), say::kASolution);
  Handout handout = subject.handout();
  Export problem{subject.answer_key(), std::move(handout), package.parts, language};
  if (const auto& checker = package.parts.checker) {
    ProcessRunner runner = subject.runner();
    build_part(runner, checker->part).result();
  }
  if (with_programs) settle_verdicts(problem, subject, call);
  const Allowance& limits = problem.key.allowance;
  if (limits.seconds_assumed || limits.memory_assumed)
    call.console.tell(say::kExportedLimits(limits.seconds, megabytes(limits.memory)));
  return problem;
}

Status hand_out(Subject& subject, const std::string& path, Invocation& call) {
  if (std::ranges::none_of(subject.list().problems,
                           [](const Listed& one) { return one.package.has_value(); }))
    call.arguments.forbid(kTestsGiven, say::kPageHasTheTests());
  const std::string tests = call.arguments.text(kTestsGiven, "all");
  TestsGiven given = TestsGiven::kAll;
  if (tests != "all") given = tests == "half" ? TestsGiven::kHalf : TestsGiven::kExamples;
  const ProblemList& list = subject.list_with_keys();
  publish_files([&](const AddFile& add) { write_hand_out(list, given, add); }, path,
                call.arguments.has(kForce));
  Words names;
  for (const Listed& problem : list.problems) names.push_back(quote(problem.name));
  call.console.tell(say::kHandedOut(joined(names, ", "), say::kHandOutCanBeRead));
  return kDone;
}

Status run_export(Invocation& call) {
  const std::string format = call.arguments.text(kPackageFormat, "icpc");
  const InterruptionGuard guard;
  Subject subject(call, 0, format == "page" ? Subject::Kind::kList : Subject::Kind::kProblem);
  const std::string& path = call.arguments.required(kOutput);
  if (subject.is_made_of(path)) call.arguments.refuse(kOutput, say::kNotTheSource());
  if (format == "page") return hand_out(subject, path, call);
  call.arguments.forbid(kTestsGiven, say::kNeeds("--format page"));
  Contents contents = icpc_contents;
  Language language = Language::kEnglish;
  if (format != "icpc") {
    contents = format == "boca" ? boca_contents : moj_contents;
    language = Language::kPortuguese;
  }
  // Only the flag counts, so that the same command writes the same bytes in any locale.
  if (call.arguments.has(kLang)) language = call.console.language();
  const Export problem = subject.package() == nullptr
                             ? export_of(call.problem(), language)
                             : export_of_package(subject, call, format != "boca", language);
  export_package(problem, contents, path, call.arguments.has(kForce), call.problems,
                 call.options());
  return kDone;
}

}  // namespace

Command export_command() {
  return {"export",
          say::kExportOperands,
          1,
          say::kExport,
          {kOutput, kPackageFormat, kTestsGiven, kForce},
          run_export};
}

}  // namespace gabarito
