// Any problem, from a list of files.
#include "causes/report/summary.h"
#include "judge/given_files.h"
#include "judge/phrases.h"

namespace gabarito::test {
namespace {

using testing::HasSubstr;

Files package(Files files) {
  files.insert(files.end(), {{"data/secret/1.in", "1"}, {"data/secret/1.ans", "Yes 1.0"}});
  return files;
}

bool accepts(const AnswerKey& key, std::string_view output, std::string_view answer) {
  return same_tokens(output, answer, key.leeway);
}

const Files kObi{{"2020f3_soma/10/1.in", "1\n"},       {"2020f3_soma/10/1.sol", "2\n"},
                 {"2020f3_soma/2/1.in", "30000\n"},    {"2020f3_soma/2/1.sol", "60000\n"},
                 {"2020f3_soma/2/2.in", "300\n"},      {"2020f3_soma/2/2.sol", "600\n"},
                 {"2020f3_soma/1/1.in", "4000\n"},     {"2020f3_soma/1/1.sol", "8000\n"},
                 {"__MACOSX/2020f3_soma/1/._1.in", ""}};

TEST(Given, NoTestOrCheckerIsPassedOver) {
  const auto beside_a_test = [](const std::string& path) {
    return refusal({{"1.in", ""}, {"1.out", ""}, {path, ""}});
  };
  for (const auto* path : {"2.out", "out2", "in2", "2.in.txt", "2/out1.txt", "input/x", "02.a"})
    EXPECT_THAT(beside_a_test(path), testing::StartsWith(quote(path)));
  for (const auto* path : {"README.txt", "main", "info.txt", "sol.cpp", "input.py", "index.html"})
    EXPECT_EQ(beside_a_test(path), "accepted");
  for (const auto* path : {"data/2.in", "data/extra/2.ans", "tests/in2"})
    EXPECT_THAT(refusal(package({{path, ""}})), HasSubstr("looks like a test")) << path;
  EXPECT_THAT(refusal({{"p/problem.yaml", "{}"}, {"p/1.in", ""}, {"p/1.sol", ""}, {"2.in", ""}}),
              HasSubstr("looks like a test"));
  for (const auto* path : {"check.cpp", "checker/main.cpp", "corretor/a.c", "checker_soma.cpp"})
    EXPECT_THAT(beside_a_test(path), HasSubstr("own checker"));
  EXPECT_EQ(beside_a_test("checkers.cpp"), "accepted");
  for (const auto* path : {"input_validators/check.py", "data/secret/check-big.desc",
                           ".github/workflows/check.yml", "data/invalid_input/1.in"})
    EXPECT_EQ(refusal(package({{path, ""}})), "accepted");
}

TEST(Given, TestsArePairedUnderAnyUsualNames) {
  for (const auto& [input, answer] : Files{{"2.in.txt", "2.sol.txt"},
                                           {"2/in1.txt", "2/out1.txt"},
                                           {"in.7.txt", "out.7.txt"},
                                           {"input/x", "output/x"},
                                           {"input/input2.txt", "output/output2.txt"},
                                           {"in/inSoma1.txt", "out/outSoma1.txt"},
                                           {"entrada_2.txt", "saida_2.txt"},
                                           {"02", "02.a"}}) {
    const AnswerKey key = given({{"1.in", ""}, {"1.out", ""}, {input, "5"}, {answer, "6"}});
    ASSERT_EQ(key.suite.size(), 2U) << input;
    EXPECT_EQ(key.suite[1].make().input, "5") << input;
    EXPECT_EQ(key.suite[1].make().answer, "6") << input;
  }
}

TEST(Given, TwoAnswersToOneTestMustAgree) {
  EXPECT_EQ(refusal({{"1.in", ""}, {"1.sol", "2\n"}, {"1.out", "2\r\n"}}), "accepted");
  EXPECT_THAT(refusal({{"1.in", ""}, {"1.sol", "2"}, {"1.out", "3"}}),
              testing::AllOf(HasSubstr("1.sol"), HasSubstr("1.out"), HasSubstr("they differ")));
}

TEST(Given, FoldersNamedLikeProblemsAreNotTakenForSubtasks) {
  Files files{{"media/1.in", ""}, {"media/1.sol", ""}, {"soma/1.in", ""}, {"soma/1.sol", ""}};
  EXPECT_THAT(refusal(files), HasSubstr(R"("media" and "soma" seem to be different problems)"));
  EXPECT_EQ(refusal(files, {.points = "equal"}), "accepted");
  files.emplace_back("problem.yaml", "{}");
  EXPECT_EQ(groups_of(given(files)), "media(media/1) soma(soma/1) ");
}

TEST(Given, FoldersAreSubtasksInNumericOrder) {
  EXPECT_EQ(groups_of(given(kObi)), "1(1/1) 2(2/2 2/1) 10(10/1) ");
  EXPECT_EQ(groups_of(given(
                {{"t\\1\\in1", ""}, {"t\\1\\out1", ""}, {"t\\2\\in1", ""}, {"t\\2\\out1", ""}})),
            "1(1/in1) 2(2/in1) ");
  EXPECT_EQ(groups_of(given(
                {{"a.IN", ""}, {"a.OUT", ""}, {"b.in", ""}, {"b.ans", ""}, {"bin/a.out", ""}})),
            "1(a b) ");
}

TEST(Given, TheSmallestFailingTestIsShownAndTheOtherGroupsStillCount) {
  const AnswerKey key = given(kObi, {.points = "equal"});
  FakeRunner runner([](const std::string& input, const Program&) {
    return printing(input[0] == '3' ? 0 : 2 * std::stoi(input));
  });
  const Judgement judgement =
      judge(key, submission("a.c"), runner, {.stress_seconds = 1, .keep_going = true}).result();
  EXPECT_EQ(judgement.counterexample.value().test.input, "300\n");
  EXPECT_EQ(judgement.score.value().points, 66.67);
  EXPECT_EQ(judgement.later_tests.size(), 1U);
  EXPECT_EQ(summarise(key, judgement, {"…", "…"}).headline.en, "Wrong answer on test 2/2.");
  EXPECT_THAT(summary_json(key, judgement, Language::kEnglish), HasSubstr("\"plan\": null"));
}

TEST(Given, TheFirstDifferenceInALongAnswerIsNamed) {
  const AnswerKey key = given({{"1.in", ""}, {"1.sol", "1 2\n\n3 4\n"}});
  for (const auto& [output, words] :
       Files{{"1 2 3 5", R"(line 3 of the answer: expected "4", got "5")"},
             {"1", R"(line 1 of the answer: expected "2", got (nothing))"},
             {"1 2 3 4 5", R"(expected (nothing), got "5")"}}) {
    FakeRunner runner([text = output](auto, auto) { return printing(text); });
    const Judgement judgement = judge(key, submission("a.c"), runner, {}).result();
    EXPECT_THAT(summarise(key, judgement, {"…", "…"}).advice.at(0).en, HasSubstr(words));
  }
}

TEST(Given, FilesSavedOnWindowsAreReadAsPlainOnes) {
  const AnswerKey key = given({{"1.in",
                                "\xEF\xBB\xBF"
                                "1\r\n2\r\n"},
                               {"1.out", std::string("\xFF\xFE"
                                                     "3\0\r\0\n\0",
                                                     8)}});
  EXPECT_EQ(key.suite[0].make().input, "1\n2\n");
  EXPECT_EQ(key.suite[0].make().answer, "3");
  EXPECT_EQ(given({{"1.in", "1\r2\r"}, {"1.out", ""}}).suite[0].make().input, "1\n2\n");
  const Case dos = given({{"1.in", "1\r\r\n2\r\r\n\x1A"}, {"1.out", "3\x1A\r\n"}}).suite[0].make();
  EXPECT_EQ(dos.input, "1\n2\n");
  EXPECT_EQ(dos.answer, "3");
  EXPECT_THAT(refusal({{"1.in", ""}, {"1.out", "N\xC3O"}}), HasSubstr("not in UTF-8"));
}

TEST(Given, TokensAreExactUnlessThereIsATolerance) {
  const AnswerKey exact = given(kObi);
  EXPECT_TRUE(accepts(exact, " a\r\n\n1.0 \n", "a 1.0"));
  for (const char* output : {"A 1.0", "a 1.00", "a", "a 1.0 0", "a1.0"})
    EXPECT_FALSE(accepts(exact, output, "a 1.0")) << output;

  const AnswerKey near = given(kObi, {.tolerance = 0.01});
  for (const char* output : {"a 0.31 1000", "a 3e-1 1010", "a +.29 990"})
    EXPECT_TRUE(accepts(near, output, "a 0.30 1000.0")) << output;
  for (const char* output :
       {"a 0.311 1000", "a 0.3 1011", "a nan 1000", "a 0,3 1000", "a 0.3x 1000", "b 0.3 1000"}) {
    EXPECT_FALSE(accepts(near, output, "a 0.30 1000.0")) << output;
  }
}

TEST(Given, AToleranceLeavesWholeNumbersExact) {
  const AnswerKey key = given(kObi, {.tolerance = 1e-6});
  for (const char* output : {"1000000008", "1000000008.0", "1e+09"})
    EXPECT_FALSE(accepts(key, output, "1000000007")) << output;
  EXPECT_FALSE(accepts(key, "1000000000000000001", "1000000000000000000"));
  for (const char* output : {"2", "2.000", "1.9999999999999998"})
    EXPECT_TRUE(accepts(key, output, "2")) << output;

  const Files flags = package({{"problem.yaml", R"({"validator_flags": "float_tolerance 1e-9"})"}});
  EXPECT_TRUE(accepts(given(flags, {.tolerance = 1e-6}), "1000000008", "1000000007"));
}

TEST(Given, OtherLineBreaksAreAcceptedWithAWord) {
  const AnswerKey key = given({{"1.in", ""}, {"1.sol", "1 2\n3 4\n"}});
  EXPECT_EQ(hints_of(judged_printing(key, "1\n2\n3\n4")), "AC lines");
  EXPECT_EQ(hints_of(judged_printing(key, "1  2 \r\n3 4\n\n")), "AC");
}

TEST(Given, WhatMayBeAnotherRightAnswerIsSentForReview) {
  for (const auto& [answer, output, doubted] :
       std::vector<std::tuple<std::string, std::string, bool>>{
           {"1 4", "4 1", true},
           {"7\n1 2 4", "7\n3 4", true},
           {"2\n1\n4", "2\n2\n3", true},
           {"SIM\n1 2", "SIM\n3 4", true},
           {"SIM\nA 1", "SIM\nB 2", true},
           {"NO\n5\nNO\n7", "NO\n5\nNO\n8", false},
           {"1 4", "1 3", false},
           {"7\n1 2 4", "8\n1 2 4", false},
           {"7\n1 2 4", "7", false},
           {"7\n8\n9", "7\n8\n0", false},
           {"SIM\nNAO", "SIM\nSIM", false}}) {
    const AnswerKey key = given({{"1.in", ""}, {"1.sol", answer}});
    const Judgement judgement = judged_printing(key, output);
    EXPECT_EQ(judgement.needs_review(), doubted) << output;
    EXPECT_EQ(judgement.score.value().points, doubted ? std::nullopt : std::optional(0.0));
    EXPECT_EQ(summarise(key, judgement, {"…", "…"}).advice.at(0).en.starts_with("The problem may"),
              doubted);
  }
}

TEST(Given, APlainFailureSettlesOneThatMightBeRight) {
  const AnswerKey key = given({{"1.in", "1"}, {"1.sol", "1 4"}, {"2.in", "22"}, {"2.sol", "1 5"}});
  const Judgement judgement = judged_printing(key, "4 1");
  EXPECT_EQ(hints_of(judgement), "WA");
  EXPECT_EQ(judgement.tests.back().name, "2");
  EXPECT_EQ(judgement.score.value().points, 0);
}

TEST(Given, PointsThatHangOnADoubtSayWhichTestHasIt) {
  const AnswerKey key =
      given({{"1/1.in", "1"}, {"1/1.sol", "1 5"}, {"2/1.in", "22"}, {"2/1.sol", "1 4"}},
            {.points = "40,60"});
  const Judgement judgement = judged_printing(key, "4 1");
  EXPECT_EQ(judgement.score.value().points, std::nullopt);
  EXPECT_THAT(judgement.causes.at(0).words.en, testing::HasSubstr("on test 2/1"));
}

TEST(Given, AFileOutsideIsBlamedOnlyForWhatItCanCause) {
  using Seen = Sign::Kind;
  const AnswerKey key = given({{"1.in", "1"}, {"1.sol", "1"}, {"2.in", "22"}, {"2.sol", "1"}});
  const Sign tried{Seen::kOpenedFile, "/home/ana/in.txt"};
  for (const auto& [outcome, blamed] : std::vector<std::pair<Outcome, bool>>{
           {{.ending = Ending::kSignal, .code = 8, .signs = {tried}}, false},
           {{.ending = Ending::kCpuLimit, .signs = {tried, {Seen::kInputUnread}}}, true}}) {
    FakeRunner runner([given = outcome](const std::string&, const Program&) { return given; });
    const Judgement judgement =
        judge(key, submission("a.c"), runner, {.keep_going = true}).result();
    EXPECT_EQ(judgement.needs_review(), blamed);
    EXPECT_EQ(judgement.has(rule::kHintReadsFile), blamed);
    EXPECT_EQ(judgement.tests.size() + judgement.later_tests.size(), 1U);
  }
}

TEST(Given, AFileThatMayBeATestIsNeverPassedOver) {
  for (const std::string name :
       {"soma_in_2.txt", "soma.in2", "2.in (1)", "inA", "2.in.gz", "2.inp", "teste2.txt"})
    EXPECT_THROW(given({{"1.in", ""}, {"1.sol", ""}, {name, ""}}), UsageError) << name;
  EXPECT_EQ(given({{"1.in", ""}, {"1.sol", ""}, {"f1.pdf", ""}, {"sol2.cpp", ""}, {"LEIAME", ""}})
                .suite.size(),
            1U);
}

TEST(Given, APackageSetsTheLimitsAndTheComparison) {
  EXPECT_TRUE(accepts(given(package({})), "YES 1.0", "Yes 1.0"));
  EXPECT_EQ(given(package({{".timelimit", "2.5\n"}})).allowance.seconds, 2.5);
  EXPECT_EQ(
      given(package({{"domjudge-problem.ini", "name = a\r\ntimelimit='3'\r\nspecial_run=''"}}))
          .allowance.seconds,
      3);

  const AnswerKey legacy = given(package({{"problem.yaml", R"({"limits": {"memory": "512"},
      "validator_flags": "case_sensitive float_absolute_tolerance 0.1"})"}}));
  EXPECT_EQ(legacy.allowance.memory, 512 * kMegabyte);
  EXPECT_TRUE(accepts(legacy, "Yes 1.05", "Yes 1.0"));
  EXPECT_FALSE(accepts(legacy, "YES 1.0", "Yes 1.0"));
  EXPECT_FALSE(accepts(legacy, "101", "100"));

  const AnswerKey later = given(package(
      {{"problem.yaml", R"({"type": ["pass-fail"], "limits": {"time_limit": 4}})"},
       {"data/secret/test_group.yaml", R"({"output_validator_args": ["float_tolerance", 0.1]})"}}));
  EXPECT_EQ(later.allowance.seconds, 4);
  EXPECT_TRUE(accepts(later, "101", "100"));
}

TEST(Given, LimitsThatNobodyStatesAreGenerousAndOwnedUpTo) {
  const auto advice = [](const AnswerKey& key) {
    return summarise(key, judged_printing(key, "2"), {"…", "…"}).advice.back().en;
  };
  Files files{{"1.in", ""}, {"1.sol", "2"}};
  EXPECT_EQ(given(files).allowance.memory, 1024 * kMegabyte);
  EXPECT_THAT(advice(given(files)), HasSubstr("5 s and 1024 MB were assumed"));
  EXPECT_THAT(advice(given(files, {.seconds = 1})), HasSubstr("so 1024 MB was assumed"));

  files.emplace_back("problem.yaml", R"({"limits": {"memory": 64}})");
  EXPECT_EQ(given(files).allowance.memory, 64 * kMegabyte);
  EXPECT_EQ(given(files, {.memory = kMegabyte}).allowance.memory, kMegabyte);
  EXPECT_THAT(advice(given(files)), HasSubstr("so 5 s was assumed"));
  EXPECT_THAT(advice(given(files, {.seconds = 1})), testing::Not(HasSubstr("assumed")));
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
           {"problem.yaml", R"({"type": "submit-answer"})", "output-only"},
           {"domjudge-problem.ini", "special_compare = 'mine'", "its own checker"},
           {"data/sample/1.interaction", "", "is interactive"},
           {"data/secret/1.yaml", R"({"args": ["-x"]})", "args"},
           {"include/cpp/main.cpp", "", "a grader"}}) {
    EXPECT_THAT(refusal(package({{path, text}})),
                testing::AllOf(testing::StartsWith(quote(path)), HasSubstr(words)));
  }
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
                .suite[0]
                .make()
                .input,
            "7");
}

}  // namespace
}  // namespace gabarito::test
