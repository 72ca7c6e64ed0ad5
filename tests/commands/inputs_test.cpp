#include <set>

#include "problem/authoring/suite.h"
#include "problems/list.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using Gen = Shell;

const Problem& named(const std::string& name) {
  return **std::ranges::find(all_problems(), name, &Problem::name);
}

// Entries of an optimal plan, swapped about and now and then changed.
Plan disturbed(Plan plan, Random& random) {
  random.shuffle(plan);
  if (random.one_in(2)) plan[0] = random.between(1, 6);
  return plan;
}

TEST_P(EveryProblem, GeneratedInputsAreValidAndNoPlanBeatsTheirOptimum) {
  const Problem& problem = named(GetParam());
  const Inputs inputs = problem.inputs();
  Random random(1);
  int rivals = 0;
  for (int number = 0; number < 600; ++number) {
    const std::string text = inputs.to_text(fresh_test(inputs, number).make());
    TextSource strict_source(text);
    StrictReader strict(strict_source);
    problem.validate(strict);
    strict.end_of_file();

    TextSource source(text);
    const auto instance = problem.load(source, {});
    const Solution best = instance->solve({});
    ASSERT_EQ(instance->play(best.plan).value, problem.answer(text)) << text;
    for (int i = 0; i < 10; ++i) {
      try {
        ASSERT_LE(instance->play(disturbed(best.plan, random)).value, best.value) << text;
        ++rivals;
      } catch (const PlanError&) {
        // Not every disturbed plan can be played.
      }
    }
  }
  EXPECT_GT(rivals, 500);
}

TEST_P(EveryProblem, StatementHasTheSourcesExamplesInBothLanguages) {
  int number = 0;
  for (const std::string_view example : named(GetParam()).statement().examples) {
    EXPECT_EQ(
        example,
        contents(in_repository(formatted("tests/cases/{}/example-{}.in", GetParam(), ++number))));
  }
  EXPECT_GT(number, 0);
  EXPECT_THAT(out("gabarito show " + GetParam()), HasSubstr("Example 1"));
  EXPECT_THAT(out("gabarito show --lang pt " + GetParam()), HasSubstr("Exemplo 1"));
}

TEST_P(EveryProblem, ValidatorsAgreeOnWhatAJudgeRefuses) {
  const std::string clean = out("gabarito gen " + GetParam());
  save("validator.cpp", std::string(named(GetParam()).standalone_file("validator.cpp")));
  save("in", clean);
  out("g++ validator.cpp -o validator");
  EXPECT_EQ(out("gabarito validate " + GetParam() + " in"), "valid\n");
  EXPECT_EQ(run("./validator <in").status, 42);

  const std::string body = clean.substr(0, clean.find_last_of(' '));
  for (const std::string& text :
       {std::string(), replaced(clean, "\n", "\r\n"), replaced(clean, "\n", " \n"),
        replaced(clean, " ", "  "), replaced(clean, " ", "\t"), replaced(clean, " ", " 0"),
        replaced(clean, "\n", " "), "\xEF\xBB\xBF" + clean, clean + "\n", clean + "1\n",
        clean.substr(0, clean.size() - 1), body + "\n", body + " -1\n", body + " 100001\n",
        body + " 99999999999999999999999\n"}) {
    save("in", text);
    EXPECT_THAT(refusal(1, "gabarito validate " + GetParam() + " in"),
                testing::MatchesRegex("in:[0-9]+:[0-9]+: found .*, expected .*"));
    EXPECT_EQ(run("./validator <in").status, 43) << text;
  }
}

TEST_F(Gen, ValidateHoldsToContestLimitsAndNamesThePlace) {
  EXPECT_THAT(refusal(1, "gabarito gen dice --size 1001 | gabarito validate dice"),
              HasSubstr(":1:1: found 1001"));
  EXPECT_THAT(refusal(1, "gabarito gen shower --size 6 | gabarito validate shower"),
              HasSubstr("(LF)"));
  EXPECT_THAT(refusal(1, "gabarito validate dice $ROOT/tests/inputs/dice-repeated-face.txt"),
              HasSubstr(":4:9: found 3 twice"));
  EXPECT_THAT(refusal(1, "gabarito validate shower $ROOT/tests/inputs/shower-diagonal.txt"),
              HasSubstr(":3:5: found 7"));
}

TEST_F(Gen, ValidateNamesWhatCannotBeSeen) {
  const std::string validate = "gabarito validate dice $ROOT/tests/inputs/";
  EXPECT_THAT(refusal(1, validate + "dice-windows.txt"), HasSubstr("a byte-order mark"));
  EXPECT_THAT(refusal(1, validate + "dice-powershell.txt"), HasSubstr("UTF-16"));
  EXPECT_THAT(refusal(1, validate + "dice-web-page.txt"), HasSubstr("found the end of the line"));
  EXPECT_THAT(refusal(1, R"(printf '1\r\n' | gabarito validate dice)"), HasSubstr("Windows"));
}

TEST_F(Gen, OneWinnerPutsEachValueOnTheTable) {
  EXPECT_EQ(out(R"(for seed in 0 1 2 3 4 5; do
        gabarito gen dice --family one-winner --size 6 --seed $seed | gabarito explain dice | sed -n 2p
      done | xargs)"),
            "1 2 3 4 5 6\n");
}

// The same under GCC and Clang.
TEST_F(Gen, WritesTheSameBytesEverywhere) {
  EXPECT_EQ(out(R"(for problem in shower dice osu; do
        for family in $(gabarito gen $problem --list | cut -d ' ' -f 1); do
          gabarito gen $problem --family $family --seed 7 --size 60
        done | cksum
      done)"),
            "83217138 498374\n3522922427 4338\n1764232247 96340\n");
}

TEST_F(Gen, OneQueueMakesEveryOrderTheOnlyBestOne) {
  const Problem& shower = named("shower");
  const Inputs inputs = shower.inputs();
  const Family& family = *std::ranges::find(inputs.families, "one-queue", &Family::name);
  std::set<Plan> winners;
  for (int seed = 0; seed < 120; ++seed) {
    const std::string text = inputs.to_text(family.make({5, 5}, seed));
    TextSource source(text);
    winners.insert(shower.load(source, {})->solve({}).plan);
  }
  EXPECT_EQ(winners.size(), 120U);
}

}  // namespace
}  // namespace gabarito::test
