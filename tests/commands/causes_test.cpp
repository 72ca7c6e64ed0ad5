// The cause of a failure, on problems that the judge does not know.
#include <algorithm>

#include "support/examples.h"
#include "support/sample.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

class UnknownProblem : public Shell {
 protected:
  // Writes the tests and the right program of an example to p/, and gives the rest.
  std::string set_up(const std::string& text) const {
    out("rm -rf p; mkdir p");
    std::string source;
    std::string right;
    for (int tests = 0; const std::string_view line : split(text, "\n")) {
      const std::string rest =
          replaced(line.substr(std::min<std::size_t>(2, line.size())), "|", "\n");
      if (line.starts_with("? ")) {
        save(formatted("p/{}.in", ++tests), rest.substr(0, rest.find(" => ")) + "\n");
        save(formatted("p/{}.out", tests), rest.substr(rest.find(" => ") + 4) + "\n");
      } else {
        (line.starts_with("! ") ? right += rest : source += line) += '\n';
      }
    }
    if (!right.empty()) save("p/solution.py", right);
    return source;
  }

  Json report_on(const std::string& text, const std::string& file = "a.py") const {
    save(file, set_up(text));
    return judge("p --repair-time 60 " + file);
  }
};

class FirstFinding : public UnknownProblem, public testing::WithParamInterface<Example> {};

TEST_P(FirstFinding, IsTheSlipOnItsLine) {
  const auto& [rule, file, arguments, wrong, right] = GetParam();
  const std::string source = set_up(wrong);
  const std::string mended = set_up(right);
  const auto slip = std::ranges::mismatch(source, mended).in1;
  Json report = report_on(wrong, file);
  Json first = report["findings"][0];
  EXPECT_TRUE(first["rule"] == rule || report["hints"][0]["id"] == rule) << first;
  EXPECT_EQ(first["line"], 1 + std::count(source.begin(), slip, '\n')) << first;
  EXPECT_EQ(first["fixed_source"].is_null(),
            rule.starts_with("forced") || mentions(wrong, {"\n! "}));

  save(file, mended);
  EXPECT_EQ(judge("p " + file)["verdict"], "AC");
}

INSTANTIATE_TEST_SUITE_P(Each, FirstFinding,
                         testing::ValuesIn(sample_of(examples_in("causes.txt"), 12)),
                         [](const auto& info) {
                           return replaced(info.param.rule, "-", "_") + "_" +
                                  info.param.file.substr(2);
                         });

TEST_F(UnknownProblem, GradeTellsADifferenceWithNoSearch) {
  out("mkdir class");
  save("class/ana.py", set_up("? 1 => NAO\n? 3 => NAO\ninput()\nprint('NÃO')"));
  const Json ana = Json::parse(out("gabarito grade p class --format json"))["students"][0];
  EXPECT_EQ(ana["line"], 2);
  EXPECT_THAT(ana["cause"], HasSubstr("`NÃO` where the answer has `NAO`"));
}

TEST_F(UnknownProblem, AClassmatesProgramHelpsAndIsNeverQuoted) {
  out("mkdir class");
  save("class/ana.py", set_up("? 3 4 5 => 94\n? 1 1 1 => 6\n? 2 7 9 => 190\n"
                              "a, b, c = map(int, input().split())\nprint(2 * (a * b + c) + a)"));
  save("class/bia.py", "x, y, z = map(int, input().split())\nprint(2 * (x * y + y * z + x * z))\n");
  const std::string page = out("gabarito grade p class --repair-time 20 --show-fix --format html");
  EXPECT_THAT(page.substr(0, page.find("<h3>bia")),
              testing::AllOf(HasSubstr("does not work out the value"), Not(HasSubstr("a * c")),
                             Not(HasSubstr("y * z"))));
}

TEST_F(UnknownProblem, OneTestDoesNotMakeARepairOfIgnoringTheInput) {
  const Json report = report_on("? 2|1 => 5\na = int(input())\nb = int(input())\nprint(a + b)");
  EXPECT_THAT(report["findings"].dump(), Not(HasSubstr("b = 3")));
  for (const Json& finding : report["findings"])
    EXPECT_THAT(finding["advice"], HasSubstr("too few"));
}

TEST_F(UnknownProblem, OneTestDoesNotBlameARightLoop) {
  const Json report = report_on(
      "? 4 => 24\nn = int(input())\nf = n\nfor i in range(1, n + 1):\n    f += n\nprint(f)");
  EXPECT_EQ(report["findings"], Json::array());
  EXPECT_THAT(report["remarks"][0], HasSubstr("too few"));
}

TEST_F(UnknownProblem, NoRepairReadsPastAnArray) {
  const Json report = report_on(R"(? 3|1 2 2 => 2
? 4|5 5 5 1 => 3
? 5|1 7 7 7 7 => 4
? 6|4 4 4 4 4 4 => 6
? 2|1 2 => 1
#include <stdio.h>
#include <stdlib.h>
int main() {
  int n, run = 1, best = 1;
  scanf("%d", &n);
  int* v = calloc(n, sizeof *v);
  for (int i = 0; i < n; i++) scanf("%d", &v[i]);
  for (int i = 1; i < n; i++) {
    if (v[i] == v[i - 1]) run++;
    else {
      if (run > best) best = run;
      run = 1;
    }
  }
  printf("%d", best);
})",
                                "a.c");
  EXPECT_THAT(report["findings"].dump(), Not(HasSubstr("i <= n")));
}

TEST_F(UnknownProblem, AWrongSortIsFoundButTheDoubtComesFirst) {
  const Json report = report_on(R"(? 10 9 8 => 8 9 10
? 5 100 20 3 => 3 5 20 100
? 3 2 1 => 1 2 3
const v = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
console.log(v.sort().join(" "));)",
                                "a.js");
  EXPECT_EQ(report["review"], true);
  EXPECT_EQ(report["findings"][0]["rule"], "sorts-as-text");
  EXPECT_THAT(report["findings"][0]["advice"], testing::StartsWith("If the order"));
}

TEST_F(UnknownProblem, JoinedDigitsAreNotCalledPadding) {
  const Json report = report_on(R"(? 0 => 7 1
? 1 => 7 2
? 5 => 7 6
console.log(7 + " " + Number(require("fs").readFileSync(0, "utf8")) + 1);)",
                                "a.js");
  EXPECT_EQ(report["hints"], Json::array());
  EXPECT_EQ(report["findings"][0]["rule"], "joins-text");
}

TEST_F(UnknownProblem, ASearchThatFindsNothingSaysWhatItTried) {
  const Json report = report_on("? 4 => 24\n? 5 => 120\n? 7 => 5040\nprint(len(input() * 3))");
  EXPECT_EQ(report["findings"], Json::array());
  EXPECT_THAT(report["remarks"][0], HasSubstr("small changes were tried, on 1 of its lines"));
}

TEST_F(UnknownProblem, AMissingLineEndIsNamedAndNoConstantIsBlamed) {
  save("a.py", set_up("? abc => 3\nimport sys\nprint(len(sys.stdin.readline()) - 1)"));
  save("p/1.in", "abc");
  const Json findings = judge("p a.py --repair-time 20")["findings"];
  EXPECT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0]["rule"], "no-line-end");
}

TEST_F(UnknownProblem, ALineEndThatMendsOneAnswerByChanceIsNoCause) {
  save("a.py", set_up("? 7 => 2\n? 12 => 4\nimport sys\nprint(len(sys.stdin.read()))"));
  out("printf 7 >p/1.in; printf 12 >p/2.in");
  EXPECT_THAT(judge("p a.py").dump(), Not(HasSubstr("no-line-end")));
}

TEST_F(UnknownProblem, ReadingIsSlowOnlyIfTheInputIsLargeAndItEnds) {
  const auto rule_for = [&](int lines, const std::string& seconds) {
    save("a.c", set_up("? 1 => 6\n#include <stdio.h>\n#include <time.h>\nint main() {\n"
                       "while (getchar() != EOF || clock() < CLOCKS_PER_SEC * " +
                       seconds + ") getchar();\nputchar('6'); }"));
    out(formatted("seq {} >p/1.in", lines));
    return judge("p a.c --time-limit 0.3")["findings"][0]["rule"];
  };
  EXPECT_EQ(rule_for(50'000, "0.5"), "slow-reading");
  EXPECT_NE(rule_for(50'000, "1000"), "slow-reading");
  EXPECT_EQ(rule_for(3, "1000"), "time-in-loop");
}

TEST_F(UnknownProblem, TheRightProgramsOwnNamesDoNotSpoilTheSearch) {
  save("a.c", set_up("? 1 2 => 3\n? 40 9 => 49\n? 7 300 => 307\n#include <stdio.h>\nint main() {\n"
                     R"(int a, b; scanf("%d %d", &a, &b); printf("%d", a - b); })"));
  save("p/solution.c", R"(#include <stdio.h>
#define SAME(x) (x)
int add(int a, int b) { return SAME(a) + b; }
int main() { int a, b; scanf("%d %d", &a, &b); printf("%d", add(a, b)); })");
  EXPECT_EQ(judge("p a.c --repair-time 20")["findings"][0]["rule"], "wrong-operator");
}

TEST_F(UnknownProblem, AnEmptyInputIsShownAsNothing) {
  save("a.py", set_up("? 1 => 0\nprint(1)"));
  save("p/1.in", "");
  EXPECT_THAT(out("gabarito judge p a.py --repair-time 0 || true"),
              HasSubstr("failing test:\n    (nothing)"));
}

TEST_F(UnknownProblem, ARepairThatARightProgramBeliesIsNotSaidForSure) {
  const Json report = report_on(R"(? 61 17 23 => 17
? 106 64 92 => 64
? 18 71 85 => 18
? 500 209 777 => 209
! print(min(map(int, input().split())))
a, b, c = map(int, input().split())
print(a if a < c and a < b else c))");
  EXPECT_THAT(report.dump(), HasSubstr("tests are too few"));
}

TEST_F(UnknownProblem, ALargeTemplateAndOldLineEndsAreSearched) {
  std::string source = "? 1 2 => 3\n? 4 9 => 13\n? 7 3 => 10\n#include <stdio.h>\n";
  for (int i = 0; i < 700; ++i)
    source += formatted("int unused{0}(int x) {{ return x > {0} ? x - {0} : 2 * x; }}\n", i);
  source +=
      "int add(int a, int b) { return a - b; }\n"
      "int main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", add(a, b)); }";
  save("a.c", replaced(set_up(source), "\n", "\r"));
  EXPECT_EQ(judge("p a.c --repair-time 20")["findings"][0]["line"], 702);
}

}  // namespace
}  // namespace gabarito::test
