#include <algorithm>
#include <cmath>

#include "class/export/scripts.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

// Left to itself, MOJ would allow little more time than the accepted solutions take.
std::string conf(const Export& problem) {
  std::string text =
      formatted("MEMLIMITMB={0}\nSTACKLIMITMB={0}\n", megabytes(problem.key.allowance.memory));
  for (const char* name : {"default", "java", "kt", "js", "py"})
    text += formatted("TLOVERRIDE[{}]={}\n", name, problem.seconds_for(name));
  return text;
}

// A judge of MOJ may have no compiler outside its jail, but has a bridge that builds one of
// testlib.
void add_comparison(const Export& problem, const AddFile& add) {
  const std::optional<Checker>& checker = problem.parts.checker;
  if (checker && checker->protocol.name == kTestlib.name &&
      checker->part.program.file_name.ends_with(".cpp")) {
    add("scripts/checker.cpp", checker->part.program.source);
    for (const auto& [name, bytes] : checker->part.program.beside) add("scripts/" + name, bytes);
    add("scripts/compare.sh",
        "#!/bin/bash\nexec \"${MOJTOOLS_DIR:-$PWD}/testlib/checker-bridge.sh\" --pkg \"$(dirname "
        "\"$0\")/..\" \"$@\"\n");
  } else {
    add("scripts/compare.sh", compare_script(problem, "scripts/checker/", add));
  }
}

// MOJ's groups are all or nothing, and worth whole points. Where the problem's have no points, it
// has one group.
std::vector<Group> groups_for_moj(const AnswerKey& key) {
  std::vector<Group> groups = key.groups();
  std::vector<bool> is_counted(key.suite.size());
  for (const Group& group : groups) {
    for (const std::size_t test : group.tests) is_counted[test] = true;
  }
  if (!groups.front().points) groups = {{.points = 100}};
  for (std::size_t test = 0; test < key.suite.size(); ++test) {
    if (!key.groups().front().points || (!is_counted[test] && !key.suite[test].is_example))
      groups.back().tests.push_back(test);
  }
  return groups;
}

}  // namespace

void moj_contents(const Export& problem, const AddFile& add) {
  add("author", "gabarito\n");
  add(".moj-meta.json",
      formatted("{{\"display_title\": {}}}\n", quote(problem.key.title.in(problem.language))));
  add("conf", conf(problem));
  problem.add_statement("docs/enunciado.md", problem.handout.markdown(problem.language), add);
  if (const auto& document = problem.handout.document)
    add("docs/" + std::string(file_name_of(document->path)), document->read());
  problem.add_programs(
      [](std::string_view verdict) -> std::string {
        if (verdict == "AC") return "sols/good";
        return verdict == "TLE" ? "sols/slow" : "sols/wrong";
      },
      add);
  add_comparison(problem, add);

  const std::vector<Group> groups = groups_for_moj(problem.key);
  const bool has_examples = std::ranges::any_of(problem.key.suite, &NamedCase::is_example);
  std::string score = "sample* - 0 pontos\n";
  for (std::size_t i = 0; i < groups.size(); ++i)
    score += formatted("sub{}_* - {} pontos\n", i + 1, std::llround(*groups[i].points));
  add("tests/score", score);

  // MOJ counts a file towards one group only, so each subtask has its own copy of a test. It also
  // demands an example.
  problem.for_each_test([&](const Export::Test& test) {
    const auto add_as = [&](const std::string& name) {
      add("tests/input/" + name, test.input);
      add("tests/output/" + name, test.answer);
    };
    if (has_examples ? test.is_example : test.number == 1)
      add_as(formatted("sample{}", test.number));
    for (std::size_t i = 0; i < groups.size(); ++i) {
      if (std::ranges::count(groups[i].tests, test.place) > 0)
        add_as(formatted("sub{}_{:03}", i + 1, test.number));
    }
  });
}

}  // namespace gabarito
