
#include "class/export/export.h"
#include "problem/render/statement.h"

namespace gabarito {
namespace {

// Left to itself, MOJ would allow little more time than the accepted solutions take.
std::string conf() {
  std::string text = formatted("MEMLIMITMB={0}\nSTACKLIMITMB={0}\n", kContestMegabytes);
  for (const char* name : {"default", "java", "kt", "js", "py"})
    text += formatted("TLOVERRIDE[{}]={}\n", name, seconds_for(name));
  return text;
}

}  // namespace

void moj_contents(const Problem& problem, Language language, const AddFile& add) {
  add("author", "gabarito\n");
  add(".moj-meta.json",
      formatted("{{\"display_title\": {}}}\n", quote(problem.title.in(language))));
  add("conf", conf());
  add("docs/enunciado.md", statement_markdown(problem, language));
  add_solutions(problem, language, "sols/good", "sols/wrong", add);

  const std::vector<Subtask> subtasks = problem.subtasks();
  std::string score = "sample* - 0 pontos\n";
  for (const Subtask& subtask : subtasks)
    score += formatted("sub{}_* - {} pontos\n", subtask.name, subtask.points);
  add("tests/score", score);

  // MOJ counts a file towards one group only, so each subtask has its own copy of a test.
  for_each_test(problem, [&](const PackagedTest& test) {
    const auto add_as = [&](const std::string& name) {
      add("tests/input/" + name, test.input);
      add("tests/output/" + name, test.answer);
    };
    if (test.is_example) add_as(formatted("sample{}", test.number));
    for (const Subtask& subtask : subtasks) {
      if (subtask.admits(test.grid)) add_as(formatted("sub{}_{:03}", subtask.name, test.number));
    }
  });
}

}  // namespace gabarito
