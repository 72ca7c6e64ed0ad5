#include "causes/report/summary.h"
#include "judge/fake_runner.h"
#include "problem/authoring/suite.h"
#include "support/sample.h"

namespace gabarito::test {
namespace {

using testing::HasSubstr;

FakeRunner::Behaviour making(const Problem& problem, const Mistake& mistake) {
  return [inputs = problem.inputs(), mistake](const std::string& input, const Program&) {
    return printing(mistake.solve(inputs.to_grid(input)));
  };
}

Outcome right(const std::string& input, const Program& /*program*/) {
  return printing(six_times_count(input));
}

TEST(Judge, AcceptsTheSolverOfEveryProblem) {
  for (const Problem* problem : all_problems()) {
    FakeRunner runner(
        [&](const std::string& input, auto) { return printing(problem->answer(input)); });
    const Judgement judgement = judged(problem->name, runner);
    EXPECT_EQ(hints_of(judgement), "AC");
    EXPECT_EQ(judgement.tests.size(), make_suite(*problem, problem->inputs()).size());
    EXPECT_EQ(runner.runs, std::ssize(judgement.tests));
  }
}

TEST(Judge, NamesEveryMistakeAlikeAtAnyWidthAndWhenItMustWait) {
  for (const Problem* problem : all_problems()) {
    const AnswerKey& key = key_of(problem->name);
    const std::vector<Mistake> all = problem->mistakes();
    for (int count = 0; const Mistake& mistake : SANITIZED ? sample_of(all, 2) : all) {
      FakeRunner alone(making(*problem, mistake), 1);
      const Judgement judgement = judged(problem->name, alone);
      ASSERT_TRUE(mistake_of(judgement)) << mistake.id;
      EXPECT_TRUE(mistake_of(judgement)->rule == mistake.id ||
                  std::ranges::count(mistake_of(judgement)->same_outputs, mistake.id) == 1);

      if (count++ % 8 > 0) continue;
      FakeRunner wide(making(*problem, mistake), 5);
      wide.blocks = false;
      EXPECT_EQ(summary_json(key, judged(problem->name, wide), Language::kEnglish),
                summary_json(key, judgement, Language::kEnglish));
    }
  }
}

TEST(Judge, AsksForNothingTwiceWhenItIsResumed) {
  const auto behaviour = [](const std::string& input, const Program& program) {
    return program.online_judge ? right(input, program) : printing(0);
  };
  const Submission guarded = submission("a.cpp", "#ifndef ONLINE_JUDGE");
  FakeRunner direct(behaviour);
  FakeRunner waiting(behaviour);
  waiting.blocks = false;
  const Judgement expected = judged("dice-any", direct, guarded, {.stress_seconds = 0.1});
  const Judgement got = judged("dice-any", waiting, guarded, {.stress_seconds = 0.1});
  EXPECT_EQ(hints_of(got), "AC online-judge");
  EXPECT_GE(got.stress_cases, 100U);
  EXPECT_EQ(got.stress_cases, expected.stress_cases);
  EXPECT_EQ(waiting.runs, direct.runs);
  EXPECT_EQ(waiting.programs.size(), 2U);
}

TEST(Judge, RepeatsATimeOutAloneAndAKillOnce) {
  FakeRunner crowded([&](const std::string& input, const Program& program) {
    const bool slow = input.starts_with("13\n") && crowded.batch_size > 1;
    return slow ? Outcome{.ending = Ending::kCpuLimit} : right(input, program);
  });
  EXPECT_EQ(judged("dice-any", crowded).verdict, Verdict::kAC);

  const Outcome killed{.ending = Ending::kSignal, .code = 9};
  FakeRunner once([&](const std::string& input, const Program& program) {
    return once.runs == 0 ? killed : right(input, program);
  });
  EXPECT_EQ(judged("dice-any", once).verdict, Verdict::kAC);
  FakeRunner always([&](auto, auto) { return Outcome(killed); });
  EXPECT_EQ(judged("dice-any", always).verdict, Verdict::kRE);
}

TEST(Judge, NamesAMistakeThoughSomeRunsFail) {
  for (const Outcome& failure : {Outcome{.code = 1}, Outcome{.ending = Ending::kCpuLimit}}) {
    for (const auto& [from, to] : {std::pair{2, 2}, {9, 1000}}) {
      FakeRunner runner([&, from = from, to = to](const std::string& input,
                                                  const Program& program) {
        return std::stoi(input) >= from && std::stoi(input) <= to ? failure : right(input, program);
      });
      const Judgement judgement = judged("dice", runner);
      ASSERT_TRUE(mistake_of(judgement)) << from;
      EXPECT_EQ(mistake_of(judgement)->same_outputs.size(), 3U);
    }
  }
}

TEST(Judge, ListsMistakesThatItCannotTellApartOnlyForWantOfARepair) {
  FakeRunner runner(right);
  const Judgement judgement = judged("dice", runner);
  const auto report = [&](const Causes& found, const Audience& audience = {}) {
    Judgement diagnosed = judgement;
    std::string text;
    write_summary(
        key_of("dice"), diagnosed, {}, [&](std::string_view piece) { text += piece; },
        [&] { append(diagnosed.causes, found); }, audience);
    return text;
  };
  const Causes repaired{{"slip", verbatim("A slip."), Cause::Kind::kRepair, true, 1, "", "mended"}};
  EXPECT_THAT(report({}), HasSubstr("Each of these mistakes"));
  EXPECT_THAT(report(repaired), testing::Not(HasSubstr("Each of these mistakes")));
  EXPECT_THAT(report(repaired), HasSubstr("--show-fix"));
  EXPECT_THAT(report(repaired, {.gives_flags = false}), testing::EndsWith("A slip.\n"));
}

TEST(Judge, NamesNoMistakeWithoutWrongAnswersToShowForIt) {
  // Below five dice, several mistakes give the right answer.
  FakeRunner small([](const std::string& input, const Program& program) {
    return std::stoi(input) < 5 ? right(input, program) : Outcome{.code = 1};
  });
  EXPECT_FALSE(mistake_of(judged("dice", small)));

  FakeRunner looping([](auto, auto) { return Outcome{.ending = Ending::kCpuLimit}; }, 1);
  EXPECT_FALSE(mistake_of(judged("osu", looping)));
  EXPECT_LE(looping.runs, 4);
}

TEST(Judge, OrdersLikeMistakesByCodeAndNeverByCommentsOrStrings) {
  const auto first = [](const std::string& name, std::string_view source) {
    FakeRunner runner(right);
    return mistake_of(judged("dice", runner, submission(name, source)))->rule;
  };
  EXPECT_EQ(first("a.cpp", "top = 7-v;"), "seven-minus-value");
  EXPECT_EQ(first("a.py", "x = n // 2; permutations(d)"), "any-order");
  EXPECT_EQ(first("a.cpp", "/* 7 - v */ f(\"\\\" 7 - v\", 17 - v, border); // next_permutation("),
            "hidden-faces");
  EXPECT_EQ(first("a.py", "'''it's 7 - v''' # permutations(d)"), "hidden-faces");
}

TEST(Judge, GivesNoVerdictWhereTheRunnerIsInDoubt) {
  FakeRunner runner([](const std::string& input, const Program& program) {
    return std::stoi(input) < 999 ? right(input, program)
                                  : Outcome{.code = 1, .doubt = Doubt::kStack};
  });
  const Judgement judgement = judged("dice-any", runner);
  EXPECT_THAT(summary_json(key_of("dice-any"), judgement, Language::kEnglish),
              HasSubstr("\"verdict\": null"));
  EXPECT_EQ(summarise(key_of("dice-any"), judgement, {"…", "…"}).headline.en, "Cannot tell here.");
}

TEST(Judge, KeepsToTheTimeForShrinking) {
  FakeRunner runner([](const std::string& input, const Program& program) {
    return std::stoi(input) < 100 ? right(input, program) : printing(0);
  });
  const Judgement judgement =
      judged("dice-any", runner, submission("a.c"), {.shrink_seconds = 0.05});
  EXPECT_EQ(judgement.counterexample.value().test.grid.size(), 100U);
  EXPECT_LT(runner.runs, std::ssize(judgement.tests) + 100);
}

TEST(Judge, GivesPointsForTheSubtasksThatAProgramPassesWhole) {
  const AnswerKey& key = key_of("dice-any");
  const Group& first = key.groups().front();
  int most = 0;
  for (const std::size_t test : first.tests) {
    most = std::max(most, std::stoi(key.suite[test].make().input));
  }
  const auto limited = [&](const std::string& input, const Program& program) {
    return std::stoi(input) <= most ? right(input, program) : printing(0);
  };
  FakeRunner direct(limited, 1);
  FakeRunner waiting(limited, 5);
  waiting.blocks = false;
  const Judgement judgement = judged("dice-any", direct, submission("a.c"), {.keep_going = true});
  EXPECT_EQ(judgement.score.value().points, first.points);
  EXPECT_EQ(summary_json(key, judged("dice-any", waiting, submission("a.c"), {.keep_going = true}),
                         Language::kEnglish),
            summary_json(key, judgement, Language::kEnglish));

  FakeRunner whole(right);
  EXPECT_EQ(judged("dice-any", whole, submission("a.c"), {.keep_going = true}).score.value().points,
            100);
  whole.compiles = [](const Program&) { return false; };
  EXPECT_EQ(judged("dice-any", whole, submission("a.c"), {.keep_going = true}).score.value().points,
            0);
}

TEST(Judge, RunsNoTestThatCannotChangeThePoints) {
  FakeRunner constant([](auto, auto) { return printing(12); });
  const Judgement judgement = judged("dice-any", constant, submission("a.c"), {.keep_going = true});
  EXPECT_EQ(judgement.score.value().points, 0);
  EXPECT_LT(judgement.later_tests.size(), key_of("dice-any").groups().size());
}

TEST(Submission, TakesExtensionsInAnyCase) {
  EXPECT_EQ(submission("A.PY3").program.language->id, "python");
  EXPECT_EQ(submission("A.Js").program.language->id, "javascript");
  EXPECT_EQ(submission("A.JAVA").limits.cpu_seconds, 3);
  EXPECT_THROW(submission("a.pyc"), UsageError);
  for (const std::string id : {"c", "cpp"}) {
    FakeRunner runner(right);
    runner.compiles = [&](const Program& program) { return program.language->id == id; };
    EXPECT_EQ(judged("dice-any", runner, submission("A.C")).verdict, Verdict::kAC);
  }
}

TEST(Submission, BlamesTheEncodingOnlyIfTheProgramBuildsWithoutItsAccents) {
  FakeRunner runner(right);
  runner.compiles = [](const Program& program) {
    return program.source.find_first_of("\xE7?") == std::string::npos;
  };
  EXPECT_EQ(hints_of(judged("dice-any", runner, submission("a.py", "# \xE7"))), "CE encoding");
  EXPECT_EQ(hints_of(judged("dice-any", runner, submission("a.py", "? # \xE7"))), "CE");
}

}  // namespace
}  // namespace gabarito::test
