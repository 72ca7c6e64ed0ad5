// Other systems' packages, from a list of files. Each test's input is its answer.
#include "judge/given_files.h"
#include "library/text/search.h"
#include "problem/formats/latex.h"

namespace gabarito::test {
namespace {

using testing::HasSubstr;

Files with_tests(Files files, std::string_view input, std::string_view answer, const Words& names) {
  for (const std::string& name : names) {
    for (const std::string_view path : {input, answer})
      files.emplace_back(replaced(path, "*", name), name);
  }
  return files;
}

Files cms(const std::string& task, Files files = {}) {
  files.emplace_back("task.yaml", R"({"infile": null, "outfile": null)" + task + "}");
  return with_tests(files, "input/input*.txt", "output/output*.txt", {"0", "1", "2", "3"});
}

Files moj(const Files& files) {
  return with_tests(files, "tests/input/*", "tests/output/*",
                    {"sample1", "g1_1", "g1_2", "g2_1_1"});
}

// Of a program that fails those tests. A checker gives it half for each, by CMS's protocol.
std::optional<double> points_failing(const Files& files, std::string_view failed) {
  FakeRunner runner([&](const std::string& input, const Program& program) {
    if (program.purpose != Purpose::kPart) return printing(is_one_of(input, failed) ? "no" : input);
    return printing(runner.job.files["output"] == "no\n" ? "0.5" : "1.0");
  });
  Cache cache;
  const AnswerKey key = answer_key_of(package_of(files), runner, cache).result();
  return judge(key, submission("a.c"), runner, {.keep_going = true}).result().score.value().points;
}

TEST(Formats, CmsTakesItsSubtasksFromGenOrElseSumsItsTests) {
  const Files subtasks =
      cms("", {{"gen/GEN", "# about\n#ST: 20\n#COPY: x\n\n# ST: 80\n1 # a\n2\n3\n"}});
  EXPECT_EQ(groups_of(given(subtasks)), "1(0) 2(1 2 3) ");
  EXPECT_EQ(points_failing(subtasks, "2"), 20);
  EXPECT_EQ(points_failing(cms(""), "2"), 75);
  EXPECT_EQ(points_failing(cms(R"(, "n_input": "4")", {{"gen/GEN", "a\nb\nc\nd\n"}}), "0 3"), 50);
  const Files stated = cms(R"(, "n_input": "4", "score_type": "GroupMin",
                                "score_type_parameters": [["10", "00[01]"], ["30", "\\d*"]])");
  EXPECT_EQ(groups_of(given(stated)), "1(0 1) 2(0 1 2 3) ");
  EXPECT_EQ(points_failing(stated, "3"), 25);
}

TEST(Formats, ACmsCheckerGivesPartOfThePoints) {
  Files files = cms("", {{"check/checker.cpp", ""}});
  EXPECT_EQ(points_failing(files, "1"), 87.5);
  files.emplace_back("gen/GEN", "#ST: 20\n0\n#ST: 80\n1\n2\n3\n");
  EXPECT_EQ(points_failing(files, "1 3"), 60);
}

TEST(Formats, CmsGivesLimitsAndNamesFilesUnlessTheyAreEmpty) {
  const AnswerKey key =
      given(cms(R"(, "time_limit": "0.5", "memory_limit": "64", "title": "A b")"));
  EXPECT_EQ(key.allowance.seconds, 0.5);
  EXPECT_EQ(key.allowance.memory, 64 * kMegabyte);
  EXPECT_EQ(key.title.pt, "A b");
  EXPECT_FALSE(key.files.any());
  EXPECT_EQ(package_of({{"task.yaml", "{}"}}).files.output, "output.txt");
  EXPECT_THAT(refusal({{"task.yaml", R"({"infile": "../x"})"}}), HasSubstr("a plain name"));
}

TEST(Formats, WhatCannotBeJudgedIsRefusedByName) {
  for (const auto& [files, words] : std::vector<std::pair<Files, std::string>>{
           {cms(R"(, "output_only": "True")"), "output-only"},
           {cms("", {{"check/manager.cpp", ""}}), "interactive"},
           {cms("", {{"sol/grader.cpp", ""}}), "a grader"},
           {cms(R"(, "n_input": "3")"), "counts only 3"},
           {cms(R"(, "n_input": "5")"), "\"input/input4.txt\": the package needs this file"},
           {moj({{"tests/score", "g1_* - 100 pontos"}}), "no line of it takes the test"},
           {moj({{"sols/good/a.c", ""}, {"scripts/arbitro.py", ""}}), "interactive"},
           {moj({{"sols/good/a.c", ""}, {"scripts/c/compile.sh", ""}}), "a grader"},
           {{{"problem.xml", R"({"<assets": [{"<interactor": [{}]}]})"}}, "interactive"},
           {{{"1.in", ""}, {"checker.py", ""}, {"checker.c", ""}}, "keep one"},
           {{{"generator.py", ""}}, "lacks a solution"}}) {
    EXPECT_THAT(refusal(files), HasSubstr(words));
  }
}

TEST(Formats, MojGroupsByGlobAndScalesItsPoints) {
  const Files files =
      moj({{"tests/score", "# a - 1\nsample* - 0 pontos\ng1_* - 10 pontos\nx*, g2_* - 30 pontos\n"},
           {"conf", "MEMLIMITMB=64\nTLOVERRIDE[default]=2 # s\nTLOVERRIDE[py3]=3\n"}});
  EXPECT_EQ(points_failing(files, "g1_2"), 75);
  const Allowance limits = given(files).allowance;
  EXPECT_EQ(limits.memory, 64 * kMegabyte);
  EXPECT_EQ(limits.seconds_for(*language_of(".c")), 2);
  EXPECT_EQ(limits.seconds_for(*language_of(".py")), 3);
}

TEST(Formats, BocaHasALimitForEachLanguageAndAllOfItsRepetitions) {
  const auto limits_with = [](const std::string& script) {
    return given(with_tests({{"a/description/problem.info", "fullname=\"A\"\n"},
                             {"a/limits/java", "echo 7\necho 1\necho 512\necho 9"},
                             {"a/limits/cc", script}},
                            "a/input/*", "a/output/*", {"x"}))
        .allowance;
  };
  const Allowance limits =
      limits_with("#!/bin/bash\n# seconds\necho 4\necho 10\necho 256\necho 1024\nexit 0\n");
  EXPECT_EQ(limits.seconds_for(*language_of(".cpp")), 0.4);
  EXPECT_EQ(limits.seconds_for(*language_of(".java")), 7);
  EXPECT_EQ(limits.memory, 256 * kMegabyte);
  EXPECT_FALSE(limits_with("echo $((4))\n").seconds_by_language.contains(language_of(".cpp")));
}

TEST(Formats, PolygonFollowsEachGroupsPolicyAndWhatItDependsOn) {
  const Files files = with_tests({{"problem.xml", R"({"<judging": [{"<testset": [{"name": "tests",
      "<time-limit": [{"": "1500"}], "<input-path-pattern": [{"": "tests/%02d"}], "<answer-path-pattern": [{"": "tests/%02d.a"}],
      "<tests": [{"<test": [{"group": "a", "points": "10"}, {"group": "a", "points": "10"},
                            {"group": "b", "points": "10"}, {"group": "b", "points": "20"}]}],
      "<groups": [{"<group": [{"name": "a", "points-policy": "complete-group"},
                              {"name": "b", "points-policy": "each-test", "<dependencies": [{"<dependency": [{"group": "a"}]}]}]}]}]}]})"}},
                                 "tests/*", "tests/*.a", {"01", "02", "03", "04"});
  EXPECT_EQ(given(files).allowance.seconds, 1.5);
  EXPECT_EQ(points_failing(files, "03"), 80);
  EXPECT_EQ(points_failing(files, "02"), 0);
}

TEST(Formats, APartBringsTheFilesThatItNames) {
  const Package package = package_of({{"p/checker.cpp", "#include \"lib/a.h\""},
                                      {"p/lib/a.h", "#include \"b.hpp\""},
                                      {"p/b.hpp", ""},
                                      {"p/c.h", ""},
                                      {"p/wrong/1.py", ""}});
  EXPECT_THAT(package.parts.checker.value().part.program.beside,
              testing::ElementsAre(testing::Key("b.hpp"), testing::Key("lib/a.h")));
  EXPECT_EQ(package.parts.declared.size(), 1U);
}

TEST(Formats, AStatementsLatexBecomesMarkdown) {
  EXPECT_EQ(latex_to_markdown("\\problemname{Só}% x\nA \\emph{b_c} $n\n\\le 5$ --- "
                              "\\odd{d}\\%.\\begin{itemize}\\item e\\end{itemize}"),
            "# Só\n\nA *b\\_c* $n \\le 5$ — d%.\n\n\n-  e\n\n");
  EXPECT_EQ(latex_to_markdown(std::string(100'000, '{') + "\\"), "");
}

TEST(HandMade, GroupsThatAreNamedByWordsGoFromSmallToLarge) {
  const Files files{
      {"large/1.in", "1000"}, {"large/1.out", "1"}, {"small/1.in", "1"}, {"small/1.out", "1"}};
  EXPECT_EQ(groups_of(given(files, {.points = "30,70"})), "small(small/1) large(large/1) ");
}

}  // namespace
}  // namespace gabarito::test
