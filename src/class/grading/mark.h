#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "class/grading/roster.h"
#include "judge/judge.h"

namespace gabarito {

class Sandbox;

// What holds for the whole class.
struct Rubric {
  const AnswerKey& key;
  double repair_seconds;
  bool show_fix;
  const Sandbox& sandbox;
  Cache& cache;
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

// Programs side by side slow each other down. So a `crowded` one gets twice its time, and its mark
// has no verdict if it needed the extra: only a run alone can tell.
Mark mark_one(const Handin& handin, const Rubric& rubric, bool crowded);

// Marks `width` programs at once, each in a process of its own, so that nothing that one does can
// cost another its mark. They build in `scratch`.
std::vector<Mark> mark_all(const std::vector<Handin>& handins, const Rubric& rubric,
                           std::size_t width, const std::filesystem::path& scratch,
                           const Progress& progress);

}  // namespace gabarito
