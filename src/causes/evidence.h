#pragma once

#include "judge/judge.h"
#include "program/language.h"

namespace gabarito {

// All that is known of a program once it has its verdict.
struct Evidence {
  const AnswerKey& key;
  const Judgement& judgement;
  Runner& runner;
  const Syntax syntax{program().source, language()};
  const Variables variables{syntax};

  const Program& program() const { return judgement.submission.program; }
  const ProgrammingLanguage& language() const { return *program().language; }
  const Limits& limits() const { return judgement.submission.limits; }
  const Failure& failure() const { return judgement.counterexample.value(); }
  Message message(std::string_view text, int line = 0, int column = 0) const {
    return {syntax, variables, limits().memory, text, line, column};
  }
};

}  // namespace gabarito
