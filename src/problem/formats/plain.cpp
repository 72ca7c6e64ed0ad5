// A folder made by hand: tests under any usual names, and parts named for what they are.
#include <algorithm>

#include "gabarito/error.h"
#include "languages/list.h"
#include "library/text/search.h"
#include "problem/formats/icpc.h"
#include "problem/given/phrases.h"
#include "problem/given/test_names.h"

namespace gabarito {
namespace {

// The programs of these names.
std::vector<Entry> programs_named(const PackageFiles& files, const std::string& top,
                                  std::string_view stems) {
  std::vector<Entry> found = files.named(top, stems);
  std::erase_if(found, [](const Entry& file) { return language_of(file.path) == nullptr; });
  return found;
}

std::optional<Part> only_part(const PackageFiles& files, const std::string& top,
                              std::string_view stems) {
  const std::vector<Entry> found = programs_named(files, top, stems);
  if (found.size() > 1) refuse(found[1].path, say::kTwoParts(quote(found[0].path)));
  return files.best_part(found);
}

Parts parts_in(const PackageFiles& files, const std::string& top) {
  Parts parts;
  files.declare(parts, files.named(top, "solution solucao solução"), "AC");
  files.declare(parts, files.under(top + "wrong/"), kAnyFailure);
  if (const auto generator = only_part(files, top, "generator gerador"))
    parts.generator = std::make_shared<const Part>(*generator);
  if (const auto validator = only_part(files, top, "validator validador"))
    parts.validators.push_back({*validator});
  if (const auto checker = only_part(files, top, "checker corretor")) parts.checker = {*checker};
  for (const Entry& file : files.named(top, "generator gerador validator validador"))
    parts.note_if_foreign(file.path);
  return parts;
}

// Judging without the checker that a name tells of would give false verdicts.
void refuse_unused_checker(const Entry& entry, bool has_checker) {
  const std::string path = lower_case(entry.path);
  if (is_one_of(path.substr(path.rfind('.') + 1), "desc hint") || read_test_name(path).by_file)
    return;
  for (const std::string_view word : split(path, "/._-")) {
    if (is_one_of(word, "interactor communicator")) refuse(entry.path, say::kInteractive());
    if (!has_checker && is_one_of(word, "check checker corretor scorer"))
      refuse(entry.path, say::kUnusedChecker());
  }
}

void refuse_nested_groups(const std::vector<std::string_view>& names, const std::string& top) {
  for (const std::string_view name : names) {
    if (std::ranges::count(name.substr(top.size()), '/') < 2) continue;
    const std::string_view branch = name.substr(0, name.find('/', top.size()) + 1);
    const auto other =
        std::ranges::find_if(names, [&](auto path) { return !path.starts_with(branch); });
    refuse(name, say::kSeveralProblems(quote(*other)));
  }
}

void refuse_groups_named_like_problems(const std::vector<Group>& groups) {
  std::vector<std::string> odd;
  for (const Group& group : groups) {
    if (group.name != "." && !is_named_like_a_group(group.name)) odd.push_back(quote(group.name));
  }
  if (odd.size() > 1) throw UsageError(say::kFoldersAreProblems(odd[0], odd[1]));
}

void group_tests(Package& package, bool is_one_problem) {
  std::vector<std::string_view> names;
  std::vector<std::string_view> counted;  // a folder of examples may lie beside that of the groups
  for (const GivenTest& test : package.tests) {
    names.emplace_back(test.name);
    if (!is_named_like_an_example(folder_of(test.name))) counted.emplace_back(test.name);
  }
  const std::string top = common_folder(counted);
  if (!is_one_problem) refuse_nested_groups(counted, top);
  package.groups = groups_by_folder(top, package.tests);
  if (package.groups.size() == 1) {
    const std::string name = groups_by_folder(common_folder(names), package.tests)[0].name;
    package.groups[0].name = name == "." ? "1" : name;
  }
  if (!is_one_problem) refuse_groups_named_like_problems(package.groups);
  std::string unnamed = common_folder(names);
  if (counted.empty() && !unnamed.empty())
    unnamed = folder_of(unnamed.substr(0, unnamed.size() - 1));
  for (GivenTest& test : package.tests) test.name.erase(0, unnamed.size());
}

}  // namespace

Package read_plain(const PackageFiles& files, bool is_one_problem, bool has_checker) {
  std::vector<Entry> entries = files.under("");
  std::vector<std::string_view> paths;
  paths.reserve(entries.size());
  for (const Entry& entry : entries) paths.emplace_back(entry.path);
  const std::string top = common_folder(paths);  // a zip mostly has one

  Package package{.statement = files.statement(files.named(top, "statement enunciado")),
                  .parts = parts_in(files, top)};
  has_checker |= package.parts.checker.has_value();
  const IcpcSettings settings(files, has_checker);
  if (!has_checker) package.leeway = settings.leeway("", {});
  std::erase_if(entries, [&](const Entry& entry) {
    const std::string_view path = std::string_view(entry.path).substr(top.size());
    if (!is_auxiliary(path)) refuse_unused_checker(entry, has_checker);
    return path.starts_with("wrong/") || mentions(entry.path, {"__pycache__/"});
  });
  package.tests = pair_up(entries);
  group_tests(package, is_one_problem || package.parts.solution);
  return package;
}

}  // namespace gabarito
