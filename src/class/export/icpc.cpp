#include "class/export/export.h"
#include "problem/render/statement.h"

namespace gabarito {
namespace {

// problemtools takes a key that it does not know for an error, and "legacy" is the version that
// it assumes when none is named.
std::string problem_yaml(const Problem& problem, Language language) {
  return formatted("name: {}\nsource: {}\nvalidation: default\nlimits:\n  memory: {}\n",
                   quote(problem.title.in(language)),
                   quote(problem.statement().source.in(language)), kContestMegabytes);
}

}  // namespace

void icpc_contents(const Problem& problem, Language language, const AddFile& add) {
  add("problem.yaml", problem_yaml(problem, language));
  add("problem_statement/problem.en.tex", statement_tex(problem, Language::kEnglish));
  add("problem_statement/problem.pt.tex", statement_tex(problem, Language::kPortuguese));
  // DOMjudge reads neither TeX nor a time limit from the files above.
  add("problem.html", statement_html(problem, {Language::kPortuguese, Language::kEnglish}));
  add("domjudge-problem.ini", formatted("timelimit = {}\n", kContestSeconds));

  add("input_validators/validator.cpp", problem.standalone_file("validator.cpp"));
  add_solutions(problem, language, "submissions/accepted", "submissions/wrong_answer", add);
  for_each_test(problem, [&](const PackagedTest& test) {
    const std::string stem =
        formatted("data/{}/{}", test.is_example ? "sample" : "secret", test.name);
    add(stem + ".in", test.input);
    add(stem + ".ans", test.answer);
  });
}

}  // namespace gabarito
