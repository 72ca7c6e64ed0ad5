#pragma once

#include "judge/judge.h"

namespace gabarito {

struct DiagnosisOptions {
  double repair_seconds = 20;
  Progress progress = ignore_progress;
};

// Looks for the faulty line of a program that has been judged, with the cheapest evidence first.
// What it finds goes into the judgement's causes as it comes.
Task<> diagnose(const AnswerKey& key, Judgement& judgement, Runner& runner,
                DiagnosisOptions options);

// Only what stopped the program, for one input is too little for a search.
Task<> diagnose_one(const AnswerKey& key, Judgement& judgement, Runner& runner);

}  // namespace gabarito
