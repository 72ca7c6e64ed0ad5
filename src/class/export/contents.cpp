#include "class/export/export.h"
#include "host/files/interruption.h"
#include "languages/list.h"
#include "problem/authoring/suite.h"

namespace gabarito {

void for_each_test(const Problem& problem, const std::function<void(const PackagedTest&)>& visit) {
  const Inputs inputs = problem.inputs();
  for (int number = 1; const Test& test : make_suite(problem, inputs)) {
    throw_if_interrupted();
    const Grid grid = test.make();
    const std::string input = inputs.to_text(grid);
    visit({number, formatted("{:03}-{}", number, test.name), test.is_example, grid, input,
           formatted("{}\n", problem.answer(input))});
    ++number;
  }
}

void add_solutions(const Problem& problem, Language language, std::string_view accepted,
                   std::string_view wrong, const AddFile& add) {
  constexpr std::string_view kWrong = "wrong_";
  for (const auto& [name, text] : problem.standalone) {
    if (name.starts_with("accepted"))
      add(formatted("{}/{}", accepted, name), problem.commented_file(name, language));
    if (name.starts_with(kWrong)) add(formatted("{}/{}", wrong, name.substr(kWrong.size())), text);
  }
}

int seconds_for(std::string_view extension) {
  // Kotlin runs on the same virtual machine.
  const auto* language = language_of(formatted(".{}", extension == "kt" ? "java" : extension));
  return kContestSeconds * (language == nullptr ? 1 : language->time_factor);
}

}  // namespace gabarito
