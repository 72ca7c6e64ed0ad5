#include "package/contents.h"

#include "authoring/suite.h"
#include "files/interruption.h"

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

}  // namespace gabarito
