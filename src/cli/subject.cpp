#include "cli/subject.h"

#include <algorithm>

#include "host/archive/archive.h"
#include "languages/list.h"
#include "library/system/pipeline.h"
#include "library/text/search.h"
#include "problem/formats/read.h"
#include "problem/given/phrases.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

Overrides overrides_of(const Arguments& arguments) {
  Overrides overrides;
  if (arguments.has(kTolerance)) {
    overrides.tolerance = real_of(arguments.required(kTolerance));
    if (overrides.tolerance.value_or(-1) < 0) arguments.refuse(kTolerance, say::kTolerance());
  }
  if (arguments.has(kCpuTime)) overrides.seconds = arguments.seconds(kCpuTime, 0);
  if (arguments.has(kRunMemory)) overrides.memory = arguments.bytes(kRunMemory, 0);
  if (arguments.has(kPoints)) overrides.points = arguments.required(kPoints);
  return overrides;
}

std::optional<Part> part_given_as(const Flag& flag, const Arguments& arguments) {
  if (!arguments.has(flag)) return std::nullopt;
  const std::string& path = arguments.required(flag);
  std::optional<Part> part;
  try {
    part = read_part(list_with_neighbours(path));
  } catch (const UsageError& error) {
    refuse(path, error.message());
  }
  if (language_of(path) == nullptr) arguments.refuse(flag, say::kAProgramIn(language_names()));
  part->path = path;
  return part;
}

Parts outside_parts(const Arguments& arguments) {
  Parts parts{part_given_as(kOwnSolution, arguments)};
  if (const auto generator = part_given_as(kOwnGenerator, arguments))
    parts.generator = std::make_shared<const Part>(*generator);
  if (const auto checker = part_given_as(kOwnChecker, arguments)) parts.checker = {*checker};
  return parts;
}

ProblemList list_at(const fs::path& path, Subject::Kind kind, Problems built_in,
                    const Overrides& overrides, const Parts& outside) try {
  std::vector<Entry> entries = list_entries(path);
  const bool is_folder = fs::is_directory(path);
  for (const fs::path& above : {path / "..", path / "../.."}) {
    std::error_code missing;
    const bool in_data = is_folder && mentions(fs::canonical(path).string() + "/", {"/data/"});
    if (in_data && fs::exists(above / "problem.yaml", missing))
      throw UsageError(say::kPartOfPackage(quote(fs::canonical(above).string())));
  }
  const std::string name = is_folder ? fs::canonical(path).filename() : path.stem();
  const Readers readers{{yaml_to_json, xml_to_json}, list_inner_zip, built_in};
  if (kind == Subject::Kind::kList) return read_list(name, entries, readers, overrides, outside);
  if (std::ranges::count(entries, "list.yaml", &Entry::path) > 0) throw UsageError(say::kIsAList());
  return list_of_one(
      {.name = name, .package = read_package(name, entries, readers.decoders, overrides, outside)},
      overrides);
} catch (const UsageError& error) {
  refuse(path.string(), error.message());
}

}  // namespace

bool is_same_file(const fs::path& one, const fs::path& other) {
  std::error_code missing;
  return fs::equivalent(one, other, missing);
}

Subject::Subject(const Invocation& call, std::size_t later_operands, Kind kind)
    : call_(call), operands_(call.arguments.operands()) {
  const Arguments& arguments = call.arguments;
  const bool has_own_parts = arguments.has(kOwnSolution) || arguments.has(kOwnGenerator);
  const bool is_unnamed = has_own_parts && operands_.size() == later_operands;
  const Overrides overrides = overrides_of(arguments);
  if (!is_unnamed && !call.names_a_path()) {
    arguments.forbid(kTolerance, say::kExactAnswers(call.problem().name));
    for (const Flag& flag : {kOwnSolution, kOwnGenerator, kOwnChecker})
      arguments.forbid(flag, say::kHasItsOwn(call.problem().name));
    operands_.erase(operands_.begin());
    list_ = list_of_one({std::string(call.problem().name), &call.problem()}, overrides);
    return;
  }

  const Parts outside = outside_parts(arguments);
  if (is_unnamed) {
    const std::string name(stem_of(arguments.required(kOwnSolution)));
    arguments.required(kOwnGenerator);
    list_ = list_of_one({.name = name, .package = read_package(name, {}, {}, overrides, outside)},
                        overrides);
  } else {
    path_ = operands_.front();
    operands_.erase(operands_.begin());
    list_ = list_at(*path_, kind, call.problems, overrides, outside);
  }
  if (!list_.is_lone) {
    for (const Flag& flag : {kOwnSolution, kOwnGenerator, kOwnChecker, kTolerance})
      arguments.forbid(flag, say::kForOneProblem());
    return;
  }
  if (package()->parts.checker) arguments.forbid(kTolerance, say::kCheckerDecides());
  if (!package()->parts.solution) arguments.forbid(kOwnGenerator, say::kLacksPart(say::kASolution));
}

bool Subject::is_made_of(const std::string& file) const {
  for (const Flag& flag : {kOwnSolution, kOwnGenerator, kOwnChecker}) {
    if (is_same_file(file, call_.arguments.text(flag, ""))) return true;
  }
  return is_same_file(file, path_.value_or(""));
}

bool Subject::set_apart(const std::string& program) {
  if (package() == nullptr || !package()->parts.solution) return true;
  Parts& parts = list_.problems[0].package->parts;
  const fs::path folder = call_.arguments.has(kOwnSolution) ? "" : path_.value_or("");
  if (!is_same_file(program, folder / parts.solution->path)) return true;
  const auto other = std::ranges::find(parts.declared, "AC", &Declared::verdicts);
  if (other != parts.declared.end()) {
    parts.solution = other->part;
  } else if (!parts.generator && std::ranges::all_of(package()->tests, [](const GivenTest& test) {
               return test.answer.has_value();
             })) {
    parts.solution.reset();
  } else {
    return false;
  }
  return true;
}

std::size_t Subject::usual_width() {
  constexpr unsigned kUsualMost = 8;  // each run may take all of its memory
  return std::min(usable_cores(), kUsualMost);
}

const Sandbox& Subject::sandbox() {
  if (sandbox_) return *sandbox_;
  std::vector<fs::path> secrets(operands_.begin(), operands_.end());
  secrets.insert(secrets.end(), {path_.value_or(""), DiskCache::usual_folder()});
  for (const Flag& flag : {kOwnSolution, kOwnGenerator, kOwnChecker, kWorksheet, kFeedback})
    secrets.emplace_back(call_.arguments.text(flag, ""));
  return sandbox_.emplace(secrets);
}

AnswerKey Subject::answer_key() {
  return package() != nullptr ? answer_key_from(*package())
                              : answer_key_of(call_.problem(), list_.overrides);
}

// A checker is built here once, or each worker would build it, and each fail on it.
const ProblemList& Subject::list_with_keys() try {
  ProcessRunner parts = runner();
  make_keys(list_, parts, cache_, call_.progress()).result();
  for (const Listed& problem : list_.problems) {
    if (problem.package && problem.package->parts.checker)
      build_part(parts, problem.package->parts.checker->part).result();
  }
  return list_;
} catch (const UsageError& error) {
  if (!path_) throw;
  refuse(*path_, error.message());
}

AnswerKey Subject::answer_key_from(const Package& package) try {
  ProcessRunner parts = runner();
  return answer_key_of(package, parts, cache_, call_.progress()).result();
} catch (const UsageError& error) {
  refuse(path_.value_or(package.name), error.message());
}

Handout Subject::handout() {
  if (package() == nullptr) return handout_of(call_.problem());
  Handout bare = handout_of(*package(), {});
  Package examples = *package();
  examples.tests = package()->examples();
  if (examples.tests.empty()) return bare;

  // No more is run than it takes to answer them.
  examples.groups.clear();
  examples.parts = {examples.parts.solution};
  examples.seconds = examples.seconds.value_or(1);
  const AnswerKey key = answer_key_from(examples);
  std::vector<Case> cases;
  for (const GivenTest& test : examples.tests)
    cases.push_back(std::ranges::find(key.suite, test.name, &NamedCase::name)->make());
  return handout_of(*package(), cases);
}

void require_part(bool is_there, const Phrase& part) {
  if (!is_there) throw UsageError(say::kLacksPart(part));
}

}  // namespace gabarito
