// A package of BOCA, as its src/private/autojudging.php reads it. It has scripts for each language.
#include <algorithm>

#include "library/text/search.h"
#include "problem/formats/package_files.h"
#include "problem/given/groups.h"
#include "problem/given/phrases.h"
#include "program/language.h"

namespace gabarito {
namespace {

// The script prints seconds, repetitions, megabytes and kilobytes. One that works them out in any
// other way than by four echoes states no limits.
Setting limits_in(const PackageFiles& files, const std::string& script) {
  Setting limits{script, "echo"};
  const std::string text = files.text(script);
  for (const std::string_view line : split(text, "\n")) {
    const auto words = split(line.substr(0, line.find('#')), " \t\"';");
    if (words.empty() || words[0] == "exit") continue;
    if (words.size() != 2 || words[0] != "echo" || !real_of(words[1])) return {};
    limits.words.emplace_back(words[1]);
  }
  return limits.words.size() == 4 ? limits : Setting();
}

void read_limits(const PackageFiles& files, Package& package) {
  for (const Entry& script : files.under("limits/")) {
    const ProgrammingLanguage* language = language_known_as(std::string(file_name_of(script.path)));
    const Setting limits = limits_in(files, script.path);
    if (language == nullptr || limits.words.empty()) continue;
    // The time is for all of the repetitions together.
    const double seconds = *limits.seconds() / limits.number(1, 1, 1000);
    package.seconds_by_language[language] = seconds;
    if (!package.seconds || language->time_factor == 1)
      package.seconds = seconds / language->time_factor;
    if (!package.memory || language->time_factor == 1)
      package.memory = std::uint64_t(limits.number(2, 1, 65536)) * kMegabyte;
  }
}

}  // namespace

Package read_boca(const PackageFiles& files) {
  constexpr const char* kInfo = "description/problem.info";
  for (const Entry& script : files.under("run/")) {
    if (mentions(files.text(script.path), {"interactor"})) refuse(script.path, say::kInteractive());
  }
  // Our export keeps the statement's Markdown beside the page that BOCA shows.
  const std::string document = joined(files.setting(kInfo, "descfile").words, " ");
  Package package{.title = verbatim(joined(files.setting(kInfo, "fullname").words, " ")),
                  .statement = files.statement(files.named(
                      "description/", replaced(lower_case(stem_of(document)), " ", "/"))),
                  .tests = pair_by_name(files, ""),
                  .knows_right_outputs = true};
  if (const Entry* file = files.find("description/" + document);
      file != nullptr && package.statement.markdown.en.empty())
    package.statement = files.statement({*file});
  package.groups = {whole_group(package.tests)};
  read_limits(files, package);

  std::vector<Entry> scripts = files.under("compare/");
  std::erase_if(scripts, [](const Entry& file) {
    return language_known_as(std::string(file_name_of(file.path))) == nullptr;
  });
  if (!scripts.empty()) files.compare_by(files.part(scripts.front()), kBocaCompare, package);
  return package;
}

}  // namespace gabarito
