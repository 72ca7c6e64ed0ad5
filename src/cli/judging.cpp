#include "cli/judging.h"

#include "host/archive/archive.h"
#include "library/text/search.h"
#include "problem/given/given_tests.h"
#include "problem/given/pairing.h"
#include "problem/given/phrases.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

std::optional<double> tolerance_of(const Arguments& arguments) {
  if (!arguments.has(kTolerance)) return std::nullopt;
  const auto tolerance = real_of(arguments.required(kTolerance));
  if (!tolerance || *tolerance < 0) arguments.refuse(kTolerance, say::kTolerance());
  return tolerance;
}

Overrides overrides_of(const Arguments& arguments) {
  Overrides overrides{.tolerance = tolerance_of(arguments)};
  if (arguments.has(kCpuTime)) overrides.seconds = arguments.seconds(kCpuTime, 0);
  if (arguments.has(kRunMemory)) overrides.memory = arguments.bytes(kRunMemory, 0);
  if (arguments.has(kPoints)) overrides.points = arguments.required(kPoints);
  return overrides;
}

}  // namespace

AnswerKey answer_key_of(const Invocation& call) {
  const std::vector<std::string>& operands = call.arguments.operands();
  const Overrides overrides = overrides_of(call.arguments);
  const fs::path path = operands.empty() ? "" : operands.front();
  std::error_code missing;
  const bool looks_like_path =
      path.has_parent_path() || path.has_extension() || fs::exists(path, missing);
  if (call.find_problem() != nullptr || !looks_like_path) {
    call.arguments.forbid(kTolerance, say::kExactAnswers(call.problem().name));
    return answer_key_of(call.problem(), overrides);
  }
  try {
    std::vector<Entry> entries = list_entries(path);
    for (const fs::path& above : {path / "..", path / "../.."}) {
      const bool in_data =
          fs::is_directory(path) && mentions(fs::canonical(path).string() + "/", {"/data/"});
      if (in_data && fs::exists(above / "problem.yaml", missing))
        throw UsageError(say::kPartOfPackage(quote(fs::canonical(above).string())));
    }
    const std::string name = fs::is_directory(path) ? fs::canonical(path).filename() : path.stem();
    return read_tests(name, std::move(entries), yaml_to_json, overrides);
  } catch (const UsageError& error) {
    refuse(path.string(), error.message());
  }
}

std::vector<fs::path> secrets_of(const Invocation& call) {
  const std::vector<std::string>& operands = call.arguments.operands();
  return {operands.begin() + (call.find_problem() == nullptr ? 0 : 1), operands.end()};
}

}  // namespace gabarito
