#include <cmath>

#include "causes/rules/hot_spot.h"
#include "judge/diagnosed.h"
#include "program/syntax/places.h"

namespace gabarito::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// Of a right program whose time depends on the number of dice.
Growth growth_with(const std::function<double(double)>& seconds) {
  Diagnosed program("a.c", "", [&](const std::string& input, const Program&) {
    Outcome outcome = right_answer("dice", input);
    outcome.seconds = 0.001 + seconds(std::stoi(input));
    if (outcome.seconds > 0.6) outcome.ending = Ending::kCpuLimit;
    return outcome;
  });
  return measure_growth(program.evidence).result();
}

TEST(Growth, SaysWhatTheTimingsShow) {
  EXPECT_EQ(growth_with([](double n) { return n * n / 1e6; }).words.en,
            "Start-up aside, twice the input takes about 4 times as long: 59 ms with N = 240, and "
            "231 ms with N = 480.");
  EXPECT_THAT(growth_with([](double n) { return std::pow(3, n) / 1e7; }).words.en,
              HasSubstr("one more in the size takes about 3 times as long"));
  EXPECT_EQ(growth_with([](double n) { return n / 1e3; }).kind, Growth::Kind::kLinear);
}

TEST(Growth, TellsALoopThatDoesNotEndFromASlowMethod) {
  EXPECT_EQ(growth_with([](double n) { return n < 5 ? 0 : 9; }).words.en,
            "The program does not end in time even on this small input (N = 5).");
  EXPECT_EQ(growth_with([](double n) { return std::pow(24, n) / 1e6; }).kind,
            Growth::Kind::kExponential);
  EXPECT_EQ(growth_with([](double n) { return n < 500 ? 0 : 9; }).kind, Growth::Kind::kUnknown);
}

// The shares are those of the statements on some lines.
int hot_line(const std::string& source, const std::map<int, double>& fractions,
             Growth::Kind growth) {
  Diagnosed program("a.c", source, [](auto&&...) { return printing(0); });
  std::vector<Share> shares;
  shares.reserve(fractions.size());
  for (const auto& [line, fraction] : fractions)
    shares.push_back({on_line(program.evidence.syntax, line, Role::kAction).front(), fraction});
  const auto spot = hot_spot(program.evidence, shares, growth);
  return spot ? spot->node->line : 0;
}

TEST(HotSpot, IsTheLoopThatMakesTheProgramSlow) {
  const std::string source = R"(void g() {
  work();
}
int main() {
  while (i < n) {
    step();
    for (j = 0; j < m; j++) {
      for (k = 0; k < 6; k++)
        g();
    }
  }
  print();
})";
  const std::map<int, double> shares{{2, 0.9}, {6, 0.02}, {9, 0.08}};
  EXPECT_EQ(hot_line(source, shares, Growth::Kind::kPolynomial), 7);
  EXPECT_EQ(hot_line(source, shares, Growth::Kind::kExponential), 5);
  EXPECT_EQ(hot_line(source, shares, Growth::Kind::kStuck), 5);
  EXPECT_EQ(hot_line(source, {{6, 0.5}, {12, 0.5}}, Growth::Kind::kPolynomial), 0);
  EXPECT_EQ(hot_line("void f() {\n  for (i = 0; i < n; i++)\n    f();\n}", {{3, 1}},
                     Growth::Kind::kExponential),
            1);
}

std::string limits(const std::string& file, const std::string& source, const Outcome& outcome) {
  return told(find_limits(Diagnosed(file, source, [&](auto&&...) { return outcome; }).evidence));
}

TEST(Limits, MemoryIsBlamedOnTheDeclarationOrTheAllocation) {
  const Outcome full{.ending = Ending::kMemoryLimit};
  EXPECT_THAT(
      limits("a.cpp", "const int N = 1e4;\nint b[N][5000];\nint c[N][6000];", full),
      StartsWith("3: `c` has 10000 × 6000 elements, which take at least 228 MB. With the other"));
  EXPECT_EQ(
      limits("a.cpp", "int N = 1e6;\nvoid f(int t[100000][100000]) { N = 1; int a[N][N]; }", full),
      "");
  EXPECT_THAT(
      limits("A.java", "class A {\n int[][] t = new int[n][m]; }",
             {.code = 1,
              .err = "Exception in thread \"main\" java.lang.OutOfMemoryError: Java heap space\n"
                     "\tat A.main(A.java:2)\n"}),
      StartsWith("2: The memory runs out while line 2"));
}

TEST(Limits, WaitingAndPrintingHaveTheirLines) {
  EXPECT_THAT(limits("a.py", "import time\ntime.sleep(99)", {.ending = Ending::kWallLimit}),
              StartsWith("2: The program uses almost no CPU"));
  EXPECT_THAT(limits("a.cpp", "int main() {\n  for (;;)\n    cout << 1 << endl;\n}",
                     {.ending = Ending::kOutputLimit}),
              StartsWith("3: Line 3 prints far more"));
}

// Of a program that makes this of the number of dice and the answer.
std::string pattern(const std::function<std::int64_t(int, std::int64_t)>& output) {
  Diagnosed program("a.c", "", [&](const std::string& input, const Program&) {
    return printing(output(std::stoi(input), named("dice").answer(input)));
  });
  const Causes found = find_pattern(program.evidence, take_sample(program.evidence).result());
  return found.empty() ? "" : found.front().words.en;
}

TEST(Pattern, SaysWhatAllTheFailuresShare) {
  EXPECT_THAT(pattern([](int, auto answer) { return answer + 1; }),
              HasSubstr("too high by exactly 1."));
  EXPECT_THAT(pattern([](int, auto) { return 0; }), HasSubstr("it prints `0`."));
  EXPECT_THAT(
      pattern([](int n, auto answer) { return answer - n + 1; }),
      testing::ContainsRegex(
          "fails on [0-9]+ of [0-9]+ inputs.* too low. It is right on all [0-9]+ that have N = 1"));
}

TEST(Pattern, SaysNothingOfMixedOrFewFailures) {
  EXPECT_EQ(pattern([](int n, auto answer) { return answer + (n == 3 ? 1 : -1); }), "");
  EXPECT_EQ(pattern([](int n, auto answer) { return answer - int(n == 1000); }), "");
}

}  // namespace
}  // namespace gabarito::test
