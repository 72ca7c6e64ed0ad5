// The work on one program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judge.h"
#include "week/marking/roster.h"

namespace gabarito {

// What holds for the whole class.
struct Rubric {
  double repair_seconds = 0;
  bool show_fix = false;
  bool afresh = false;        // no earlier mark is taken over
  std::string circumstances;  // whatever else a mark depends on
};

struct Mark {
  std::optional<Verdict> verdict;  // none if it cannot be told, and `cause` says why
  Score score;
  bool review = false;  // a person must mark it
  std::optional<int> line;
  Text cause;
  Text kind;    // the cause in words that fit all who share it; empty if none was found
  Text report;  // as judge prints it
};

// For review, with no verdict.
Mark no_mark(const Text& why);

// Which problems a program is for, by their examples.
struct Fit {
  std::vector<std::size_t> passed;
  bool compiles = true;
  bool in_doubt = false;
};

// Programs side by side slow each other down. So a `crowded` one gets twice its time, and if it
// needed the extra these throw CloseCall: only a run alone can tell.
struct CloseCall {};
Task<Mark> mark_one(const Handin& handin, const AnswerKey& key, const Rubric& rubric,
                    Runner& runner, bool crowded);
Task<Fit> try_examples(const Handin& handin, const ProblemList& list, Runner& runner, bool crowded);

Submission submission_of(const Handin& handin, const Allowance& allowance);

}  // namespace gabarito
