#include <map>
#include <set>

#include "problems/list.h"
#include "support/sample.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

// A mistake, made by editing a source file of the problem.
struct Slip {
  std::string problem;
  std::string id;
  std::string smallest_header;  // how the shrunk input must start
  std::string file;
  std::vector<std::pair<std::string, std::string>> edits;
};

// With fewer than five dice, some tower always shows only 6s.
std::vector<Slip> slips() {
  const std::string accepted = "accepted.cpp";
  return {
      {"shower", "one-way", "0 0 0 0 ", accepted, {{" + joy[queue[i + 1]][queue[i]]", ""}}},
      {"shower", "pairs-once", "0 0 0 0 0\n", "wrong_pairs_once.cpp"},
      {"shower", "first-round", "0 0 0 0 0\n", accepted, {{"front < 5", "front < 1"}}},
      {"shower", "one-order", "0 0 0 0 ", "wrong_one_order.cpp"},
      {"dice", "mirrored-faces", "5\n", "wrong_mirrored_faces.cpp"},
      {"dice", "seven-minus-value", "5\n", "wrong_seven_minus_value.cpp"},
      {"dice",
       "first-die-fixed",
       "1\n1 2 3 4 5 6\n",
       accepted,
       {{"bottom = on_table", "bottom = dice[0][0]"}}},
      {"dice",
       "hidden-faces",
       "5\n",
       accepted,
       {{"sum += side", "sum += *std::max_element(die.begin(), die.end())"}}},
      {"dice", "any-order", "5\n", "../../../../tests/programs/wrong/dice-any-order.cpp"},
      {"dice-any", "input-order", "5\n", "../standalone/accepted.cpp"},
      {"osu", "no-cap", "1 7\n1 1 1 1 1 1 1\n", "wrong_no_cap.cpp"},
      {"osu", "cap-of-four", "1 6\n1 1 1 1 1 1\n", accepted, {{"kCap = 5", "kCap = 4"}}},
      {"osu",
       "early-bonus",
       "1 1\n1\n",
       accepted,
       {{"next[0] = best + here", "next[1] = best + here + 1"}}},
      {"osu", "bonus-on-silence", "1 2\n", accepted, {{"here > 0", "true"}}},
      {"osu",
       "combo-survives-silence",
       "1 3\n1 0 1\n",
       accepted,
       {{"next = none", "next = here > 0 ? none : ending[song]"}}},
      {"osu",
       "combo-survives-change",
       "2 2\n",
       accepted,
       {{"int next_best = best;",
         "int next_best = best; auto any = none; for (auto& e : ending) for (int b = 0; b <= kCap; "
         "++b) any[b] = std::max(any[b], e[b]);"},
        {"ending[song][before]", "any[before]"}}},
      {"osu", "greedy", "2 2\n", "wrong_greedy.cpp"},
      {"osu", "one-song", "2 2\n", "wrong_one_song.cpp"},
  };
}

using Mistakes = Shell;

TEST_F(Mistakes, AreCaughtShrunkAndNamed) {
  for (const Slip& slip : sample_of(slips(), 5)) {
    SCOPED_TRACE(slip.problem + " " + slip.id);
    const std::string folder = replaced(slip.problem, "-any", "");
    std::string source =
        contents(in_repository("src/problems/" + folder + "/standalone/" + slip.file));
    for (const auto& [from, to] : slip.edits) source = replaced(source, from, to);
    save("a.cpp", source);

    const Json report = judge(slip.problem + " a.cpp --shrink-time 300");
    EXPECT_EQ(report["verdict"], "WA");
    EXPECT_EQ(report["mistake"]["id"], slip.id);
    const Json& example = report["counterexample"];
    EXPECT_THAT(example["input"], testing::StartsWith(slip.smallest_header));
    save("small.in", example["input"]);
    EXPECT_EQ(out("gabarito validate " + slip.problem + " small.in"), "valid\n");
    EXPECT_EQ(out("gabarito solve " + slip.problem + " small.in"),
              example["expected"].get<std::string>() + "\n");
  }
}

// The programs of tests/programs/misread make the mistakes that their arguments name.
class Misread : public Shell, public testing::WithParamInterface<std::string> {
 protected:
  Misread() { out("gcc -O1 -w $ROOT/tests/programs/misread/" + GetParam() + ".c -o program"); }

  Json named(const std::string& ids) const {
    return judge(GetParam() + " --shrink-time 0 -- ./program " + ids)["mistake"];
  }
};

TEST_P(Misread, EveryMistakeWithoutASlipIsNamed) {
  std::set<std::string> ids;
  for (const Mistake& mistake :
       (*std::ranges::find(all_problems(), GetParam(), &Problem::name))->mistakes())
    ids.emplace(mistake.id);
  for (const Slip& slip : slips()) {
    if (slip.problem == GetParam()) ids.erase(slip.id);
  }
  for (const std::string& id : ids) {
    Json mistake = named(id);
    mistake["same_outputs"].push_back(mistake["id"]);
    EXPECT_THAT(mistake["same_outputs"], testing::Contains(id));
  }
}

TEST_P(Misread, TwoMistakesAtOnceAreNamed) {
  const std::multimap<std::string, std::pair<std::string, std::string>> pairs{
      {"shower", {"one-way", "repeated-student"}},
      {"shower", {"pairs-once", "one-end-fixed"}},
      {"dice", {"mirrored-faces", "first-die-fixed"}},
      {"dice", {"first-die-fixed", "seven-minus-value"}},
      {"osu", {"no-cap", "greedy"}},
      {"osu", {"early-bonus", "combo-survives-silence"}},
  };
  for (const auto& [problem, ids] : pairs) {
    if (problem != GetParam()) continue;
    Json mistake = named(ids.first + " " + ids.second);
    EXPECT_EQ(mistake["id"], ids.first);
    EXPECT_EQ(mistake["also"], ids.second);
  }
}

INSTANTIATE_TEST_SUITE_P(All, Misread, testing::Values("shower", "dice", "osu"), name_of);

using Diagnosis = Shell;

TEST_F(Diagnosis, NamesNoMistakeThatMissesOneOutput) {
  save("a.sh", "read n; echo $((n == 30 ? 0 : 6 * n))");
  const Json report = judge("dice -- sh a.sh");
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_EQ(report["mistake"], nullptr);
}

TEST_F(Diagnosis, ListsMistakesThatNoInputTellsApart) {
  save("a.sh", "read n; echo $((6 * n))");
  EXPECT_EQ(judge("dice -- sh a.sh")["mistake"]["same_outputs"],
            Json({"seven-minus-value", "any-order", "faces-unmatched"}));
}

TEST_F(Diagnosis, ShrinksACrashToOneThatFailsTheSameWay) {
  save("a.sh", "read n; [ $n -ge 20 ] && exit 7; [ $n -ge 14 ] && exit 1; echo $((6 * n))");
  const Json report = judge("dice-any -- sh a.sh");
  EXPECT_EQ(report["verdict"], "RE");
  EXPECT_EQ(report["counterexample"]["input"],
            "20\n" + replaced(std::string(20, '.'), ".", "1 2 3 4 5 6\n"));
}

TEST_F(Diagnosis, ReportsAProgramThatChangesItsAnswer) {
  EXPECT_EQ(judge("osu -- sh -c 'echo $$'")["unstable"], true);
  EXPECT_THAT(run("gabarito judge osu -- sh -c 'echo $$'").out, HasSubstr("different results"));
}

TEST_F(Diagnosis, StressGoesOnPastTheSuite) {
  save("a.sh", "read n; echo >>runs; echo $(($(wc -l <runs) > 230 ? 0 : 6 * n))");
  const Json report = judge("dice-any --stress 300 -- sh a.sh");
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_GT(report["stress_cases"], 0);
}

TEST_F(Diagnosis, NeverOverwritesUnasked) {
  save("kept", "mine");
  EXPECT_THAT(refusal(2, "gabarito judge osu --save kept -- true"), HasSubstr("--force"));
  EXPECT_EQ(contents(path("kept")), "mine");
  EXPECT_THAT(refusal(2, "touch a.c; gabarito judge osu a.c --save ./a.c --force"),
              HasSubstr("other than the source"));
  run("gabarito judge osu --save kept --force -- true");
  EXPECT_EQ(contents(path("kept")), "1 1\n0\n");
}

TEST_F(Diagnosis, ListsTheTestsOnlyWhenAsked) {
  const std::string judge = "gabarito judge dice $ROOT/tests/programs/dice.c";
  EXPECT_LE(std::stoi(out(judge + " --lang pt | wc -l")), 12);
  EXPECT_THAT(out(judge), HasSubstr("10000"));
  EXPECT_GT(std::stoi(out(judge + " --all | grep -c ^AC")), 200);
}

}  // namespace
}  // namespace gabarito::test
