#include <algorithm>
#include <cctype>
#include <cmath>

#include "class/export/scripts.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

void add_description(const Export& problem, const AddFile& add) {
  // Teams name their Java class after it.
  std::string basename = problem.key.name;
  std::erase_if(basename,
                [](unsigned char byte) { return byte > 0x7F || std::isalnum(byte) == 0; });
  if (basename.empty() || std::isalpha(basename[0]) == 0) basename.insert(0, "p");
  const std::optional<Entry>& document = problem.handout.document;
  const std::string shown =
      basename + (document && document->path.ends_with(".pdf") ? ".pdf" : ".html");
  add("description/problem.info",
      formatted("basename=\"{}\"\nfullname=\"{}\"\ndescfile=\"{}\"\n", basename,
                replaced(problem.key.title.in(problem.language), "\"", "'"), shown));
  if (document) return add("description/" + shown, document->read());
  add("description/" + shown, problem.handout.html({problem.language}));
  problem.add_statement("description/" + basename + ".md",
                        problem.handout.markdown(problem.language), add);
}

}  // namespace

void boca_contents(const Export& problem, const AddFile& add) {
  add_description(problem, add);
  std::size_t kilobytes = 1024;
  problem.for_each_test([&](const Export::Test& test) {
    add("input/" + test.name, test.input);
    add("output/" + test.name, test.answer);
    kilobytes = std::max(kilobytes, test.answer.size() / 256);
  });

  const std::string compare = compare_script(problem, "checker/", add);
  for (const char* extension : {"c", "cc", "cpp", "java", "kt", "py3"}) {
    add(formatted("limits/{}", extension),
        formatted(
            "#!/bin/bash\necho {}  # seconds\necho 1  # repetitions\necho {}  # MB of memory\n"
            "echo {}  # KB of output\n",
            std::ceil(problem.seconds_for(extension)), megabytes(problem.key.allowance.memory),
            kilobytes));
    add(formatted("compile/{}", extension), script("confine.sh") + "\n" + script("compile.sh"));
    add(formatted("run/{}", extension), script("confine.sh") + "\n" + script("run.sh"));
    add(formatted("compare/{}", extension), compare);
    // An answer may be only a hint for a checker, so there is no output to try one on.
    add(formatted("tests/{}", extension),
        problem.parts.checker ? "#!/bin/bash\n" : script("tests.sh"));
  }
}

}  // namespace gabarito
