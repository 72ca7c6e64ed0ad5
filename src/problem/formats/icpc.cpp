// The ICPC's problem package format, as Kattis/problemtools reads it.
#include "problem/formats/icpc.h"

#include <algorithm>
#include <array>
#include <map>

#include "languages/list.h"
#include "library/text/search.h"
#include "problem/given/phrases.h"
#include "program/language.h"

namespace gabarito {
namespace {

constexpr std::string_view kSample = "data/sample/";
constexpr std::string_view kSecret = "data/secret/";

// A folder is one program: its script `run`, or else the source that has a main.
Part program_of(const PackageFiles& files, const std::vector<Entry>& own) {
  std::vector<std::string_view> paths;
  paths.reserve(own.size());
  for (const Entry& file : own) paths.emplace_back(file.path);
  const std::string folder = common_folder(paths);
  if (const Entry* script = files.find(folder + "run");
      script != nullptr || files.find(folder + "build") != nullptr) {
    Part run = part_of(folder + "run", script == nullptr ? "#!/bin/sh\n" : script->read());
    for (const Entry& file : own) {
      if (file.path != run.path) run.program.beside[file.path.substr(folder.size())] = file.read();
    }
    return run;
  }
  std::vector<Entry> forms = own;
  std::ranges::stable_sort(forms, {}, [&](const Entry& file) {
    return language_of(file.path) == nullptr ||
           !mentions(file.path + files.text(file.path), {"main"});
  });
  return files.best_part(forms).value();
}

// Each file and each subfolder.
std::vector<Part> programs_in(const PackageFiles& files, const std::string& folder) {
  std::map<std::string, std::vector<Entry>> programs;
  for (const Entry& file : files.under(folder))
    programs[file.path.substr(0, file.path.find('/', folder.size()))].push_back(file);
  std::vector<Part> parts;
  for (const auto& [path, own] : programs) {
    const bool is_file = own.front().path == path;
    if (is_file && is_one_of(path.substr(path.rfind('.') + 1), "h hpp md txt")) continue;
    parts.push_back(is_file ? files.part(own.front()) : program_of(files, own));
  }
  return parts;
}

std::optional<Part> checker_of(const PackageFiles& files) {
  if (const auto own = files.under("output_validator/"); !own.empty())
    return program_of(files, own);
  const std::vector<Part> all = programs_in(files, "output_validators/");
  if (all.size() > 1) refuse(all[1].path, say::kTwoParts(quote(all[0].path)));
  return all.empty() ? std::nullopt : std::optional(all.front());
}

void read_programs(const PackageFiles& files, Parts& parts) {
  for (const char* folder : {"input_validators/", "input_format_validators/"}) {
    for (const Part& script : programs_in(files, folder)) {
      if (const auto validator = files.validator_of(script)) parts.validators.push_back(*validator);
    }
  }
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> kFolders{
      {{"accepted", "AC"},
       {"wrong_answer", "WA"},
       {"time_limit_exceeded", "TLE"},
       {"run_time_error", "RE MLE OLE"},
       {"brute_force", "TLE RE MLE"},
       {"rejected", kAnyFailure},
       {"partially_accepted", kAnyFailure}}};
  for (const auto& [folder, verdicts] : kFolders) {
    std::vector<Entry> mains;
    for (const Part& program : programs_in(files, formatted("submissions/{}/", folder))) {
      if (const Entry* main = files.find(program.path)) mains.push_back(*main);
    }
    files.declare(parts, mains, verdicts);
  }
}

// All of the secret tests must be compared alike.
void read_comparison(const IcpcSettings& settings, const std::optional<Part>& checker,
                     Package& package) {
  constexpr Leeway kUsual{.any_case = true};
  const auto flags_of = [&](const std::string& test) {
    Words flags;
    for (const Setting& some : settings.output_flags(test)) append(flags, some.words);
    return flags;
  };
  const std::string last = package.tests.back().name;  // a secret one, if there is any
  for (const GivenTest& test : package.tests) {
    const bool differs = checker
                             ? flags_of(test.name) != flags_of(last)
                             : settings.leeway(test.name, kUsual) != settings.leeway(last, kUsual);
    if (differs && test.name.starts_with(kSecret))
      refuse(test.input.path, say::kComparedOtherwise(quote(last)));
  }
  if (checker) {
    settings.files.compare_by(*checker, kIcpcChecker, package);
    if (package.parts.checker) append(package.parts.checker->flags, flags_of(last));
  } else {
    package.leeway = settings.leeway(last, kUsual);
  }
}

}  // namespace

Package read_icpc(const PackageFiles& files) {
  const std::optional<Part> checker = checker_of(files);
  const IcpcSettings settings(files, checker.has_value());
  std::vector<Entry> data;
  std::vector<Entry> statements;
  for (const Entry& entry : files.under("")) {
    const bool is_test = entry.path.starts_with(kSample) || entry.path.starts_with(kSecret);
    is_test ? data.push_back(entry) : refuse_if_a_test(entry, kSecret);
    if (file_name_of(entry.path).starts_with("problem.") &&
        (folder_of(entry.path).empty() || folder_of(entry.path).ends_with("statement/")))
      statements.push_back(entry);
  }
  Package package{.statement = files.statement(statements), .tests = pair_up(data)};
  if (package.tests.empty()) throw UsageError(say::kNoTests());
  read_comparison(settings, checker, package);
  read_programs(files, package.parts);

  const std::optional<ScoreTree> scoring = read_scoring(settings, package.tests);
  const std::string top(package.tests.back().name.starts_with(kSecret) ? kSecret : kSample);
  package.groups =
      scoring ? scored_groups(*scoring, package.tests) : groups_by_folder(top, package.tests);
  for (GivenTest& test : package.tests) {
    test.is_example = test.name.starts_with(kSample);
    test.validator_arguments = files
                                   .first_of(IcpcSettings::files_above(test.name),
                                             {"input_validator_args", "input_validator_flags"})
                                   .words;
    test.name.erase(0, std::string_view("data/").size());
  }
  return package;
}

}  // namespace gabarito
