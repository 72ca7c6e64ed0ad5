#include "problem/given/given_tests.h"

#include <algorithm>
#include <utility>

#include "gabarito/error.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "problem/given/groups.h"
#include "problem/given/icpc.h"
#include "problem/given/pairing.h"
#include "problem/given/phrases.h"
#include "problem/given/test_names.h"
#include "problem/points.h"
#include "program/excerpt.h"
#include "program/runner.h"

namespace gabarito {
namespace {

using Tests = std::vector<GivenTest>;

constexpr std::string_view kSample = "data/sample/";
constexpr std::string_view kSecret = "data/secret/";

// For tests that state no limits. The memory is OBI's. Contests mostly give 1 to 3 s and seldom
// more than 5, and each second more is one that a class waits for every endless loop.
constexpr double kAssumedSeconds = 5;
constexpr std::uint64_t kAssumedMemory = 1024 * kMegabyte;

// The parts of a package that hold neither its tests nor its checker.
bool is_auxiliary(std::string_view path) {
  return is_clutter(path) || path.starts_with("data/invalid_") ||
         path.starts_with("data/valid_output/") || path.starts_with("data/bad/") ||
         is_one_of(path.substr(0, path.find('/')),
                   "answer_validators attachments generators input_format_validators "
                   "input_validators problem_statement solution statement submissions");
}

bool is_icpc_test(const Entry& entry) {
  return (entry.path.starts_with(kSample) || entry.path.starts_with(kSecret)) &&
         !is_clutter(entry.path);
}

// The folder that problem.yaml or data/secret is in, if there is either.
std::optional<std::string> package_root(const std::vector<Entry>& entries) {
  std::optional<std::string> root;
  const Entry* witness = nullptr;
  for (const Entry& entry : entries) {
    std::size_t end = ("/" + entry.path).find("/" + std::string(kSecret));
    if (file_name_of(entry.path) == "problem.yaml") end = folder_of(entry.path).size();
    if (end == std::string::npos || is_clutter(entry.path)) continue;
    if (root && *root != entry.path.substr(0, end))
      refuse(entry.path, say::kSeveralProblems(quote(witness->path)));
    root = entry.path.substr(0, end);
    witness = &entry;
  }
  return root;
}

void refuse_if_a_test(const Entry& entry, std::string_view proper_place) {
  if (!is_auxiliary(entry.path) && read_test_name(entry.path).looks_like_a_test())
    refuse(entry.path, say::kStrayTest(quote(proper_place)));
}

// With paths that start there.
std::vector<Entry> entries_under(const std::string& root, const std::vector<Entry>& entries) {
  std::vector<Entry> inside;
  for (const Entry& entry : entries) {
    // A hidden folder may hold anything, such as the links of a .venv.
    const bool hidden = is_clutter(folder_of(entry.path)) && !mentions(entry.path, {".."});
    if (hidden) continue;
    if (entry.fault) refuse(entry.path, *entry.fault);
    if (entry.path.starts_with(root)) {
      inside.emplace_back(entry).path.erase(0, root.size());
    } else {
      refuse_if_a_test(entry, root);
    }
  }
  return inside;
}

// Where no setting tells of a checker, its name may.
void refuse_checkers(const std::vector<Entry>& entries) {
  for (const Entry& entry : entries) {
    if (is_auxiliary(entry.path)) continue;
    const std::string path = lower_case(entry.path);
    if (is_one_of(path.substr(path.rfind('.') + 1), "desc hint") || read_test_name(path).by_file)
      continue;
    for (const std::string_view word : split(path, "/._-")) {
      if (is_one_of(word, "interactor communicator")) refuse(entry.path, say::kInteractive());
      if (is_one_of(word, "check checker corretor scorer")) refuse(entry.path, say::kOwnChecker());
    }
  }
}

Case case_of(const GivenTest& test) {
  std::string answer = text_of(test.answer);
  // No program saved as UTF-8 would print it.
  if (valid_utf8(answer) != answer) refuse(test.answer.path, say::kAnswerNotUtf8());
  answer.erase(answer.find_last_not_of(kWhiteSpace) + 1);
  return {text_of(test.input), std::move(answer)};
}

// Also puts the tests in the suite's order.
std::vector<NamedCase> suite_of(Tests& tests, std::size_t unnamed) {
  std::uint64_t bytes = 0;
  for (const auto& [name, input, answer] : tests) {
    if (input.size > kLargestInput)
      refuse(input.path, say::kTooManyBytes(megabytes(kLargestInput)));
    if (answer.size > kOutputLimit)
      refuse(answer.path, say::kTooManyBytes(megabytes(kOutputLimit)));
    check_extent(0, bytes += input.size + answer.size);
  }
  std::ranges::stable_sort(tests, {}, [](const GivenTest& test) { return test.input.size; });
  std::vector<NamedCase> suite;
  for (const GivenTest& test : tests) {
    suite.push_back({one_line(test.name.substr(unnamed)), [test] { return case_of(test); }});
    suite.back().make();
  }
  return suite;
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

Allowance allowance_of(const Overrides& user, const Overrides& package) {
  return {user.seconds.value_or(package.seconds.value_or(kAssumedSeconds)),
          user.memory.value_or(package.memory.value_or(kAssumedMemory)),
          !user.seconds && !package.seconds, !user.memory && !package.memory};
}

// These fill in the suite and the leeway, and give the groups.
std::vector<Group> read_package(AnswerKey& key, const std::vector<Entry>& entries,
                                const IcpcPackage& package) {
  std::vector<Entry> data;
  for (const Entry& entry : entries) {
    is_icpc_test(entry) ? data.push_back(entry) : refuse_if_a_test(entry, kSecret);
  }
  Tests tests = pair_up(data);
  const std::string last = tests.back().name;  // a secret one, if there is any
  const std::string top(last.starts_with(kSecret) ? kSecret : kSample);
  constexpr Leeway kUsual{.any_case = true};
  key.leeway = package.leeway(last, kUsual);
  for (const GivenTest& test : tests) {
    if (test.name.starts_with(top) && package.leeway(test.name, kUsual) != key.leeway) {
      refuse(test.input.path, say::kComparedOtherwise(quote(last)));
    }
  }

  key.suite = suite_of(tests, std::string_view("data/").size());
  const std::optional<ScoreTree> scoring = read_scoring(package, tests);
  return scoring ? scored_groups(*scoring, tests) : groups_by_folder(top, tests);
}

std::vector<Group> read_folders(AnswerKey& key, std::vector<Entry> entries, bool is_one_problem) {
  std::erase_if(entries, [](const Entry& entry) { return is_clutter(entry.path); });
  for (const Entry& entry : entries) {
    if (is_one_of(file_name_of(entry.path), "problem.info score task.yaml problem.xml"))
      refuse(entry.path, say::kOtherSystem());
  }
  Tests tests = pair_up(entries);
  std::vector<std::string_view> names;
  for (const GivenTest& test : tests) names.emplace_back(test.name);
  const std::string top = common_folder(names);
  if (!is_one_problem) refuse_nested_groups(names, top);
  key.suite = suite_of(tests, top.size());
  std::vector<Group> groups = groups_by_folder(top, tests);
  if (!is_one_problem) refuse_groups_named_like_problems(groups);
  return groups;
}

}  // namespace

AnswerKey read_tests(const std::string& name, std::vector<Entry> entries,
                     const YamlToJson& yaml_to_json, const Overrides& overrides) {
  entries = tidied(std::move(entries));
  const std::optional<std::string> root = package_root(entries);
  entries = entries_under(root.value_or(""), entries);
  const IcpcPackage package(entries, yaml_to_json);
  refuse_checkers(entries);
  AnswerKey key{name, verbatim(one_line(name)), allowance_of(overrides, package.limits())};
  std::vector<Group> groups;
  if (root && std::ranges::any_of(entries, is_icpc_test)) {
    groups = read_package(key, entries, package);
  } else {
    groups = read_folders(key, std::move(entries), root || overrides.points);
    key.leeway = package.leeway("", {});
  }

  if (overrides.tolerance) {
    key.leeway.exact_whole_numbers = !key.leeway.absolute && !key.leeway.relative;
    key.leeway.absolute = key.leeway.relative = overrides.tolerance;
  }
  const IcpcPackage::Setting points = package.setting(IcpcPackage::kProblem, "points");
  if (overrides.points) {
    assign_points(groups, *overrides.points);
  } else if (!points.words.empty()) {
    try {
      assign_points(groups, joined(points.words, ","));
    } catch (const UsageError& error) {
      refuse(points.file, error.message());
    }
  }
  key.groups = [groups]() -> const std::vector<Group>& { return groups; };
  return key;
}

}  // namespace gabarito
