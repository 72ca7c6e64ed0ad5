#include "given/given_tests.h"

#include <algorithm>
#include <map>
#include <utility>

#include "authoring/problem.h"
#include "gabarito/error.h"
#include "given/icpc.h"
#include "given/pairing.h"
#include "given/phrases.h"
#include "judge/excerpt.h"
#include "judge/runner.h"
#include "text/search.h"
#include "text/unicode.h"

namespace gabarito {
namespace {

using Tests = std::vector<GivenTest>;

constexpr std::string_view kSample = "data/sample/";
constexpr std::string_view kSecret = "data/secret/";

// The folder that an ICPC package starts at, if this is one.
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

// Where no setting tells of a checker, its name may.
void refuse_checkers(const std::vector<Entry>& entries) {
  constexpr std::string_view kNoCheckerIn =
      "attachments generators input_format_validators input_validators problem_statement "
      "statement submissions";
  for (const Entry& entry : entries) {
    if (is_one_of(entry.path.substr(0, entry.path.find('/')), kNoCheckerIn)) continue;
    const std::string path = lower_case(entry.path);
    if (is_one_of(path.substr(path.rfind('.') + 1), "in ans sol out desc hint")) continue;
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

// A group for each folder in `top`, and one for the tests that lie loose there. Until they are
// finished, their names are their paths.
std::vector<Group> groups_in(const std::string& top, const Tests& tests) {
  std::map<std::string, std::vector<std::size_t>> folders;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const std::string& name = tests[i].name;
    if (name.starts_with(top))
      folders[name.substr(0, std::max(name.find('/', top.size()) + 1, top.size()))].push_back(i);
  }
  std::vector<Group> groups;
  groups.reserve(folders.size());
  for (auto& [folder, places] : folders) groups.push_back({folder, {}, 1, std::move(places)});
  std::ranges::stable_sort(groups, naturally_before, &Group::name);
  // The statement gives away their answers.
  const auto has_examples = [&](const Group& group) {
    return is_one_of(lower_case(group.name.substr(top.size())),
                     "sample/ samples/ example/ examples/ exemplo/ exemplos/");
  };
  if (!std::ranges::all_of(groups, has_examples)) std::erase_if(groups, has_examples);
  return groups;
}

void add_tests(Group& group, std::string_view folder, const Tests& tests) {
  if (folder == group.name) return;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (tests[i].name.starts_with(folder)) group.tests.push_back(i);
  }
}

void finish(std::vector<Group>& groups, std::string_view top) {
  double total = 0;
  for (const Group& group : groups) total += group.points;
  for (Group& group : groups) {
    const auto folder = split(std::string_view(group.name).substr(top.size()), "/");
    const std::string_view loose = groups.size() == 1 ? "1" : ".";
    group.name = one_line(folder.empty() ? loose : folder.front());
    group.about = say::kTestsInGroup(group.tests.size());
    group.points *= 100 / total;
  }
}

// Equal points stand unless the package gives those of every group.
void weigh(std::vector<Group>& groups, const IcpcPackage& package) {
  std::vector<double> weights;
  for (const Group& group : groups) {
    const auto points = package.points(group.name, group.tests.size());
    if (!points) return;
    weights.push_back(*points);
  }
  if (std::ranges::max(weights) == 0) return;
  for (std::size_t i = 0; i < groups.size(); ++i) groups[i].points = weights[i];
}

}  // namespace

GivenTests::GivenTests(std::string name, std::vector<Entry> entries, const YamlToJson& yaml_to_json,
                       std::optional<double> tolerance)
    : name_(std::move(name)), allowance_{kContestSeconds, kContestMegabytes * kMegabyte} {
  entries = tidied(std::move(entries));
  for (const Entry& entry : entries) {
    if (entry.fault) refuse(entry.path, *entry.fault);
  }
  if (const auto root = package_root(entries)) {
    std::erase_if(entries, [&](const Entry& entry) { return !entry.path.starts_with(*root); });
    for (Entry& entry : entries) entry.path.erase(0, root->size());
    read_package(entries, yaml_to_json);
  } else {
    std::erase_if(entries, [](const Entry& entry) { return is_clutter(entry.path); });
    read_folders(entries);
  }
  if (tolerance) leeway_.absolute = leeway_.relative = tolerance;
}

void GivenTests::read_package(const std::vector<Entry>& entries, const YamlToJson& yaml_to_json) {
  const IcpcPackage package(entries, yaml_to_json);
  refuse_checkers(entries);
  allowance_ = package.allowance(allowance_);

  std::vector<Entry> data;
  std::ranges::copy_if(entries, std::back_inserter(data), [](const Entry& entry) {
    return (entry.path.starts_with(kSample) || entry.path.starts_with(kSecret)) &&
           !is_clutter(entry.path);
  });
  Tests tests = pair_up(data);
  const std::string last = tests.back().name;  // a secret one, if there is any
  const std::string top(last.starts_with(kSecret) ? kSecret : kSample);
  leeway_ = package.leeway(last);
  for (const GivenTest& test : tests) {
    if (test.name.starts_with(top) && package.leeway(test.name) != leeway_) {
      refuse(test.input.path, say::kComparedOtherwise(quote(last)));
    }
  }

  suite_ = suite_of(tests, std::string_view("data/").size());
  groups_ = groups_in(top, tests);
  weigh(groups_, package);
  for (Group& group : groups_) {
    for (const std::string& folder : package.required_by(group.name))
      add_tests(group, folder, tests);
  }
  // With no subtasks, the points are for passing everything.
  if (groups_.size() == 1) add_tests(groups_.front(), kSample, tests);
  finish(groups_, top);
}

void GivenTests::read_folders(const std::vector<Entry>& entries) {
  refuse_checkers(entries);
  Tests tests = pair_up(entries);
  std::vector<std::string_view> names;
  for (const GivenTest& test : tests) names.emplace_back(test.name);
  const std::string top = common_folder(names);
  for (const std::string_view name : names) {
    if (std::ranges::count(name.substr(top.size()), '/') < 2) continue;
    const std::string_view branch = name.substr(0, name.find('/', top.size()) + 1);
    const auto other =
        std::ranges::find_if(names, [&](auto path) { return !path.starts_with(branch); });
    refuse(name, say::kSeveralProblems(quote(*other)));
  }
  suite_ = suite_of(tests, top.size());
  groups_ = groups_in(top, tests);
  finish(groups_, top);
}

}  // namespace gabarito
