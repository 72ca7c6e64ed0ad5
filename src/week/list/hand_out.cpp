#include "week/list/hand_out.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "languages/list.h"
#include "library/text/markup.h"
#include "library/text/search.h"
#include "library/text/visible.h"
#include "week/list/phrases.h"

namespace gabarito {
namespace {

// It is written as JSON, which is YAML too.
using Yaml = nlohmann::json;

// Their places in the suite. Half is every second one of each subtask, from small to large.
std::set<std::size_t> tests_to_give(const AnswerKey& key, TestsGiven given) {
  std::set<std::size_t> places;
  for (std::size_t i = 0; i < key.suite.size(); ++i) {
    if (given == TestsGiven::kAll || key.suite[i].is_example) places.insert(i);
  }
  for (const Group& group : key.groups()) {
    for (std::size_t i = 0; given == TestsGiven::kHalf && i < group.tests.size(); i += 2)
      places.insert(group.tests[i]);
  }
  if (places.empty()) places.insert(0);
  return places;
}

// Folders can stand for the subtasks only if each is whole, and is all or nothing.
bool has_plain_subtasks(const AnswerKey& key, const std::set<std::size_t>& places) {
  std::set<std::size_t> covered;
  for (const Group& group : key.groups()) {
    if (group.share || group.tests.empty()) return false;
    covered.insert(group.tests.begin(), group.tests.end());
  }
  return key.groups().size() > 1 && places.size() == key.suite.size() &&
         std::ranges::all_of(places, [&](std::size_t place) {
           return covered.contains(place) || key.suite[place].is_example;
         });
}

void add_tests(const Package& package, const AnswerKey& key, const std::set<std::size_t>& places,
               const AddFile& add) {
  const auto add_test = [&](const std::string& name, std::size_t place) {
    const Case test = key.suite[place].make();
    add("tests/" + name + ".in", test.input);
    add("tests/" + name + ".sol", test.answer + "\n");
  };
  for (int number = 1; const GivenTest& test : package.tests) {  // in the statement's order
    if (!test.is_example) continue;
    const auto found = std::ranges::find(key.suite, test.name, &NamedCase::name);
    add_test(formatted("examples/{}", number++), found - key.suite.begin());
  }
  if (has_plain_subtasks(key, places)) {
    for (std::size_t i = 0; i < key.groups().size(); ++i) {
      for (int number = 1; const std::size_t place : key.groups()[i].tests)
        add_test(formatted("{}/{}", i + 1, number++), place);
    }
    return;
  }
  for (int number = 1; const std::size_t place : places) {
    if (!key.suite[place].is_example) add_test(formatted("1/{}", number++), place);
  }
}

void add_statement(const Package& package, const AddFile& add) {
  const Text& markdown = package.statement.markdown;
  if (const auto& document = package.statement.document)
    return add("statement" + document->path.substr(document->path.rfind('.')), document->read());
  if (markdown.en.empty()) return;
  const auto titled = [&](Language language) {
    return formatted("# {}\n{}", escape_markdown(package.title.in(language)),
                     markdown.in(language));
  };
  add("enunciado.md", titled(Language::kPortuguese));
  if (markdown.en != markdown.pt) add("statement.md", titled(Language::kEnglish));
  // Any other picture may be of the editorial.
  for (const Entry& image : package.statement.images) {
    const std::string name = image.path.substr(0, image.path.rfind('.'));
    for (const std::string& link :
         {image.path, replaced(image.path, " ", "%20"), "(" + name + ")"}) {
      if (!mentions(markdown.en + markdown.pt, {link})) continue;
      add(image.path, image.read());
      break;
    }
  }
}

void add_checker(const Parts& parts, const AddFile& add) {
  const Part& checker = parts.checker->part;
  if (language_of(checker.path) == nullptr)
    throw UsageError(say::kCheckerNotForPage(quote(checker.path), language_names()));
  add("checker" + checker.path.substr(checker.path.rfind('.')), checker.program.source);
  std::vector<Declared> programs = parts.declared;
  if (parts.solution) programs.push_back({*parts.solution});
  for (const auto& [name, bytes] : checker.program.beside) {
    const std::string path = std::string(folder_of(checker.path)) + name;
    // One that a checker imports may have been taken for a module, so its name counts too.
    if (is_one_of(lower_case(stem_of(name)), "solution solucao solução") ||
        std::ranges::any_of(programs, [&](const Declared& one) { return one.part.path == path; }))
      throw UsageError(say::kCheckerHoldsSolution(quote(path)));
    add(name, bytes);
  }
}

// As problem/formats/judging_settings.cpp reads it.
Yaml judging_of(const Package& package) {
  const Leeway& leeway = package.leeway;
  std::string comparison = leeway.any_case ? "tokens" : "tokens case_sensitive";
  if (leeway.absolute) comparison += formatted(" float_absolute_tolerance {}", *leeway.absolute);
  if (leeway.relative) comparison += formatted(" float_relative_tolerance {}", *leeway.relative);
  if (leeway.exact_whole_numbers) comparison += " exact_whole_numbers";
  Yaml judging{{"comparison", comparison}};
  if (package.knows_right_outputs) judging["knows_right_outputs"] = true;
  if (!package.files.input.empty()) judging["input_file"] = package.files.input;
  if (!package.files.output.empty()) judging["output_file"] = package.files.output;
  if (const auto& checker = package.parts.checker) {
    judging["checker"] = checker->protocol.name;
    judging["checker_flags"] = joined(checker->flags, " ");
  }
  for (const auto& [language, seconds] : package.seconds_by_language)
    judging["seconds"][std::string(language->id)] = seconds;
  return judging;
}

// With the limits that the marking has, also where those were not stated.
Yaml settings_of(const Package& package, const AnswerKey& key, bool has_subtasks) {
  Yaml settings{{"name", {{"en", package.title.en}, {"pt", package.title.pt}}},
                {"limits",
                 {{"time_limit", key.allowance.seconds},
                  {"memory", double(key.allowance.memory) / kMegabyte}}},
                {"judging", judging_of(package)}};
  for (const Group& group : key.groups()) {
    if (has_subtasks && group.points) settings["points"].push_back(*group.points);
  }
  return settings;
}

// Returns whether it keeps a test back.
bool add_problem(const Listed& problem, TestsGiven given, const AddFile& add) {
  const Package& package = problem.package.value();
  const AnswerKey& key = problem.key.value();
  const std::set<std::size_t> places = tests_to_give(key, given);
  add("problem.yaml", json_text(settings_of(package, key, has_plain_subtasks(key, places))));
  add_statement(package, add);
  if (package.parts.checker) add_checker(package.parts, add);
  add_tests(package, key, places, add);
  return places.size() < key.suite.size();
}

}  // namespace

void write_hand_out(const ProblemList& list, TestsGiven given, const AddFile& add) {
  Yaml settings{{"name", list.title.pt}, {"tests_kept_back", list.keeps_tests_back}};
  for (const Listed& problem : list.problems) {
    settings["problems"].push_back(problem.name);
    if (!problem.package) continue;
    const AddFile add_inside = [&](const std::string& path, std::string_view bytes) {
      add(problem.name + "/" + path, bytes);
    };
    try {
      if (add_problem(problem, given, add_inside)) settings["tests_kept_back"] = true;
    } catch (const UsageError& error) {
      refuse(problem.name, error.message());
    }
  }
  add("list.yaml", json_text(settings));
}

}  // namespace gabarito
