// What counts as evidence of a cause, and what only looks like it.
#include "causes/diagnosis.h"
#include "causes/report/summary.h"
#include "judge/fake_runner.h"
#include "library/text/unicode.h"
#include "program/excerpt.h"

namespace gabarito::test {
namespace {

using Kind = Sign::Kind;
using testing::HasSubstr;
using testing::Not;

// Of a program that always does this; ANSWER in its output or a sign stands for the right one.
FakeRunner::Behaviour always(const Outcome& outcome) {
  return [outcome](const std::string& input, const Program&) {
    Outcome filled = outcome;
    const auto fill = [&](std::string& text) {
      if (const auto at = text.find("ANSWER"); at != std::string::npos) {
        text.replace(at, 6, std::to_string(six_times_count(input)));
      }
    };
    fill(filled.out);
    for (Sign& sign : filled.signs) fill(sign.detail);
    return filled;
  };
}

Judgement doing(const std::string& file_name, const Outcome& outcome) {
  FakeRunner runner(always(outcome));
  return judged("dice-any", runner,
                submission(file_name, R"(freopen("in.txt"); system("pause");)"));
}

std::string hints(const std::string& file_name, const Outcome& outcome) {
  return hints_of(doing(file_name, outcome));
}

// Of a program with this code that prints this, once its outputs are set beside the answers.
std::string printed(const std::string& code, const std::string& text) {
  FakeRunner runner(always({.out = text}));
  Judgement judgement = judged("dice-any", runner, submission("a.py", code));
  runner.finish(diagnose(key_of("dice-any"), judgement, runner, {.repair_seconds = 0}));
  return hints_of(judgement);
}

std::string dying(const std::string& file_name, const std::string& errors) {
  return hints(file_name, {.code = 1, .err = errors});
}

std::string traceback(const std::string& last_line) {
  return "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n    f()\n" +
         last_line + "\n";
}

std::string report(const Judgement& judgement) {
  std::string text;
  write_summary(key_of("dice-any"), judgement, {}, [&](std::string_view piece) { text += piece; });
  return text;
}

TEST(Evidence, AnExceptionCountsByItsTypeAlone) {
  EXPECT_EQ(dying("a.py", traceback("MemoryError")), "MLE");
  EXPECT_EQ(dying("a.py", traceback("RecursionError: maximum")), "RE recursion-limit");
  EXPECT_EQ(dying("a.py", traceback("FileNotFoundError: [Errno 2]")), "RE local-file");
  EXPECT_EQ(dying("a.py", traceback("ValueError: MemoryError FileNotFoundError")), "RE");
  EXPECT_EQ(dying("a.py", traceback("MemoryErrorOfMine")), "RE");
  EXPECT_EQ(
      dying("a.py", traceback("EOFError") + "\nDuring handling:\n\n" + traceback("MemoryError")),
      "MLE");

  const std::string thread = "Exception in thread \"main\" ";
  const std::string frame = "\n\tat Main.main(Main.java:1)\n";
  EXPECT_EQ(dying("a.java", thread + "java.lang.StackOverflowError" + frame), "RE stack");
  EXPECT_EQ(dying("a.java", thread + "java.lang.Error: java.lang.OutOfMemoryError" + frame), "RE");
  EXPECT_EQ(dying("a.java", thread + "java.lang.Error" + frame +
                                "Caused by: java.lang.OutOfMemoryError: heap" + frame),
            "MLE");

  EXPECT_EQ(dying("a.js", "Error: ENOENT: no such file\n    at f (a.js:1:1)\n"), "RE local-file");
  EXPECT_EQ(dying("a.js", "TypeError: Error: ENOENT\n    at f (a.js:1:1)\n"), "RE");
}

TEST(Evidence, PrintedWordsAreNone) {
  for (const std::string name : {"a.c", "a.cpp", "a.py", "a.java", "a.js"}) {
    EXPECT_EQ(dying(name,
                    "out of memory\nMemoryError\nstd::bad_alloc\nRecursionError\n"
                    "java.io.FileNotFoundException\nError: ENOENT\npause: not found\n"),
              "RE");
  }
}

TEST(Evidence, AFileIsBlamedOnlyIfItTookThePlaceOfAStream) {
  const Sign opened{Kind::kOpenedFile, "in.txt"};
  const Sign unread{Kind::kInputUnread};
  EXPECT_EQ(hints("a.c", {.signs = {opened, unread}}), "WA local-file");
  EXPECT_EQ(hints("a.c", {.signs = {opened}}), "WA");
  EXPECT_EQ(hints("a.c", {.signs = {unread}}), "WA");
  EXPECT_EQ(hints("a.c", {.signs = {opened, {Kind::kOpenedFile, "/dev/stdin"}, unread}}), "WA");
  EXPECT_EQ(hints("a.c", {.signs = {{Kind::kWroteFile, "ANSWER\n"}}}), "WA local-file");
  EXPECT_EQ(hints("a.c", {.signs = {{Kind::kWroteFile, "n = ANSWER\n"}}}), "WA");
  EXPECT_EQ(hints("a.c", {.out = "0", .signs = {{Kind::kWroteFile, "ANSWER"}}}), "WA");
}

TEST(Evidence, WordsAroundTheAnswerNeedTheWholeAnswer) {
  for (const std::string text :
       {"Total: ANSWER", "N?ANSWER", "ANSWER pontos.", "Digite...ANSWER"}) {
    EXPECT_EQ(printed("print(f'" + replaced(text, "ANSWER", "{n}") + "')", text), "WA prompts");
  }
  // The first example's answer is 12.
  for (const std::string text :
       {"total ANSWER0", "total 1ANSWER", "x -ANSWER", "x 0.ANSWER", "x ANSWER 0", "total 12"}) {
    EXPECT_EQ(printed("print(n)", text), "WA") << text;
  }
}

TEST(Evidence, DecimalPlacesAreBlamedOnlyForTheRightValue) {
  for (const std::string text : {"ANSWER.0\n", "ANSWER.00", "ANSWER.01"})
    EXPECT_EQ(printed("print(n)", text), "WA decimals") << text;
  for (const std::string text : {"ANSWER0", "ANSWER0.0"})
    EXPECT_EQ(printed("print(n)", text), "WA constant-factor") << text;
  EXPECT_EQ(printed("print(n)", "ANSWER.7"), "WA");
}

TEST(Evidence, TheExitStatusIsBlamedOnlyIfNothingElseWentWrong) {
  EXPECT_EQ(hints("a.c", {.code = 1, .out = "ANSWER\n"}), "RE exit-status");
  EXPECT_EQ(hints("a.py", {.code = 1, .out = "ANSWER\n", .err = traceback("KeyError: 1")}), "RE");
  EXPECT_EQ(hints("a.py", {.code = 1, .out = "ANSWER\n", .err = traceback("EOFError")}),
            "RE pause");
}

TEST(Evidence, AMissingReturnIsNamedOnlyIfItIsReached) {
  for (const bool reached : {true, false}) {
    FakeRunner runner([&](const std::string&, const Program& program) {
      return program.purpose == Purpose::kReturnCheck && reached
                 ? Outcome{.ending = Ending::kSignal,
                           .code = 4,
                           .signs = {{Kind::kMissingReturn, "3"}}}
                 : Outcome{.ending = Ending::kMemoryLimit};
    });
    runner.warnings = "[-Wreturn-type]";
    EXPECT_EQ(hints_of(judged("dice-any", runner)), reached ? "RE missing-return" : "MLE");
  }
}

TEST(Report, OfAnAcceptedProgramFitsADozenLines) {
  EXPECT_LE(std::ranges::count(report(doing("a.c", {.out = "ANSWER"})), '\n'), 12);
}

TEST(Report, LeadsWithTheCauseAndShowsThePlanOnlyForAWrongNumber) {
  const std::string wrong = report(doing("a.c", {.out = "0"}));
  EXPECT_THAT(wrong, testing::StartsWith("Wrong answer on test 1"));
  EXPECT_THAT(wrong, HasSubstr("(N = 1):"));
  EXPECT_THAT(wrong, HasSubstr("Best plan"));
  const std::string crash = report(doing("a.c", {.code = 3, .out = "ANSWER"}));
  EXPECT_LT(crash.find("return 0"), crash.find("Smallest failing input"));
  EXPECT_THAT(crash, Not(HasSubstr("Best plan")));
}

TEST(Report, KeepsTheLastLineOfALongTraceback) {
  std::string frames;
  for (int i = 0; i < 500; ++i) frames += formatted("  File \"a.py\", line {}, in f\n", i);
  const Judgement judgement = doing("a.py", {.code = 1, .err = traceback(frames + "KeyError: 7")});
  EXPECT_THAT(report(judgement), HasSubstr("KeyError: 7"));
  EXPECT_THAT(summary_json(key_of("dice-any"), judgement, Language::kEnglish),
              HasSubstr("KeyError: 7"));
}

TEST(Report, CutsBetweenCharactersAndDisarmsControls) {
  for (std::string text; text.size() < 4; text += 'x') {
    std::string wide = text;
    for (int i = 0; i < 100; ++i) wide += "\U0001F3B2";
    for (const std::string& cut :
         {excerpt(wide, 5), ends_of(wide, 50), std::string(start_of(wide, 50))}) {
      EXPECT_LT(cut.size(), wide.size());
      EXPECT_THAT(valid_utf8(cut), Not(HasSubstr("\uFFFD")));
    }
  }
  EXPECT_EQ(excerpt("\x1B[2J\xC2\x9B\xFF", 5), "<U+001B>[2J<U+009B>\uFFFD\n");
}

}  // namespace
}  // namespace gabarito::test
