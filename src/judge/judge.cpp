#include "judge/judge.h"

#include <algorithm>
#include <utility>

#include "judge/hints.h"
#include "judge/phrases.h"
#include "judge/shrink.h"
#include "judge/suspects.h"
#include "library/text/search.h"
#include "program/language.h"

namespace gabarito {
namespace {

void fail(Judgement& judgement, const Failure& failure) {
  judgement.verdict = failure.run.verdict;
  judgement.doubt = failure.run.outcome.doubt;
  judgement.counterexample = failure;
}

bool wanted_tmp(const TestRun& run) {
  const std::string path = outside_file(run).value_or("");
  return path.substr(0, path.rfind('/')) == "/tmp";
}

Task<Judgement> compile(Submission submission, Runner& runner) {
  const Build build = co_await submission.build(runner);
  Judgement judgement{submission, build, build.id ? Verdict::kAC : Verdict::kCE};
  if (!build.id) judgement.doubt = build.doubt;
  judgement.causes = submission.hints;
  co_return judgement;
}

// The steps that follow a build.
class Judge {
 public:
  Judge(const AnswerKey& key, Judgement& judgement, Runner& runner, const JudgeOptions& options)
      : key_(key), judgement_(judgement), runner_(runner), options_(options) {
    if (key.misreadings) suspects_.emplace(key);
  }

  Task<> run() {
    const Series suite = co_await run_suite(watched(), say::kTesting);
    const auto later = suite.failure ? suite.results.begin() + std::ptrdiff_t(suite.failed) + 1
                                     : suite.results.end();
    judgement_.tests.assign(suite.results.begin(), later);
    judgement_.later_tests.assign(later, suite.results.end());
    if (suite.failure) fail(judgement_, *suite.failure);
    if (judgement_.doubt) co_return;

    if (options_.keep_going) {
      const Tester tester = judgement_.tester(key_, runner_);
      const Scoring scoring = co_await count_points(tester, suite, options_.progress);
      judgement_.score = scoring.score;
      append(judgement_.later_tests, scoring.results);
    }

    if (!judgement_.counterexample && key_.fresh) co_await stress();
    if (!judgement_.counterexample) {
      add_hints(find_hints(key_, *suite.last_passed, language_));
      if (other_lines_) judgement_.causes.push_back(*other_lines_);
      co_await try_without_online_judge();
    } else if (!judgement_.doubt) {
      co_await study_failure();
    }
  }

 private:
  Task<> study_failure() {
    if (options_.diagnosis_follows) expect_checks(runner_, judgement_.submission.program);
    if (const auto review = reason_to_doubt()) judgement_.causes.push_back(*review);
    co_await look_for_missing_return();
    Causes hints = find_hints(key_, judgement_.counterexample->run, language_);
    co_await check_stability();
    if (key_.can_shrink() && is_repeatable() && !judgement_.tests.back().review &&
        options_.shrink_seconds > 0) {
      const Tester tester = watched();
      const Budget budget{runner_, options_.shrink_seconds, options_.progress};
      const Failure smallest = co_await shrink(*judgement_.counterexample, tester, budget);
      judgement_.shrunk =
          key_.shape || smallest.test.input != judgement_.counterexample->test.input;
      judgement_.counterexample = smallest;
      co_await check_stability();
    }
    // A hint must hold before and after shrinking, or it may be a coincidence of one input.
    const Causes before =
        std::exchange(hints, find_hints(key_, judgement_.counterexample->run, language_));
    std::erase_if(hints, [&](const Cause& hint) {
      return std::ranges::count(before, hint.rule, &Cause::rule) == 0;
    });
    add_hints(hints);
    if (suspects_ && !judgement_.differing_run) co_await name_mistake();
  }

  // That of the failure, or else of one that the points hang on.
  std::optional<Cause> reason_to_doubt() const {
    std::optional<Cause> reason = judgement_.tests.back().review;
    for (const auto* tests : {&judgement_.tests, &judgement_.later_tests}) {
      for (const TestResult& test : *tests) {
        if (!reason && judgement_.needs_review()) reason = test.review;
      }
    }
    return reason;
  }

  Task<Series> run_suite(Tester tester, Phrase task) {
    const GoOn go_on = [&](std::size_t passed) {
      options_.progress(task(), double(passed) / double(key_.suite.size()));
      return true;
    };
    co_return co_await run_series(tester, key_.suite, go_on);
  }

  Task<> stress() {
    const Tester tester = watched();
    const Budget budget{runner_, options_.stress_seconds, options_.progress};
    // They are made in growing batches, since a generator may be slow. The first is always run.
    std::size_t made = 0;
    const GoOn go_on = [&](std::size_t /*passed*/) {
      return budget.has_time_for(say::kTryingMore) || (made == 0 && options_.stress_seconds > 0);
    };
    constexpr std::size_t kLargestBatch = 256;
    while (!judgement_.counterexample && go_on(0)) {
      const std::size_t count = std::clamp<std::size_t>(made, 8, kLargestBatch);
      const std::vector<NamedCase> fresh = co_await key_.fresh(runner_, made, count, kAnySmallSize);
      const Series series = co_await run_series(tester, fresh, go_on);
      made += count;
      judgement_.stress_cases +=
          std::ranges::count(series.results, Verdict::kAC, &TestResult::verdict);
      if (!series.failure) continue;
      judgement_.tests.push_back(series.results[series.failed]);
      fail(judgement_, *series.failure);
    }
  }

  // Runs the suite again without ONLINE_JUDGE defined, if the source mentions it.
  Task<> try_without_online_judge() {
    Program program = judgement_.submission.program;
    if (!mentions(program.source, {"ONLINE_JUDGE"})) co_return;
    program.online_judge = false;
    const Build build = co_await runner_.build(program);
    bool fails = !build.id && !build.doubt;
    if (build.id) {
      const Series series = co_await run_suite(tester_of(build), say::kTestingUndefined);
      // A contest's judge may well let it write in /tmp itself.
      fails =
          series.failure && !series.failure->run.outcome.doubt && !wanted_tmp(series.failure->run);
    }
    if (fails) judgement_.causes.push_back(rule::kHintOnlineJudge());
  }

  // Past the end of such a function a program may do anything, so what it did there would mislead.
  // From here on it is stopped at that spot instead.
  Task<> look_for_missing_return() {
    const std::string_view warning = language_.toolchain.missing_return_warning;
    if (warning.empty() || !mentions(judgement_.build.words.en, {warning})) co_return;
    Program program = judgement_.submission.program;
    program.purpose = Purpose::kReturnCheck;
    const Build build = co_await runner_.build(program);
    if (!build.id) co_return;
    const Case test = judgement_.counterexample->test;
    const Tester tester = tester_of(build);
    const TestRun run = co_await tester.run_one(test);
    if (run.sign(Sign::Kind::kMissingReturn) == nullptr) co_return;
    judgement_.build = build;
    judgement_.tests.back().verdict = run.verdict;
    fail(judgement_, {test, run});
  }

  Task<> check_stability() {
    constexpr std::size_t kRepeats = 8;
    const Failure& failure = *judgement_.counterexample;
    const Tester tester = judgement_.tester(key_, runner_);
    for (std::size_t done = 0; done < kRepeats && is_repeatable();) {
      const std::vector<Recipe> batch(kRepeats - done, [&] { return failure.test; });
      const std::vector<TestRun> runs = co_await tester.run(batch);
      done += runs.size();
      for (const TestRun& again : runs) {
        // Running out of time may be the machine's doing, and says nothing of the result.
        const bool is_same =
            again.fails_like(failure.run) && again.outcome.out == failure.run.outcome.out;
        if (!is_same && again.verdict != Verdict::kTLE) judgement_.differing_run = again;
      }
    }
  }

  // A misreading gives wrong answers. It does not account for a crash or a limit.
  Task<> name_mistake() {
    co_await suspects_->try_fresh_inputs(watched());
    const std::optional<Cause> mistake =
        suspects_->cleared()
            ? too_slow(key_, judgement_.tests, *judgement_.counterexample)
            : suspects_->name(bare_code(judgement_.submission.program.source, language_.grammar));
    if (!mistake) co_return;
    judgement_.causes.push_back(mistake->as(Cause::Kind::kMistake));
    judgement_.causes.back().explains = judgement_.verdict == Verdict::kWA || suspects_->cleared();
  }

  // Hints from a run go before the hints about the source file.
  void add_hints(const Causes& hints) {
    judgement_.causes.insert(judgement_.causes.begin(), hints.begin(), hints.end());
  }

  Tester tester_of(const Build& build) const {
    Tester tester = judgement_.tester(key_, runner_);
    tester.build = *build.id;
    return tester;
  }

  // A tester that also counts each run as evidence for or against the misreadings.
  Tester watched() {
    Tester tester = judgement_.tester(key_, runner_);
    tester.on_run = [this](const Recipe& input, const TestRun& run) {
      if (suspects_) suspects_->observe(input, run);
      if (!other_lines_) other_lines_ = find_other_lines(key_, run);
    };
    return tester;
  }

  // Whether the failure is one that is quick to repeat, and has repeated so far.
  bool is_repeatable() const {
    const Verdict verdict = judgement_.verdict;
    return (verdict == Verdict::kWA || verdict == Verdict::kRE) && !judgement_.differing_run;
  }

  const AnswerKey& key_;
  Judgement& judgement_;
  Runner& runner_;
  const JudgeOptions& options_;
  const ProgrammingLanguage& language_ = *judgement_.submission.program.language;
  std::optional<Suspects> suspects_;
  std::optional<Cause> other_lines_;
};

}  // namespace

void expect_checks(Runner& runner, Program program, Purpose purpose) {
  program.purpose = purpose;
  if (program.language->toolchain.checks == Toolchain::Checks::kAll) runner.expect({program});
}

const Cause* Judgement::find(Cause::Kind kind) const {
  const auto found = std::ranges::find(causes, kind, &Cause::kind);
  return found == causes.end() ? nullptr : &*found;
}

Task<Judgement> judge(const AnswerKey& key, Submission submission, Runner& runner,
                      JudgeOptions options) {
  const double start = runner.now();
  options.progress(say::kCompiling(), 0);
  const Program& program = submission.program;
  if (options.diagnosis_follows)
    expect_checks(runner, program, program.language->toolchain.check_of_accepted);
  Judgement judgement = co_await compile(submission, runner);
  if (judgement.build.id) {
    Judge steps(key, judgement, runner, options);
    co_await steps.run();
  } else if (options.keep_going && !judgement.doubt) {
    judgement.score = no_points(key);
  }
  rank(judgement.causes);
  judgement.seconds = runner.now() - start;
  co_return judgement;
}

Task<Judgement> judge_one(const AnswerKey& key, Submission submission, Runner& runner, Case test,
                          Progress progress) {
  Judgement judgement = co_await compile(submission, runner);
  if (!judgement.build.id) co_return judgement;
  const Tester tester = judgement.tester(key, runner);
  progress(say::kTesting(), 0);
  const TestRun run = co_await tester.run_one(test);
  fail(judgement, {test, run});
  judgement.causes = find_hints(key, run, *judgement.submission.program.language);
  if (failed_for_outside_file(run)) append(judgement.causes, {*reason_to_review(key, run, "")});
  co_return judgement;
}

}  // namespace gabarito
