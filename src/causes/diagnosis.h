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

// Gives each hint its line, where the tree leaves no doubt of it. That takes no run, and `diagnose`
// does it too.
void place_hints(const AnswerKey& key, Judgement& judgement, Runner& runner);

// Only what stopped the program, or how its output is written, for one input is too little for a
// search.
Task<> diagnose_one(const AnswerKey& key, Judgement& judgement, Runner& runner);

}  // namespace gabarito
