// Where points come from, and that none are invented.
#include "causes/report/summary.h"
#include "judge/given_files.h"
#include "library/text/search.h"

namespace gabarito::test {
namespace {

using testing::HasSubstr;

// The input of each test is its name.
Files with_tests(std::string_view folder, std::string_view names, Files files = {}) {
  for (const std::string_view name : split(names, " ")) {
    files.emplace_back(formatted("{}{}.in", folder, name), name);
    files.emplace_back(formatted("{}{}.ans", folder, name), "1");
  }
  return files;
}

Judgement failing(const AnswerKey& key, std::string_view tests) {
  FakeRunner runner([&](const std::string& input, const Program&) {
    return printing(is_one_of(input, tests) ? 0 : 1);
  });
  return judge(key, submission("a.c"), runner, {.keep_going = true}).result();
}

// "TOTAL: SUBTASK=EARNED/POINTS", with a mere "passed" or "failed" where there are no points.
std::string score_failing(const AnswerKey& key, std::string_view tests) {
  const Score score = failing(key, tests).score.value();
  std::string text = score.points ? points_text(*score.points).en + ":" : "null:";
  for (const auto& [name, about, points, earned, passed] : score.subtasks) {
    text += points && earned
                ? formatted(" {}={}/{}", name, points_text(*earned).en, points_text(*points).en)
                : formatted(" {}={}", name, passed ? "passed" : "failed");
  }
  return text;
}

Files obi_zip(Files settings = {}) {
  return with_tests("soma/", "1/1 2/1 2/2 3/1", std::move(settings));
}

Files icpc_package(Files settings) {
  return with_tests("data/", "sample/1 secret/a/1 secret/a/2 secret/b/1 secret/b/2",
                    std::move(settings));
}

TEST(Points, AreKnownOnlyForAllOrNothingUnlessSomeoneStatesThem) {
  const AnswerKey key = given(obi_zip());
  EXPECT_EQ(score_failing(key, ""), "100: 1=passed 2=passed 3=passed");
  EXPECT_EQ(score_failing(key, "2/2 3/1"), "null: 1=passed 2=failed 3=failed");
  EXPECT_EQ(score_failing(key, "1/1 2/1 3/1"), "0: 1=failed 2=failed 3=failed");
  EXPECT_THAT(summarise(key, failing(key, "3/1"), {"…", "…"}).advice.back().en,
              HasSubstr("--points"));
  EXPECT_EQ(score_failing(given(icpc_package({})), "secret/b/1"), "null: a=passed b=failed");
}

TEST(Points, ComeFromTheUserOrElseFromProblemYaml) {
  const Files files = obi_zip({{"soma/problem.yaml", R"({"points": [0, 30, 70]})"}});
  EXPECT_EQ(score_failing(given(files), "2/1 3/1"), "0: 1=0/0 2=0/30 3=0/70");
  EXPECT_EQ(score_failing(given(files), "3/1"), "30: 1=0/0 2=30/30 3=0/70");
  EXPECT_EQ(score_failing(given(files, {.points = "19,17,64"}), "2/2"),
            "83: 1=19/19 2=0/17 3=64/64");
  EXPECT_EQ(score_failing(given(files, {.points = "equal"}), "1/1"),
            "66.67: 1=0/33.33 2=33.33/33.33 3=33.33/33.33");
  EXPECT_EQ(answer_key_of(named("dice-any"), {.points = "equal"}).groups().front().points,
            100.0 / double(key_of("dice-any").groups().size()));
}

TEST(Points, ThatDoNotFitTheSubtasksAreRefused) {
  for (const auto& [points, words] : Files{{"30,70", "each of these subtasks: 1, 2, 3"},
                                           {"0,30,60", "add up to 90"},
                                           {"-10,40,70", R"(found "-10")"},
                                           {"0,30,all", R"(found "all")"}}) {
    EXPECT_THAT(refusal(obi_zip(), {.points = points}), HasSubstr(words));
  }
  for (const char* yaml : {R"({"points": [30, 70]})", R"({"points": {"1": 0, "2": 30, "3": 70}})"})
    EXPECT_THAT(refusal(obi_zip({{"soma/problem.yaml", yaml}})), HasSubstr("problem.yaml"));
}

TEST(Points, AreNotEarnedByExamples) {
  const AnswerKey key = given(with_tests("", "Exemplos/1 t/1"));
  EXPECT_EQ(score_failing(key, "t/1"), "0: t=0/100");
  EXPECT_EQ(score_failing(key, "Exemplos/1"), "0: t=0/100");
}

TEST(Points, FollowALegacyPackage) {
  const auto score = [](const std::string& first_group, std::string_view tests) {
    return score_failing(
        given(icpc_package(
            {{"problem.yaml", R"({"type": "scoring"})"},
             {"data/testdata.yaml",
              R"({"on_reject": "continue", "grader_flags": "ignore_sample"})"},
             {"data/secret/a/testdata.yaml", first_group},
             {"data/secret/b/testdata.yaml", R"({"accept_score": 60, "grader_flags": "min"})"}})),
        tests);
  };
  const std::string summed = R"({"accept_score": 20})";
  EXPECT_EQ(score(summed, "sample/1"), "100: a=40/40 b=60/60");
  EXPECT_EQ(score(summed, "secret/a/1 secret/b/2"), "20: a=20/40 b=0/60");
  EXPECT_EQ(score(R"({"accept_score": 20, "on_reject": "break"})", "secret/a/1"),
            "60: a=0/40 b=60/60");
  EXPECT_EQ(score(R"({"accept_score": 140, "grader_flags": "avg"})", "secret/a/1"),
            "65: a=35/70 b=30/30");
  EXPECT_EQ(score(R"({"grading": "custom"})", "secret/a/1"), "null: a=failed b=passed");
}

TEST(Points, FollowALaterPackage) {
  for (const Files& groups :
       {Files{{"data/secret/a/test_group.yaml", R"({"max_score": 30, "score_aggregation": "sum"})"},
              {"data/secret/b/test_group.yaml", R"({"max_score": 70, "require_pass": "sample"})"}},
        Files{
            {"data/secret/a/testdata.yaml", R"({"scoring": {"score": 30, "aggregation": "sum"}})"},
            {"data/secret/b/testdata.yaml",
             R"({"scoring": {"score": 70, "require-pass": "sample"}})"}}}) {
    const AnswerKey key = given(icpc_package(groups));
    EXPECT_EQ(score_failing(key, "secret/a/1"), "85: a=15/30 b=70/70");
    EXPECT_EQ(score_failing(key, "secret/b/2"), "30: a=30/30 b=0/70");
    EXPECT_EQ(score_failing(key, "sample/1"), "30: a=30/30 b=0/70");
  }
  const Files loose = with_tests(
      "data/secret/", "1 2 3 4",
      {{"problem.yaml", R"({"type": "scoring", "problem_format_version": "2023-07-draft"})"}});
  EXPECT_EQ(score_failing(given(loose), "1"), "75: 1=75/100");
}

TEST(Points, FollowLegacyKeysUnderALaterVersion) {
  const AnswerKey key = given(icpc_package(
      {{"problem.yaml", R"({"type": "scoring", "problem_format_version": "2023-07-draft"})"},
       {"data/sample/testdata.yaml", R"({"accept_score": 0})"},
       {"data/secret/a/testdata.yaml", R"({"accept_score": 20, "grader_flags": "min"})"},
       {"data/secret/b/testdata.yaml", R"({"accept_score": 80, "grader_flags": "min"})"}}));
  EXPECT_EQ(score_failing(key, "secret/b/2"), "20: a=20/20 b=0/80");
}

}  // namespace
}  // namespace gabarito::test
