#include <algorithm>

#include "class/export/export.h"
#include "embedded/export_boca.h"
#include "problem/render/statement.h"

namespace gabarito {
namespace {

constexpr int kOutputKilobytes = 1024;

std::string script(std::string_view name) {
  return std::string(
      std::ranges::find(embedded::export_boca::kFiles, name, &SourceFile::name)->text);
}

std::string limits_script(std::string_view extension) {
  return formatted(
      "#!/bin/bash\necho {}  # seconds\necho 1  # repetitions\necho {}  # MB of memory\n"
      "echo {}  # KB of output\n",
      seconds_for(extension), kContestMegabytes, kOutputKilobytes);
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

  for (const char* extension : {"c", "cc", "cpp", "java", "kt", "py3"}) {
    add(formatted("limits/{}", extension), limits_script(extension));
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
