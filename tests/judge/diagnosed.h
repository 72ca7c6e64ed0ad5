#pragma once

#include "causes/rules/rules.h"
#include "judge/fake_runner.h"

namespace gabarito::test {

inline Outcome right_answer(std::string_view problem, const std::string& input) {
  return printing(named(problem).answer(input));
}

// A program that is a source to the tree, and a function to the runner.
struct Diagnosed {
  Diagnosed(const std::string& file_name, const std::string& source,
            FakeRunner::Behaviour behaviour)
      : runner(std::move(behaviour)),
        judgement(judged("dice", runner, submission(file_name, source), {.shrink_seconds = 0})) {
    judgement.seconds = 1;
  }

  FakeRunner runner;
  Judgement judgement;
  Evidence evidence{key_of("dice"), judgement, runner};
};

// "LINE: advice" for each finding.
inline std::string told(const Causes& causes) {
  std::vector<std::string> lines;
  for (const Cause& cause : causes) {
    if (cause.is_finding())
      lines.push_back(formatted("{}: {}", cause.line.value_or(0), cause.words.en));
  }
  return joined(lines, "\n");
}

inline std::string told(Task<Causes> task) { return told(task.result()); }

}  // namespace gabarito::test
