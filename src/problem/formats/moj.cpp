// A package of MOJ, as build-and-test.sh and score-summary.sh of cd-moj/mojtools read it.
#include <fnmatch.h>

#include <algorithm>

#include "library/text/search.h"
#include "problem/formats/package_files.h"
#include "problem/given/groups.h"
#include "problem/given/phrases.h"

namespace gabarito {
namespace {

constexpr const char* kConf = "conf";
constexpr const char* kScore = "tests/score";

void refuse_other_scripts(const PackageFiles& files) {
  for (const Entry& script : files.named("scripts/", "arbitro"))
    refuse(script.path, say::kInteractive());
  for (const Entry& script : files.under("scripts/")) {
    const std::string_view name = file_name_of(script.path);
    if (name == "compile.sh") refuse(script.path, say::kNeedsGrader());
    const bool is_for_one_language = folder_of(script.path) != "scripts/";
    if (is_one_of(name, "run.sh prep.sh") || (name == "compare.sh" && is_for_one_language))
      refuse(script.path, say::kUnsupported(quote(name)));
  }
}

// Each line is "GLOB, GLOB - 20 pontos". A test belongs to the group whose glob is its name less
// the last digits, or else to the first that matches.
std::vector<Group> groups_by_glob(const PackageFiles& files, const Package& package) {
  std::vector<Group> groups;
  std::vector<std::pair<std::string, std::size_t>> globs;  // each with its group
  const std::string text = files.text(kScore);
  for (const std::string_view line : split(text, "\n")) {
    const std::size_t dash = std::min(line.find('-'), line.size());
    const auto patterns = split(line.substr(0, dash), " \t,");
    std::string digits(line.substr(dash));
    std::erase_if(digits, [](char c) { return c < '0' || c > '9'; });
    if (patterns.empty() || patterns[0].starts_with('#') || digits.empty()) continue;
    for (const std::string_view pattern : patterns) globs.emplace_back(pattern, groups.size());
    groups.push_back(group_of(patterns[0].substr(0, patterns[0].find_last_not_of("*_") + 1), {}));
    groups.back().points = real_of(digits);
  }
  if (groups.empty()) return {whole_group(package.tests)};

  for (std::size_t place = 0; place < package.tests.size(); ++place) {
    const std::string& name = package.tests[place].name;
    const std::string usual = name.substr(0, name.find_last_not_of("0123456789") + 1) + "*";
    auto glob = std::ranges::find_if(globs, [&](const auto& one) { return one.first == usual; });
    if (glob == globs.end())
      glob = std::ranges::find_if(
          globs, [&](const auto& one) { return fnmatch(one.first.c_str(), name.c_str(), 0) == 0; });
    if (glob == globs.end()) refuse(kScore, say::kInNoGroup(quote(name)));
    groups[glob->second].tests.push_back(place);
  }
  for (const Group& group : groups) {
    if (group.tests.empty() && group.points > 0)
      refuse(kScore, say::kEmptyGroup(quote(group.name)));
  }
  std::erase_if(groups, [](const Group& group) { return group.tests.empty(); });
  scale_points(groups);
  return groups;
}

}  // namespace

Package read_moj(const PackageFiles& files) {
  refuse_other_scripts(files);
  Package package{
      .title = verbatim(joined(files.setting(".moj-meta.json", "display_title").words, " ")),
      .statement = files.statement(files.named("docs/", "enunciado")),
      .seconds = files.setting(kConf, "TLOVERRIDE[default]").seconds(),
      .memory = files.setting(kConf, "MEMLIMITMB").bytes(),
      .leeway = {.any_case = true},
      .tests = pair_by_name(files, "tests/"),
      .knows_right_outputs = true};
  package.groups = groups_by_glob(files, package);
  for (const auto& [key, value] : files.settings(kConf).items()) {
    const auto words = split(key, "[]");
    if (words.size() != 2 || words[0] != "TLOVERRIDE") continue;
    const auto* language = language_known_as(std::string(words[1]));
    const auto seconds = files.setting(kConf, key).seconds();
    if (language != nullptr && seconds) package.seconds_by_language[language] = *seconds;
  }

  // Beside a testlib checker, compare.sh only calls MOJ's bridge to it.
  if (const Entry* checker = files.find("scripts/checker.cpp")) {
    package.parts.checker = {files.part(*checker)};
  } else if (const Entry* script = files.find("scripts/compare.sh")) {
    files.compare_by(files.part(*script), kMojCompare, package);
  }
  files.declare(package.parts, files.under("sols/good/"), "AC");
  files.declare(package.parts, files.under("sols/pass/"), "AC TLE");
  files.declare(package.parts, files.under("sols/slow/"), "TLE");
  files.declare(package.parts, files.under("sols/wrong/"), kAnyFailure);
  return package;
}

}  // namespace gabarito
