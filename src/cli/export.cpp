#include "class/export/export.h"

#include "cli/invocation.h"

namespace gabarito {
namespace {

constexpr Flag kOutput{"--output", "PATH", say::kOutputFlag, "-o"};
constexpr Flag kPackageFormat{"--format", "icpc|boca|moj", say::kPackageFormatFlag};

Status run_export(Invocation& call) {
  const Problem& problem = call.problem();
  const std::string format = call.arguments.text(kPackageFormat, "icpc");
  Package package{icpc_contents, problem, Language::kEnglish, call.problems};
  if (format != "icpc") {
    package.contents = format == "boca" ? boca_contents : moj_contents;
    package.language = Language::kPortuguese;
  }
  // Only the flag counts, so that the same command writes the same bytes in any locale.
  if (call.arguments.has(kLang)) package.language = call.console.language();
  export_package(package, call.arguments.required(kOutput), call.arguments.has(kForce),
                 call.options());
  return kDone;
}

}  // namespace

Command export_command() {
  return {"export",  say::kExportOperands, 1, say::kExport, {kOutput, kPackageFormat, kForce},
          run_export};
}

}  // namespace gabarito
