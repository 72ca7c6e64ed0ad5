#pragma once

#include <optional>
#include <string>

#include "class/grading/roster.h"
#include "judge/judge.h"

namespace gabarito {

class Sandbox;

// What holds for the whole class.
struct Rubric {
  const AnswerKey& key;
  double repair_seconds;
  bool show_fix;
  const Sandbox* sandbox;
  Language language;
  bool trusts_programs = false;  // to run unconfined, as they are written
};

// In the rubric's language.
struct Mark {
  std::optional<Verdict> verdict;  // none if the machine or a tool failed, and `cause` says how
  Score score;
  std::optional<int> line;  // of the cause
  std::string cause;
  std::string mistake_id;  // the same for all who share it
  std::string mistake;
  std::string report;   // as judge prints it
  bool review = false;  // its output may be another right answer, so a person must mark it
};

// Of one that has the machine to itself.
Mark mark_alone(const Handin& handin, const Rubric& rubric);

// Programs side by side slow each other down. So each gets twice its time, and there is no mark
// for one that needed the extra: only a run alone can tell.
std::optional<Mark> mark_in_a_crowd(const Handin& handin, const Rubric& rubric);

}  // namespace gabarito
