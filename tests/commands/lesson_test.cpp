#include "problem/authoring/move.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using Show = Shell;

TEST_P(EveryProblem, GivesOneHintAtATime) {
  const std::string hint = "gabarito hint " + GetParam();
  EXPECT_EQ(out(hint), out(hint + " 1"));
  EXPECT_THAT(out(hint), testing::StartsWith("Hint 1 of 5\n\n"));
  EXPECT_THAT(out(hint + " 5 --lang pt"), testing::StartsWith("Dica 5 de 5\n\n"));
  EXPECT_EQ(out("for n in 1 2 3 4 5; do " + hint + " $n | sed -n 3p; done | sort -u | wc -l"),
            "5\n");
  for (const char* number : {" 0", " 6", " two", " 99999999999999999999"})
    EXPECT_THAT(refusal(2, hint + number), HasSubstr("the hints go from 1 to 5"));
}

TEST_P(EveryProblem, SolutionsDifferByLanguageInTheirCommentsAlone) {
  for (const char* extension : {"cpp", "py"}) {
    const std::string show = "gabarito show " + GetParam() + " --solution " + extension;
    const auto code = [&](const std::string& command) {
      return out(command + " | grep -vE '^(//|#) '");
    };
    EXPECT_NE(out(show), out(show + " --lang pt"));
    EXPECT_EQ(code(show), code(show + " --lang pt"));
  }
}

TEST(Moves, SetARangeOrSwapTwoPicks) {
  Attempt attempt{{1, 2, 3, 4}};
  attempt.make(Move::pick(0));
  EXPECT_EQ(attempt.picked, 0);
  attempt.make(Move::pick(3));
  attempt.make(Move::set(1, 3, 9));
  EXPECT_EQ(attempt.plan, (Plan{4, 9, 9, 1}));
  EXPECT_EQ(attempt.picked, std::nullopt);
  EXPECT_THROW(attempt.make(Move::pick(4)), PlanError);
  EXPECT_THROW(attempt.make(Move::set(-1, 2, 1)), PlanError);
}

TEST_F(Show, SaysWhatTheTestsDoNotCover) {
  EXPECT_THAT(out("gabarito show dice"), HasSubstr("Baekjoon 2116"));
  EXPECT_THAT(out("gabarito show dice-any"), Not(HasSubstr("Baekjoon")));
}

}  // namespace
}  // namespace gabarito::test
