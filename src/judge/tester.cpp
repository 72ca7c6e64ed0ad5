#include "judge/tester.h"

#include <utility>

namespace gabarito {

std::vector<TestRun> Tester::run(const std::vector<Recipe>& recipes) const {
  std::vector<std::optional<std::string>> answers(recipes.size());
  std::vector<Input> texts;
  for (std::size_t i = 0; i < recipes.size(); ++i) {
    texts.emplace_back([&, i] {
      Case test = recipes[i]();
      answers[i] = std::move(test.answer);
      return std::move(test.input);
    });
  }

  std::vector<TestRun> runs;
  for (Outcome& outcome : runner.run(build, texts, limits)) {
    const std::size_t i = runs.size();
    if (!answers[i]) texts[i]();  // a relay had read it before the judge was resumed
    runs.emplace_back(std::move(outcome), std::move(*answers[i]), key, dialect);
    if (on_run) on_run(recipes[i], runs.back());
  }
  return runs;
}

}  // namespace gabarito
