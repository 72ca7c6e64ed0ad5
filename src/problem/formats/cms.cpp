// A task of CMS in the format italy_yaml, as its cmscontrib/loaders/italy_yaml.py reads it.
#include <regex.h>

#include <algorithm>
#include <numeric>

#include "library/text/search.h"
#include "problem/formats/package_files.h"
#include "problem/given/groups.h"
#include "problem/given/phrases.h"
#include "program/language.h"

namespace gabarito {
namespace {

constexpr const char* kTask = "task.yaml";
constexpr const char* kGen = "gen/GEN";

void refuse_other_task_types(const PackageFiles& files) {
  const Setting output_only = files.setting(kTask, "output_only");
  if (is_one_of(lower_case(joined(output_only.words, "")), "true yes on 1") ||
      !files.setting(kTask, "output_only_testcases").words.empty())
    refuse(kTask, say::kOutputOnly());
  for (const char* folder : {"check/", "cor/"}) {
    for (const Entry& file : files.named(folder, "manager")) refuse(file.path, say::kInteractive());
  }
  for (const Entry& file : files.named("sol/", "grader stub"))
    refuse(file.path, say::kNeedsGrader());
}

// gen/GEN has a line for each test, and "# ST: 20" where a subtask starts.
struct Script {
  Words lines;
  std::vector<Group> subtasks;
};

Script read_script(const PackageFiles& files) {
  Script script;
  const std::string text = files.text(kGen);
  for (const std::string_view line : split(text, "\n")) {
    const std::size_t mark = std::min(line.find('#'), line.size());
    const std::string code = joined(split(line.substr(0, mark), kWhiteSpace), " ");
    const std::string comment =
        joined(split(line.substr(std::min(mark + 1, line.size())), kWhiteSpace), " ");
    if (comment.starts_with("ST:")) {
      script.subtasks.push_back(group_of(std::to_string(script.subtasks.size() + 1), {}));
      script.subtasks.back().points =
          Setting{kGen, "ST", {replaced(comment.substr(3), " ", "")}}.number(0, 0, 1e9);
    } else if (!code.empty() || comment.starts_with("COPY:")) {
      if (!script.subtasks.empty()) script.subtasks.back().tests.push_back(script.lines.size());
      script.lines.push_back(code.empty() ? "#" + replaced(comment.substr(5), " ", "") : code);
    }
  }
  return script;
}

// A repository often holds the script, but not the files that it makes.
std::vector<GivenTest> numbered_tests(const PackageFiles& files, const Words& lines,
                                      std::size_t count) {
  const auto found = files.best_part(files.named("gen/", "generatore generator"));
  const auto generator = found ? std::make_shared<const Part>(*found) : nullptr;
  std::vector<GivenTest> tests;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string input = formatted("input/input{}.txt", i);
    GivenTest& test = tests.emplace_back(GivenTest{std::to_string(i)});
    if (const Entry* answer = files.find(formatted("output/output{}.txt", i)))
      test.answer = *answer;
    const bool is_made = files.find(input) == nullptr && i < lines.size();
    test.is_example = i < lines.size() && lines[i].starts_with('#') &&
                      mentions(lines[i], {"testo/", "statement/"});
    if (is_made && lines[i].starts_with('#')) {
      test.input = files.require(lines[i].substr(1));
    } else if (is_made && generator) {
      const auto words = split(lines[i], " ");
      test.made_by = {generator, {words.begin(), words.end()}};
    } else {
      test.input = files.require(input);
    }
  }
  if (const Entry* more = files.find(formatted("input/input{}.txt", count)))
    refuse(more->path, say::kUncounted(count));
  return tests;
}

// Of the tests' names, which have three digits.
std::vector<std::size_t> matching(const std::string& pattern, std::size_t count) {
  regex_t compiled;
  std::vector<std::size_t> places;
  if (regcomp(&compiled, formatted("^({})", replaced(pattern, "\\d", "[0-9]")).c_str(),
              REG_EXTENDED) != 0)
    return places;
  for (std::size_t i = 0; i < count; ++i) {
    if (regexec(&compiled, formatted("{:03}", i).c_str(), 0, nullptr, 0) == 0) places.push_back(i);
  }
  regfree(&compiled);
  return places;
}

// Each is [points, a count of tests or a pattern of their names].
std::vector<Group> stated_subtasks(const PackageFiles& files, std::size_t count) {
  std::vector<Group> groups;
  for (std::size_t next = 0;;) {
    const Setting pair = files.setting(kTask, formatted("score_type_parameters/{}", groups.size()));
    if (pair.words.empty()) return groups;
    Group& group = groups.emplace_back(group_of(std::to_string(groups.size() + 1), {}));
    group.points = pair.number(0, 0, 1e9);
    if (pair.words.size() != 2) refuse(kTask, say::kUnsupported(pair.key));
    const std::string& which = pair.words[1];
    // A count has no leading zero, and a name has.
    if (!real_of(which) || which.starts_with('0')) {
      group.tests = matching(which, count);
    } else {
      group.tests.resize(std::size_t(pair.number(1, 1, double(count - next))));
      std::iota(group.tests.begin(), group.tests.end(), next);
      next += group.tests.size();
    }
  }
}

// With no subtasks, each test is worth the same.
std::vector<Group> scored(std::vector<Group> subtasks, const std::vector<GivenTest>& tests) {
  for (Group& group : subtasks) {
    if (group.tests.empty()) refuse(kTask, say::kEmptyGroup(group.name));
    group.share = least_of(group.tests);
  }
  scale_points(subtasks);
  if (!subtasks.empty()) return subtasks;
  Group whole = whole_group(tests);
  std::map<std::size_t, double> weights;
  for (const std::size_t test : whole.tests) weights[test] = 1;
  whole.share = weighted(weights);
  return {whole};
}

}  // namespace

Package read_cms(const PackageFiles& files) {
  refuse_other_task_types(files);
  const auto setting = [&](const Words& keys) { return files.first_of({kTask}, keys); };
  const auto file_name = [&](const std::string& key, const std::string& usual) {
    return files.settings(kTask).contains(key) ? setting({key}) : Setting{kTask, key, {usual}};
  };
  std::vector<Entry> statements = files.under("statement/");
  append(statements, files.under("testo/"));
  std::erase_if(statements,
                [](const Entry& file) { return file.path.ends_with(".txt"); });  // examples
  Package package{
      .title = verbatim(joined(setting({"title", "nome"}).words, " ")),
      .statement = files.statement(statements),
      .seconds = setting({"time_limit", "timeout"}).seconds(),
      .memory = setting({"memory_limit", "memlimit"}).bytes(),
      .files = file_names(file_name("infile", "input.txt"), file_name("outfile", "output.txt")),
      .knows_right_outputs = true};

  Script script = read_script(files);
  const Setting stated_count = setting({"n_input"});
  const Setting score_type = setting({"score_type"});
  const bool is_stated = !stated_count.words.empty() && !score_type.words.empty() &&
                         !setting({"score_type_parameters"}).words.empty();
  std::size_t count = script.lines.empty() ? files.under("input/").size() : script.lines.size();
  if (!stated_count.words.empty() && (is_stated || script.lines.empty()))
    count = std::size_t(stated_count.number(0, 1, kMostEntries));
  package.tests = numbered_tests(files, script.lines, count);
  if (is_stated && !score_type.has("Sum") && !score_type.has("GroupMin") &&
      !score_type.has("GroupMul"))
    refuse(kTask, say::kUnsupported(quote(score_type.words[0])));
  if (is_stated)
    script.subtasks = score_type.has("Sum") ? std::vector<Group>() : stated_subtasks(files, count);
  package.groups = scored(script.subtasks, package.tests);

  std::vector<Entry> checkers = files.named("check/", "checker");
  append(checkers, files.named("cor/", "correttore"));
  if (const auto checker = files.best_part(checkers))
    package.parts.checker = {*checker, kCmsChecker};
  if (score_type.has("GroupMul") && package.parts.checker)
    refuse(kTask, say::kUnsupported("GroupMul"));
  if (const auto validator = files.best_part(files.named("gen/", "valida validator")))
    package.parts.validators.push_back({.part = *validator, .takes_file = true});
  files.declare(package.parts, files.named("sol/", "soluzione solution solucao"), "AC");
  return package;
}

}  // namespace gabarito
