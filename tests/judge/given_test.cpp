// Any problem, from a list of files.
#include "given/given_tests.h"
#include "judge/fake_runner.h"
#include "judge/summary.h"

namespace gabarito::test {
namespace {

using Files = std::vector<std::pair<std::string, std::string>>;
using testing::HasSubstr;

// A text that starts with "->" makes a link. The YAML here is all written as JSON, which it
// includes.
GivenTests given(const Files& files, std::optional<double> tolerance = std::nullopt) {
  std::vector<Entry> entries;
  for (const auto& [path, text] : files) {
    const bool link = text.starts_with("->");
    const std::string bytes = text.substr(link ? 2 : 0);
    entries.push_back({path, bytes.size(), [bytes] { return std::string(bytes); }, link});
  }
  return {"sum", entries, [](const std::string& yaml) { return yaml; }, tolerance};
}

Files package(Files files) {
  files.insert(files.end(), {{"data/secret/1.in", "1"}, {"data/secret/1.ans", "Yes 1.0"}});
  return files;
}

std::string refusal(const Files& files) try {
  given(files);
  return "accepted";
} catch (const UsageError& error) {
  return error.message().en;
}

// "NAME=POINTS(TEST TEST) "
std::string groups_of(const AnswerKey& key) {
  std::string text;
  for (const Group& group : key.groups()) {
    std::vector<std::string> tests;
    for (const std::size_t test : group.tests) tests.push_back(key.suite()[test].name);
    text += formatted("{}={:g}({}) ", group.name, rounded_points(group.points), joined(tests, " "));
  }
  return text;
}

const Files kObi{{"2020f3_soma/10/1.in", "1\n"},       {"2020f3_soma/10/1.sol", "2\n"},
                 {"2020f3_soma/2/1.in", "30000\n"},    {"2020f3_soma/2/1.sol", "60000\n"},
                 {"2020f3_soma/2/2.in", "300\n"},      {"2020f3_soma/2/2.sol", "600\n"},
                 {"2020f3_soma/1/1.in", "4000\n"},     {"2020f3_soma/1/1.sol", "8000\n"},
                 {"__MACOSX/2020f3_soma/1/._1.in", ""}};

TEST(Given, ExamplesEarnNothing) {
  EXPECT_EQ(groups_of(given(
                {{"Exemplos/1.in", ""}, {"Exemplos/1.sol", ""}, {"t/1.in", ""}, {"t/1.sol", ""}})),
            "t=100(t/1) ");
}

TEST(Given, NoTestOrCheckerIsPassedOver) {
  const auto beside_a_test = [](const std::string& path) {
    return refusal({{"1.in", ""}, {"1.out", ""}, {path, ""}});
  };
  EXPECT_THAT(beside_a_test("2.out"), HasSubstr("2.out"));
  for (const auto* path : {"check.cpp", "checker/main.cpp", "corretor/a.c", "checker_soma.cpp"})
    EXPECT_THAT(beside_a_test(path), HasSubstr("own checker"));
  EXPECT_EQ(beside_a_test("checkers.cpp"), "accepted");
  for (const auto* path : {"input_validators/check.py", "data/secret/check-big.desc"})
    EXPECT_EQ(refusal(package({{path, ""}})), "accepted");
}

TEST(Given, FoldersAreSubtasksInNumericOrder) {
  EXPECT_EQ(groups_of(given(kObi)), "1=33.33(1/1) 2=33.33(2/2 2/1) 10=33.33(10/1) ");
  EXPECT_EQ(groups_of(given(
                {{"t\\1\\in1", ""}, {"t\\1\\out1", ""}, {"t\\2\\in1", ""}, {"t\\2\\out1", ""}})),
            "1=50(1/in1) 2=50(2/in1) ");
  EXPECT_EQ(groups_of(given(
                {{"a.IN", ""}, {"a.OUT", ""}, {"b.in", ""}, {"b.ans", ""}, {"bin/a.out", ""}})),
            "1=100(a b) ");
}

TEST(Given, TheSmallestFailingTestIsShownAndTheOtherGroupsStillCount) {
  const GivenTests key = given(kObi);
  FakeRunner runner([](const std::string& input, const Program&) {
    return printing(input[0] == '3' ? 0 : 2 * std::stoi(input));
  });
  const Judgement judgement =
      Judge(key, submission("a.c"), runner, {.stress_seconds = 1, .keep_going = true}).run();
  EXPECT_EQ(judgement.counterexample.value().test.input, "300\n");
  EXPECT_EQ(judgement.score.value().points(), 66.67);
  EXPECT_EQ(judgement.later_tests.size(), 1U);
  EXPECT_EQ(summarise(key, judgement, {"…", "…"}).headline.en, "Wrong answer on test 2/2.");
  EXPECT_THAT(summary_json(key, judgement, Language::kEnglish), HasSubstr("\"plan\": null"));
}

TEST(Given, TheFirstDifferenceInALongAnswerIsNamed) {
  const GivenTests key = given({{"1.in", ""}, {"1.sol", "1 2\n\n3 4\n"}});
  for (const auto& [output, words] :
       Files{{"1 2 3 5", R"(line 3 of the answer: expected "4", got "5")"},
             {"1", R"(line 1 of the answer: expected "2", got (nothing))"},
             {"1 2 3 4 5", R"(expected (nothing), got "5")"}}) {
    FakeRunner runner([text = output](auto, auto) { return printing(text); });
    const Judgement judgement = Judge(key, submission("a.c"), runner, {}).run();
    EXPECT_THAT(summarise(key, judgement, {"…", "…"}).advice.at(0).en, HasSubstr(words));
  }
}

TEST(Given, FilesSavedOnWindowsAreReadAsPlainOnes) {
  const GivenTests key = given({{"1.in",
                                 "\xEF\xBB\xBF"
                                 "1\r\n2\r\n"},
                                {"1.out", std::string("\xFF\xFE"
                                                      "3\0\r\0\n\0",
                                                      8)}});
  EXPECT_EQ(key.suite()[0].make().input, "1\n2\n");
  EXPECT_EQ(key.suite()[0].make().answer, "3");
  EXPECT_EQ(given({{"1.in", "1\r2\r"}, {"1.out", ""}}).suite()[0].make().input, "1\n2\n");
  EXPECT_THAT(refusal({{"1.in", ""}, {"1.out", "N\xC3O"}}), HasSubstr("not in UTF-8"));
}

TEST(Given, TokensAreExactUnlessThereIsATolerance) {
  const GivenTests exact = given(kObi);
  EXPECT_TRUE(exact.accepts(" a\r\n\n1.0 \n", "a 1.0"));
  for (const char* output : {"A 1.0", "a 1.00", "a", "a 1.0 0", "a1.0"})
    EXPECT_FALSE(exact.accepts(output, "a 1.0")) << output;

  const GivenTests near = given(kObi, 0.01);
  for (const char* output : {"a 0.31 1000", "a 3e-1 1010", "a +.29 990"})
    EXPECT_TRUE(near.accepts(output, "a 0.30 1000")) << output;
  for (const char* output :
       {"a 0.311 1000", "a 0.3 1011", "a nan 1000", "a 0,3 1000", "a 0.3x 1000", "b 0.3 1000"}) {
    EXPECT_FALSE(near.accepts(output, "a 0.30 1000")) << output;
  }
}

TEST(Given, APackageSetsTheLimitsAndTheComparison) {
  EXPECT_TRUE(given(package({})).accepts("YES 1.0", "Yes 1.0"));
  EXPECT_EQ(given(package({{".timelimit", "2.5\n"}})).allowance().seconds, 2.5);
  EXPECT_EQ(
      given(package({{"domjudge-problem.ini", "name = a\r\ntimelimit='3'\r\nspecial_run=''"}}))
          .allowance()
          .seconds,
      3);

  const GivenTests legacy = given(package({{"problem.yaml", R"({"limits": {"memory": "512"},
      "validator_flags": "case_sensitive float_absolute_tolerance 0.1"})"}}));
  EXPECT_EQ(legacy.allowance().memory, 512 * kMegabyte);
  EXPECT_TRUE(legacy.accepts("Yes 1.05", "Yes 1.0"));
  EXPECT_FALSE(legacy.accepts("YES 1.0", "Yes 1.0"));
  EXPECT_FALSE(legacy.accepts("101", "100"));

  const GivenTests later = given(package(
      {{"problem.yaml", R"({"type": ["pass-fail"], "limits": {"time_limit": 4}})"},
       {"data/secret/test_group.yaml", R"({"output_validator_args": ["float_tolerance", 0.1]})"}}));
  EXPECT_EQ(later.allowance().seconds, 4);
  EXPECT_TRUE(later.accepts("101", "100"));
}

TEST(Given, APackageWeighsItsGroups) {
  const auto groups = [](const std::string& name, const std::string& first,
                         const std::string& second) {
    Files files{{"p/data/secret/g9/" + name, first},
                {"p/data/secret/g10/" + name, second},
                {"p/data/invalid_input/1.in", ""}};
    for (const std::string test : {"sample/1", "secret/g9/1", "secret/g10/1", "secret/g10/2"}) {
      files.insert(files.end(), {{"p/data/" + test + ".in", ""}, {"p/data/" + test + ".ans", ""}});
    }
    return groups_of(given(files));
  };
  EXPECT_EQ(groups("test_group.yaml", R"({"max_score": 3})",
                   R"({"max_score": 7, "require_pass": "sample"})"),
            "g9=30(secret/g9/1) g10=70(secret/g10/1 secret/g10/2 sample/1) ");
  EXPECT_EQ(groups("testdata.yaml", R"({"range": "0 20"})", R"({"accept_score": 40})"),
            "g9=20(secret/g9/1) g10=80(secret/g10/1 secret/g10/2) ");
  EXPECT_THAT(groups("testdata.yaml", R"({"range": "0 20"})", "null"), HasSubstr("g9=50("));
}

TEST(Given, WhatTokensCannotJudgeIsRefusedByName) {
  for (const auto& [path, text, words] :
       std::vector<std::tuple<std::string, std::string, std::string>>{
           {"problem.yaml", R"({"validation": "custom"})", "its own checker"},
           {"problem.yaml", R"({"validation": "custom interactive"})", "is interactive"},
           {"problem.yaml", R"({"type": ["scoring", "interactive"]})", "is interactive"},
           {"problem.yaml", R"({"type": "multi-pass"})", "multi-pass"},
           {"problem.yaml", R"({"validator_flags": "space_change_sensitive"})", "space_change"},
           {"problem.yaml", R"({"validator_flags": "float_tolerance"})", "expected a number"},
           {"problem.yaml", R"({"limits": {"memory": "lots"}})", "\"lots\" as limits/memory"},
           {"problem.yaml", "[1]", "keys and values"},
           {"output_validator/a.cpp", "", "its own checker"},
           {"output_validators/a/a.cpp", "", "its own checker"},
           {"domjudge-problem.ini", "special_compare = 'mine'", "its own checker"},
           {"data/sample/1.interaction", "", "is interactive"},
           {"data/secret/1.yaml", R"({"args": ["-x"]})", "args"},
           {"include/cpp/main.cpp", "", "include/"}}) {
    EXPECT_THAT(refusal(package({{path, text}})),
                testing::AllOf(testing::StartsWith(quote(path)), HasSubstr(words)));
  }
  EXPECT_THAT(refusal({{"1.in", ""}, {"1.sol", ""}, {"corretor.cpp", ""}}),
              HasSubstr("its own checker"));
  EXPECT_THAT(refusal(package(
                  {{"data/secret/2.in", ""},
                   {"data/secret/2.ans", ""},
                   {"data/secret/2.yaml", R"({"output_validator_args": ["case_sensitive"]})"}})),
              HasSubstr("in another way"));
}

TEST(Given, BrokenSetsAreRefused) {
  EXPECT_THAT(refusal({{"a.txt", ""}}), HasSubstr("no tests"));
  EXPECT_THAT(refusal({{"1.in", ""}, {"1.sol", ""}, {"2.in", ""}}),
              HasSubstr("\"2.in\": its answer is missing"));
  EXPECT_THAT(refusal({{"1.in", ""}, {"1.sol", ""}, {"2.sol", ""}}),
              HasSubstr("\"2.sol\": its input is missing"));
  EXPECT_THAT(refusal({{"1.in", ""}, {"./1.in", ""}, {"1.sol", ""}}), HasSubstr("two files"));
  EXPECT_THAT(refusal({{"a/1/1.in", ""}, {"a/1/1.sol", ""}, {"b/1/1.in", ""}, {"b/1/1.sol", ""}}),
              HasSubstr("different problems"));
  EXPECT_THAT(refusal({{"a/problem.yaml", ""}, {"b/problem.yaml", ""}}),
              HasSubstr("different problems"));
  EXPECT_THAT(refusal(Files(kMostEntries + 1)), HasSubstr("more than 20000 files"));
  EXPECT_THAT(refusal({{"1.in", ""}, {"1.sol", std::string(kOutputLimit + 1, '1')}}),
              HasSubstr("more than 8 MB"));
}

TEST(Given, NothingLeavesTheArchive) {
  for (const std::string path : {"../1.in", "a/../../1.in", "/1.in", "C:\\1.in", "..\\1.in"}) {
    EXPECT_THAT(refusal({{path, ""}, {"1.sol", ""}}), HasSubstr("leaves the archive")) << path;
  }
  for (const std::string link : {"->/1.sol", "->../1.sol"}) {
    EXPECT_THAT(refusal({{"1.in", link}, {"1.sol", ""}}), HasSubstr("a link that leaves"));
  }
  EXPECT_THAT(refusal({{"1.in", "->1.sol"}, {"1.sol", "->1.in"}}), HasSubstr("not to a file"));
  EXPECT_EQ(given({{"a/1.in", "->../b"}, {"b", "->c"}, {"c", "7"}, {"a/1.sol", ""}})
                .suite()[0]
                .make()
                .input,
            "7");
}

}  // namespace
}  // namespace gabarito::test
