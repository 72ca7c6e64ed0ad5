#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/scoring.h"
#include "judge/series.h"
#include "judge/shrink.h"
#include "judge/submission.h"
#include "judge/suspects.h"

namespace gabarito {

struct JudgeOptions {
  double stress_seconds = 0;
  double shrink_seconds = 15;
  bool keep_going = false;  // past the first failure, for the points
  std::function<void(const Text& task, double fraction_done)> on_progress;
};

struct Judgement {
  Verdict verdict = Verdict::kAC;
  std::optional<Doubt> doubt;  // if set, the verdict is not to be given
  Limits limits;
  std::vector<TestResult> tests;        // up to the first failure
  std::size_t stress_cases = 0;         // passed beyond the suite
  std::vector<TestResult> later_tests;  // run for the points
  std::optional<Score> score;
  bool review = false;  // a failing output may be another right answer, as the first hint says
  Text compiler_words;
  std::optional<Failure> counterexample;
  bool shrunk = false;
  std::optional<TestRun> differing_run;  // on the counterexample
  std::optional<Advice> mistake;
  std::vector<Advice> hints;
};

// Of a program that the compiler refused.
Judgement refused(const Submission& submission, const Build& build);

// Judges one program, in stages. A stage keeps its progress in members, and changes them only
// once the runner has answered. So when a runner throws because it cannot block, calling `run`
// again takes up the work at the same request.
class Judge {
 public:
  Judge(const AnswerKey& key, Submission submission, Runner& runner, JudgeOptions options);
  Judge(const Judge&) = delete;
  Judge& operator=(const Judge&) = delete;

  const Judgement& run();

  const Submission& submission() const { return submission_; }
  // The build that the verdict is of.
  const Build& built() const { return build_; }

 private:
  void build();
  void run_suite();
  void count_points();
  void run_stress();
  void try_without_online_judge();
  void look_for_missing_return();
  void check_stability();
  void shrink();
  void name_mistake();
  void collect_hints();

  Tester tester(const Build& build) const;
  Tester observed_tester();
  Series new_suite() const;
  void fail(const Failure& failure);
  bool explicable() const;
  bool has_time(const Phrase& task, double seconds);
  void progress(const Phrase& task, double fraction_done) const;

  const AnswerKey& key_;
  Submission submission_;
  Runner& runner_;
  JudgeOptions options_;
  Judgement judgement_;

  std::size_t stage_ = 0;
  std::optional<double> stage_start_;
  Build build_;
  std::optional<Build> variant_;  // the one more build that a stage may need
  Series suite_ = new_suite();
  std::optional<Scoring> scoring_;
  Series stress_{[this](std::size_t number) { return key_.fresh(number).value(); }, SIZE_MAX};
  std::optional<Series> second_suite_;
  std::optional<TestRun> first_failure_;
  std::size_t repeats_ = 0;
  std::optional<Advice> other_lines_;  // seen in an output that was accepted
  // These two need a built-in problem.
  std::optional<Shrinker> shrinker_;
  std::optional<Suspects> suspects_;
};

}  // namespace gabarito
