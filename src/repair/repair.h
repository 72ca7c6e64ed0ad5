// The search for one or two small edits that make a wrong program right. The cheapest edits are
// tried first, many in one build, on a few small cases. One that passes them is then built and
// judged for real, and only that counts.
#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "judge/finding.h"
#include "judge/replay.h"
#include "judge/series.h"
#include "judge/submission.h"
#include "repair/editor.h"
#include "repair/screen.h"

namespace gabarito {

class Repair {
 public:
  struct Task {
    const AnswerKey& key;
    const Submission& submission;
    const Syntax& syntax;
    const Variables& variables;
    Case failing;
    std::vector<int> suspect_lines;  // from other evidence
    double deadline;                 // on the runner's clock
  };

  Repair(Task task, Runner& runner);

  bool over() const { return over_; }
  // Does a second or two of the work. Like the judge's stages, it can be resumed.
  void advance();
  bool is_checking() const { return check_.has_value(); }
  // One for each edit. None if no repair was found.
  const std::vector<Finding>& findings() const { return findings_; }

 private:
  struct Candidate {
    std::vector<const Edit*> edits;
    Changes changes;
    double cost;
    std::size_t first_case = 0;
    bool alone = false;   // it needs a build of its own
    std::string variant;  // once it is built
  };
  using Half = std::pair<Candidate, Screen::Score>;
  struct Check {
    Candidate candidate;
    std::string source;
    std::size_t build;
    Series series;
  };

  void build_next();
  void survey();
  void screen_next();
  void start_check();
  void go_on_checking();

  void weigh(std::vector<Candidate>& candidates) const;
  Candidate joined_with(const Candidate& first, const Edit& edit) const;
  void pair_up();
  std::vector<NamedCase> tests_for(const Candidate& candidate) const;
  void try_at_scale(const Candidate& first);

  Task task_;
  Runner& runner_;
  Replay replay_{runner_};
  Program program_;
  std::vector<Edit> edits_;
  std::optional<Screen> screen_;
  std::vector<Candidate> singles_;
  std::vector<Candidate> waiting_;  // to be built, the cheapest first
  Variants variants_;
  std::vector<Candidate> built_;     // to be screened
  std::vector<Half> halves_;         // of those: they mend some failures
  std::deque<Candidate> finalists_;  // to be checked
  double best_gain_ = 0;
  std::vector<Case> failed_on_;  // every check starts with these
  std::optional<Check> check_;
  std::vector<Finding> findings_;
  bool over_ = false;
};

}  // namespace gabarito
