#pragma once

#include "diagnosis/evidence.h"
#include "judge/fake_runner.h"

namespace gabarito::test {

inline Outcome right_answer(std::string_view problem, const std::string& input) {
  return printing(named(problem).answer(input));
}

// A program that is a source to the tree, and a function to the runner.
struct Diagnosed {
  Diagnosed(const std::string& file_name, const std::string& source,
            FakeRunner::Behaviour behaviour, std::string_view problem = "dice")
      : key(key_of(problem)),
        runner(std::move(behaviour)),
        judge(key, submission(file_name, source), runner, {.shrink_seconds = 0}),
        syntax(source, judge.submission().program.dialect) {}

  // Judges it first.
  Evidence evidence() {
    const Judgement& judgement = judge.run();
    return {key,    judge.submission(), judge.built(), judgement,
            syntax, variables,          runner,        verdict_seconds};
  }

  const AnswerKey& key;
  FakeRunner runner;
  Judge judge;
  Syntax syntax;
  Variables variables{syntax};
  double verdict_seconds = 1;
};

// "LINE: advice" for each.
inline std::string told(const std::vector<Finding>& findings) {
  std::vector<std::string> lines;
  lines.reserve(findings.size());
  for (const Finding& finding : findings)
    lines.push_back(formatted("{}: {}", finding.line.value_or(0), finding.advice.en));
  return joined(lines, "\n");
}

}  // namespace gabarito::test
