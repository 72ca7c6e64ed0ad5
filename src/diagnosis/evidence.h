#pragma once

#include "judge/finding.h"
#include "judge/judge.h"
#include "syntax/variables.h"

namespace gabarito {

// All that is known of a program once it has its verdict. A function that takes this is one step
// of a Replay: plain code, which makes the same requests each time.
struct Evidence {
  const AnswerKey& key;
  const Submission& submission;
  const Build& build;  // that the verdict is of; no id after CE
  const Judgement& judgement;
  const Syntax& syntax;
  const Variables& variables;
  Runner& runner;
  double verdict_seconds;  // how long the verdict took
};

}  // namespace gabarito
