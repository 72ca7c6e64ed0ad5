#pragma once

#include <functional>
#include <optional>

#include "diagnosis/evidence.h"
#include "judge/finding.h"
#include "judge/replay.h"
#include "repair/repair.h"

namespace gabarito {

struct DiagnosisOptions {
  double repair_seconds = 20;
  double verdict_seconds = 0;  // an accepted program is checked for no longer than this
  std::function<void(const Text& task, double fraction_done)> on_progress;
};

// Looks for the faulty line of a program that has been judged, with the cheapest evidence first.
// Like the judge, it works in stages and can be resumed.
class Diagnosis {
 public:
  Diagnosis(const AnswerKey& key, const Judge& judge, const Judgement& judgement, Runner& runner,
            DiagnosisOptions options);

  const Findings& run();
  // For one who stops before the end. Their lines are not yet quoted.
  const Findings& so_far() const { return findings_; }

 private:
  void examine(const std::function<std::vector<Finding>(const Evidence&)>& find);
  void read_compiler();
  void check_runs();
  void measure_limits();
  void search();
  void read_warnings();
  void describe_failures();
  void quote_lines();

  bool may_search();

  Runner& runner_;
  DiagnosisOptions options_;
  Replay replay_{runner_};
  Syntax syntax_;
  Variables variables_{syntax_};
  Evidence evidence_;

  std::size_t stage_ = 0;
  std::optional<Repair> repair_;
  double search_start_ = 0;
  Findings findings_;
};

}  // namespace gabarito
