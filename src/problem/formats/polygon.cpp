// A package of Codeforces' Polygon, by its problem.xml. A standard package lacks the tests that
// its generators make and all of the answers; a full one has them.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "library/text/search.h"
#include "problem/formats/latex.h"
#include "problem/formats/package_files.h"
#include "problem/given/groups.h"
#include "problem/given/phrases.h"
#include "program/language.h"

namespace gabarito {
namespace {

constexpr const char* kXml = "problem.xml";

struct Element {
  const nlohmann::json* json;

  // Those at the end of a path such as "assets/solutions/solution".
  std::vector<Element> all(std::string_view path) const {
    std::vector<Element> found{*this};
    for (const std::string_view tag : split(path, "/")) {
      for (const Element& parent : std::exchange(found, {})) {
        const auto children = parent.json->find("<" + std::string(tag));
        if (children == parent.json->end()) continue;
        for (const nlohmann::json& child : *children) found.push_back({&child});
      }
    }
    return found;
  }

  // With no name, its text.
  std::string operator[](const char* attribute) const { return json->value(attribute, ""); }

  // Of the first at that path, or of itself.
  Setting setting(std::string_view path, const char* attribute = "") const {
    const std::vector<Element> found = all(path);
    const std::string value = found.empty() ? "" : found.front()[attribute];
    return {kXml, formatted("{}{}", path, attribute), value.empty() ? Words() : Words{value}};
  }

  std::string source_path() const { return joined(setting("source", "path").words, ""); }
  double points() const {
    return (*this)["points"].empty() ? 0 : setting("", "points").number(0, 0, 1e9);
  }
};

// A pattern such as tests/%02d.a, with this number.
std::string path_of(const Setting& pattern, std::size_t number) {
  const std::string text = joined(pattern.words, "");
  const std::size_t start = text.find('%');
  const std::size_t end = text.find('d', start);
  if (end == std::string::npos) refuse(kXml, say::kUnsupported(quote(text)));
  const int width = std::clamp(std::atoi(&text[start + 1]), 1, 9);
  return formatted("{}{:0{}}{}", text.substr(0, start), number, width, text.substr(end + 1));
}

std::vector<GivenTest> tests_of(const PackageFiles& files, const Element& problem,
                                const Element& set) {
  std::map<std::string, std::shared_ptr<const Part>> generators;
  const auto generator_named = [&](std::string_view name) {
    for (const Element& executable : problem.all("files/executables/executable")) {
      const std::string path = executable.source_path();
      if (stem_of(path) != name) continue;
      if (!generators[path])
        generators[path] = std::make_shared<const Part>(files.part(files.require(path)));
      return generators[path];
    }
    refuse(name, say::kFileMissing());
  };

  std::vector<GivenTest> tests;
  for (const Element& element : set.all("tests/test")) {
    const std::string input = path_of(set.setting("input-path-pattern"), tests.size() + 1);
    const Entry* answer = files.find(path_of(set.setting("answer-path-pattern"), tests.size() + 1));
    GivenTest test{.name = std::to_string(tests.size() + 1),
                   .is_example = element["sample"] == "true",
                   .validator_arguments = {"--testset", set["name"]}};
    if (answer != nullptr) test.answer = *answer;
    if (!element["group"].empty()) append(test.validator_arguments, {"--group", element["group"]});
    const std::string command = element["cmd"];
    const auto words = split(command, " ");
    if (files.find(input) == nullptr && !words.empty()) {
      test.made_by = {
          generator_named(words[0]), {words.begin() + 1, words.end()}, element["from-file"]};
    } else {
      test.input = files.require(input);
    }
    tests.push_back(std::move(test));
  }
  return tests;
}

// A group's points are for all of its tests or for each, and only once those that it depends on
// pass.
std::vector<Group> groups_of(const Element& set, const std::vector<GivenTest>& tests) {
  std::vector<Group> groups;
  std::map<std::string, std::map<std::size_t, double>> weights;
  for (std::size_t place = 0; const Element& test : set.all("tests/test")) {
    const std::string name = test["group"].empty() ? "1" : test["group"];
    if (!weights.contains(name)) groups.push_back({.name = name, .points = 0});
    Group& group = *std::ranges::find(groups, name, &Group::name);
    *group.points += weights[name][place] = test.points();
    group.tests.push_back(place++);
  }
  for (Group& group : groups) group.share = weighted(weights[group.name]);

  for (const Element& rules : set.all("groups/group")) {
    const auto group = std::ranges::find(groups, rules["name"], &Group::name);
    if (group == groups.end()) continue;
    const bool is_whole = rules["points-policy"] == "complete-group";
    std::vector<std::size_t> required = is_whole ? group->tests : std::vector<std::size_t>();
    for (const Element& other : rules.all("dependencies/dependency")) {
      for (const auto& [place, weight] : weights[other["group"]]) required.push_back(place);
    }
    if (is_whole && !rules["points"].empty()) group->points = rules.points();
    group->share = weighted(weights[group->name], required);
  }
  scale_points(groups);
  return groups.size() > 1 || (groups.size() == 1 && groups[0].points)
             ? groups
             : std::vector{whole_group(tests)};
}

void read_solutions(const PackageFiles& files, const Element& problem, Parts& parts) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kTags{
      {{"main", "AC"},
       {"accepted", "AC"},
       {"wrong-answer", "WA"},
       {"presentation-error", "WA"},
       {"time-limit-exceeded", "TLE"},
       {"memory-limit-exceeded", "MLE"},
       {"time-limit-exceeded-or-accepted", "AC TLE"},
       {"time-limit-exceeded-or-memory-limit-exceeded", "TLE MLE"},
       {"rejected", kAnyFailure}}};
  for (const auto& [tag, verdicts] : kTags) {
    for (const Element& solution : problem.all("assets/solutions/solution")) {
      const Entry* file = files.find(solution.source_path());
      if (solution["tag"] == tag && file != nullptr) files.declare(parts, {*file}, verdicts);
    }
  }
}

// In the first of these languages that it has, or else in any.
void read_statement(const PackageFiles& files, const Element& problem, Language language,
                    Package& package) {
  const bool in_english = language == Language::kEnglish;
  const std::vector<Element> names = problem.all("names/name");
  const auto best = std::ranges::min_element(names, {}, [&](const Element& name) {
    return std::pair(name["language"] != (in_english ? "english" : "portuguese"),
                     !is_one_of(name["language"], "english portuguese"));
  });
  if (best == names.end()) return;
  (in_english ? package.title.en : package.title.pt) = (*best)["value"];
  const std::string folder = "statements/" + (*best)["language"] + "/";
  const std::string sections = "statement-sections/" + (*best)["language"] + "/";
  const nlohmann::json& properties = files.settings(folder + "problem-properties.json");
  std::string latex;
  for (const auto& [section, heading] : {std::pair("legend", Text()),
                                         {"input", {"Input", "Entrada"}},
                                         {"output", {"Output", "Saída"}},
                                         {"scoring", {"Scoring", "Pontuação"}},
                                         {"notes", {"Notes", "Observações"}}}) {
    std::string text = files.text(sections + section + ".tex");
    if (text.empty() && properties.contains(section) && properties[section].is_string())
      text = properties[section];
    if (text.empty()) continue;
    latex += (heading.en.empty() ? "" : "\\section{" + heading.in(language) + "}") + text + "\n\n";
  }
  (in_english ? package.statement.markdown.en : package.statement.markdown.pt) =
      latex_to_markdown(latex);
  for (const std::string& place : {sections, folder})
    append(package.statement.images, files.images_in(place));
}

}  // namespace

Package read_polygon(const PackageFiles& files) {
  const Element problem{&files.settings(kXml)};
  if (!problem.all("assets/interactor").empty()) refuse(kXml, say::kInteractive());
  if (!problem.all("files/resources/file/assets/asset").empty()) refuse(kXml, say::kNeedsGrader());
  const Setting runs = problem.setting("judging", "run-count");
  if (!runs.words.empty() && !runs.has("1")) refuse(kXml, say::kUnsupported("run-count"));
  std::vector<Element> sets = problem.all("judging/testset");
  std::erase_if(sets, [](const Element& set) { return set["name"] != "tests"; });
  if (sets.empty()) refuse(kXml, say::kNoTests());

  Package package{.seconds = sets[0].setting("time-limit").seconds(0.001),
                  .memory = sets[0].setting("memory-limit").bytes(1),
                  .files = file_names(problem.setting("judging", "input-file"),
                                      problem.setting("judging", "output-file")),
                  .tests = tests_of(files, problem, sets[0]),
                  .knows_right_outputs = true};
  package.groups = groups_of(sets[0], package.tests);
  for (const Language language : {Language::kEnglish, Language::kPortuguese})
    read_statement(files, problem, language, package);

  // Each of the package's programs may include any of its resources.
  const auto part_at = [&](const Entry& file) {
    Part part = files.part(file);
    for (const Entry& header : files.named("files/", "testlib"))
      part.program.beside.emplace(file_name_of(header.path), header.read());
    return part;
  };
  for (const Element& checker : problem.all("assets/checker")) {
    const Entry* source = files.find(checker.source_path());
    package.parts.checker = {part_at(source != nullptr ? *source : files.require("check.cpp"))};
  }
  if (const Entry* copy = files.find("check.cpp"); copy != nullptr && !package.parts.checker)
    package.parts.checker = {part_at(*copy)};
  for (const Element& validator : problem.all("assets/validators/validator"))
    package.parts.validators.push_back({part_at(files.require(validator.source_path()))});
  read_solutions(files, problem, package.parts);
  return package;
}

}  // namespace gabarito
