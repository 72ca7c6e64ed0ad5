#include <algorithm>
#include <utility>

#include "embedded/package_boca.h"
#include "judge/dialect.h"
#include "package/contents.h"
#include "report/statement.h"

namespace gabarito {
namespace {

constexpr int kOutputKilobytes = 1024;

// BOCA's extensions, and whose time limit each takes.
constexpr std::array<std::pair<std::string_view, Dialect>, 6> kLanguages{{
    {"c", Dialect::kC},
    {"cc", Dialect::kCpp},
    {"cpp", Dialect::kCpp},
    {"java", Dialect::kJava},
    {"kt", Dialect::kJava},
    {"py3", Dialect::kPython},
}};

std::string script(std::string_view name) {
  return std::string(
      std::ranges::find(embedded::package_boca::kFiles, name, &SourceFile::name)->text);
}

std::string limits_script(Dialect dialect) {
  return formatted(
      "#!/bin/bash\necho {}  # seconds\necho 1  # repetitions\necho {}  # MB of memory\n"
      "echo {}  # KB of output\n",
      kContestSeconds * rules_of(dialect).time_factor, kContestMegabytes, kOutputKilobytes);
}

}  // namespace

void boca_contents(const Problem& problem, Language language, const AddFile& add) {
  // Teams name their Java class after it.
  std::string basename(problem.name);
  std::erase(basename, '-');
  add("description/problem.info",
      formatted("basename=\"{0}\"\nfullname={1}\ndescfile=\"{0}.html\"\n", basename,
                quote(problem.title.in(language))));
  add("description/" + basename + ".html", statement_html(problem, {language}));

  for (const auto& [extension, dialect] : kLanguages) {
    add(formatted("limits/{}", extension), limits_script(dialect));
    add(formatted("compile/{}", extension), script("confine.sh") + "\n" + script("compile.sh"));
    add(formatted("run/{}", extension), script("confine.sh") + "\n" + script("run.sh"));
    add(formatted("compare/{}", extension), script("compare.sh"));
    add(formatted("tests/{}", extension), script("tests.sh"));
  }
  for_each_test(problem, [&](const PackagedTest& test) {
    add("input/" + test.name, test.input);
    add("output/" + test.name, test.answer);
  });
}

}  // namespace gabarito
