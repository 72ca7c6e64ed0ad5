#include "support/shell.h"

namespace gabarito::test {
namespace {

using FalseCauses = Shell;

TEST_F(FalseCauses, ARightForIsNotBlamedForAnErrorOnItsLine) {
  save("a.c", "int main() {\n  for (int i = 0, j = 0, k = 0; i < 3; i++) { j = zz; }\n}\n");
  EXPECT_THAT(judge("dice a.c")["findings"][0]["advice"], HasSubstr("`zz`"));
}

TEST_F(FalseCauses, WordsAreNoFaultWhereSomeAnswerIsAWord) {
  out("mkdir t; cd t; echo 1 > 1.in; echo 1 2 > 1.sol; echo 100 > 2.in; echo NUNCA > 2.sol");
  save("a.py", "print(1)\nprint('NUNCA')\n");
  EXPECT_EQ(judge("./t a.py")["findings"], Json::array());
}

TEST_F(FalseCauses, NoRepairMerelyIgnoresTheDice) {
  EXPECT_EQ(judge("--repair-time 300 dice-any $ROOT/tests/programs/beginners/dice-any/wrong/03.c")
                ["findings"],
            Json::array());
}

TEST_F(FalseCauses, APackageIsNotJudgedWithoutItsRules) {
  out("mkdir -p p/data; cd p; echo 'validation: custom' > problem.yaml; touch data/1.in "
      "data/1.ans");
  save("a.py", "");
  EXPECT_THAT(refusal(2, "gabarito judge p/data a.py"), HasSubstr("part of a package"));
}

TEST_F(FalseCauses, MoodlesStudentsKeepTheirNamesAtAnyDepth) {
  out("mkdir -p t c/Tarefa/{Ana_1_assignsubmission_file_,Bia_2_assignsubmission_file}; touch "
      "t/1.in t/1.sol c/key.py; "
      "for folder in c/Tarefa/*; do touch $folder/a.py; done");
  EXPECT_THAT(out("gabarito grade ./t c --no-sandbox --format csv"), HasSubstr("\nBia;"));
}

}  // namespace
}  // namespace gabarito::test
