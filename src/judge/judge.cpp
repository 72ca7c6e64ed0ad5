#include "judge/judge.h"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/dialect.h"
#include "judge/hints.h"
#include "judge/phrases.h"
#include "judge/several_answers.h"
#include "judge/slowness.h"
#include "text/search.h"

namespace gabarito {

Judgement refused(const Submission& submission, const Build& build) {
  return {.verdict = Verdict::kCE,
          .doubt = build.doubt,
          .compiler_words = build.words,
          .hints = submission.hints};
}

Judge::Judge(const AnswerKey& key, Submission submission, Runner& runner, JudgeOptions options)
    : key_(key),
      submission_(std::move(submission)),
      runner_(runner),
      options_(std::move(options)),
      judgement_{.limits = submission_.limits} {
  if (const Problem* problem = key.problem()) {
    shrinker_.emplace(*problem);
    suspects_.emplace(*problem);
  }
}

const Judgement& Judge::run() {
  static constexpr std::array kStages{
      &Judge::build,
      &Judge::run_suite,
      &Judge::count_points,
      &Judge::run_stress,
      &Judge::try_without_online_judge,
      &Judge::look_for_missing_return,
      &Judge::check_stability,
      &Judge::shrink,
      &Judge::check_stability,
      &Judge::name_mistake,
      &Judge::collect_hints,
  };
  for (; stage_ < kStages.size() && judgement_.verdict != Verdict::kCE && !judgement_.doubt;
       ++stage_) {
    (this->*kStages[stage_])();
    stage_start_.reset();
  }
  return judgement_;
}

void Judge::build() {
  progress(say::kCompiling, 0);
  build_ = submission_.build(runner_);
  judgement_.hints = submission_.hints;
  if (build_.id) return;
  judgement_ = refused(submission_, build_);
  if (options_.keep_going && !build_.doubt) judgement_.score = no_points(key_);
}

void Judge::run_suite() {
  while (!suite_.over()) {
    progress(say::kTesting, suite_.fraction_done());
    suite_.advance(observed_tester());
  }
  judgement_.tests = suite_.results;
  if (suite_.failure) fail(*suite_.failure);
}

void Judge::count_points() {
  if (!options_.keep_going) return;
  if (!scoring_) scoring_.emplace(key_, suite_);
  while (!scoring_->over()) {
    progress(say::kCountingPoints, scoring_->fraction_done());
    scoring_->advance(tester(build_));
  }
  judgement_.later_tests = scoring_->results;
  judgement_.score = scoring_->score();
}

void Judge::run_stress() {
  if (judgement_.counterexample || !key_.fresh(0)) return;
  while (!stress_.over() && has_time(say::kTryingMore, options_.stress_seconds)) {
    stress_.advance(observed_tester());
  }
  judgement_.stress_cases = std::ranges::count(stress_.results, Verdict::kAC, &TestResult::verdict);
  if (!stress_.failure) return;
  judgement_.tests.push_back(stress_.results.back());
  fail(*stress_.failure);
}

// The source only tells whether the experiment is worth making.
void Judge::try_without_online_judge() {
  Program program = submission_.program;
  if (judgement_.counterexample || !mentions(program.source, {"ONLINE_JUDGE"})) return;
  program.online_judge = false;
  if (!variant_) variant_ = runner_.build(program);
  if (!second_suite_) second_suite_ = new_suite();
  while (variant_->id && !second_suite_->over()) {
    progress(say::kTestingUndefined, second_suite_->fraction_done());
    second_suite_->advance(tester(*variant_));
  }
  const std::optional<Failure>& failure = second_suite_->failure;
  if (failure ? !failure->run.outcome.doubt : !variant_->id && !variant_->doubt) {
    judgement_.hints.push_back({"online-judge", say::kHintOnlineJudge()});
  }
}

// Past the end of such a function a C++ program may do anything, so what it did there would
// mislead. From here on it is stopped at that spot instead.
void Judge::look_for_missing_return() {
  Program program = submission_.program;
  if (!judgement_.counterexample || program.dialect != Dialect::kCpp ||
      !mentions(build_.words.en, {"-Wreturn-type"})) {
    return;
  }
  program.purpose = Purpose::kReturnCheck;
  if (!variant_) variant_ = runner_.build(program);
  if (!variant_->id) return;
  const Case test = judgement_.counterexample->test;
  const TestRun run = tester(*variant_).run({[&] { return Case(test); }}).front();
  if (run.sign(Sign::Kind::kMissingReturn) == nullptr) return;
  build_ = *variant_;
  judgement_.tests.back().verdict = run.verdict;
  fail({test, run});
}

void Judge::check_stability() {
  constexpr std::size_t kRepeats = 8;
  while (explicable() && repeats_ < kRepeats) {
    const Failure& failure = *judgement_.counterexample;
    const std::vector<Recipe> batch(kRepeats - repeats_, [&] { return failure.test; });
    for (const TestRun& again : tester(build_).run(batch)) {
      ++repeats_;
      // Running out of time may be the machine's doing, and says nothing of the result.
      if (again.verdict == Verdict::kTLE) continue;
      if (!again.fails_like(failure.run) || again.outcome.out != failure.run.outcome.out) {
        judgement_.differing_run = again;
      }
    }
  }
}

void Judge::shrink() {
  if (!shrinker_ || !explicable()) return;
  while (!shrinker_->over() && has_time(say::kShrinking, options_.shrink_seconds)) {
    shrinker_->advance(*judgement_.counterexample, observed_tester());
  }
  judgement_.shrunk = options_.shrink_seconds > 0;
  if (judgement_.shrunk) repeats_ = 0;
}

void Judge::name_mistake() {
  if (!suspects_ || !judgement_.counterexample || judgement_.differing_run) return;
  while (!suspects_->over()) suspects_->advance(observed_tester());
  const Program& program = submission_.program;
  judgement_.mistake = suspects_->name(bare_code(program.source, program.dialect));
  if (suspects_->cleared())
    judgement_.mistake = too_slow(key_, judgement_.tests, *judgement_.counterexample);
}

// A hint must hold before and after shrinking, or it may be a coincidence of one input.
void Judge::collect_hints() {
  const Dialect dialect = submission_.program.dialect;
  const TestRun& first = first_failure_ ? *first_failure_ : *suite_.last_passed;
  const std::vector<Advice> before = find_hints(first, dialect);
  std::vector<Advice> hints =
      first_failure_ ? find_hints(judgement_.counterexample->run, dialect) : before;
  std::erase_if(hints, [&](const Advice& hint) {
    return std::ranges::count(before, hint.id, &Advice::id) == 0;
  });
  if (other_lines_ && !first_failure_) hints.push_back(*other_lines_);
  if (const auto review = scoring_ ? scoring_->review : suspect_another_answer(key_, suite_)) {
    hints.insert(hints.begin(), *review);
    judgement_.review = true;
  }
  judgement_.hints.insert(judgement_.hints.begin(), hints.begin(), hints.end());
}

Tester Judge::tester(const Build& build) const {
  return {key_, runner_, *build.id, submission_.program.dialect, submission_.limits};
}

Tester Judge::observed_tester() {
  Tester observed = tester(build_);
  observed.on_run = [this](const Recipe& input, const TestRun& run) {
    if (suspects_) suspects_->observe(input, run);
    if (!other_lines_) other_lines_ = find_other_lines(run);
  };
  return observed;
}

Series Judge::new_suite() const {
  return {[this](std::size_t number) { return key_.suite()[number]; }, key_.suite().size()};
}

void Judge::fail(const Failure& failure) {
  judgement_.verdict = failure.run.verdict;
  judgement_.doubt = failure.run.outcome.doubt;
  judgement_.counterexample = failure;
  first_failure_ = failure.run;
}

// Whether the failure is one that is quick to repeat, and has repeated so far.
bool Judge::explicable() const {
  const Verdict verdict = judgement_.verdict;
  return (verdict == Verdict::kWA || verdict == Verdict::kRE) && !judgement_.differing_run;
}

// Whether this stage has taken less than `seconds`.
bool Judge::has_time(const Phrase& task, double seconds) {
  const double now = runner_.now();
  if (!stage_start_) stage_start_ = now;
  if (now - *stage_start_ >= seconds) return false;
  progress(task, (now - *stage_start_) / seconds);
  return true;
}

void Judge::progress(const Phrase& task, double fraction_done) const {
  if (options_.on_progress) options_.on_progress(task(), fraction_done);
}

}  // namespace gabarito
