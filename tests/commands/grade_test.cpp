#include "support/shell.h"

namespace gabarito::test {
namespace {

class Grade : public Shell {
 protected:
  Grade() {
    out("mkdir -p class t/{1,2,3}; for n in 1 2 3; do echo $n >t/$n/1.in; echo $((2 * n)) "
        ">t/$n/1.sol; done");
  }

  // `body` comes between reading n and printing twice it.
  void hand_in(const std::string& name, const std::string& body) {
    save("class/" + name + ".c",
         "#include <stdio.h>\n#include <time.h>\n#include <unistd.h>\n"
         "int main() { int n; scanf(\"%d\", &n);\n" +
             body + "\nprintf(\"%d\\n\", 2 * n); }\n");
  }

  std::string marks(const std::string& flags) {
    std::string text;
    const Json book = Json::parse(out("gabarito grade t class --format json " + flags));
    for (const Json& row : book["students"]) {
      text += Json{row["student"], row["verdict"], row["points"]}.dump();
    }
    EXPECT_TRUE(std::filesystem::is_empty(path("tmp")));
    return replaced(text, "\"", "");
  }
};

TEST_F(Grade, ABadProgramCostsOnlyItsOwnMark) {
  hand_in("a", "");
  hand_in("close", "while (n == 3 && clock() < CLOCKS_PER_SEC * 0.3);");
  hand_in("floods", "static char block[1 << 16]; while (n == 2) write(1, block, sizeof block);");
  hand_in("forks", "if (n == 1) { for (int i = 0; i < 300 && fork() > 0; ++i); pause(); }");
  hand_in("hangs", "for (volatile int i = n; i > 2;) {}");
  hand_in("z", "oops");
  EXPECT_EQ(
      marks("--time-limit 0.2 --threads 3 --points equal"),
      "[a,AC,100][close,TLE,66.67][floods,OLE,66.67][forks,TLE,66.67][hangs,TLE,66.67][z,CE,0]");
}

TEST_F(Grade, NoMarkIsInventedAndADoubtIsLeftForReview) {
  out("echo 6 0 >t/3/1.sol");
  hand_in("example", "n = 1;");
  hand_in("swaps", R"(if (n == 3) printf("0 ");)");
  EXPECT_EQ(marks(""), "[example,WA,null][swaps,WA,null]");
  EXPECT_EQ(marks("--points 0,30,70"), "[example,WA,0][swaps,WA,null]");
  EXPECT_THAT(out("gabarito grade t class"),
              testing::ContainsRegex(R"(WA +\? \(passed 1\).*WA +review .*1024 MB.*--points)"));
  const Result csv = run("gabarito grade t class --format csv");
  EXPECT_THAT(csv.out, testing::ContainsRegex(";WA;;.*;passed;failed;failed\r\n.*;WA;review;"));
  EXPECT_THAT(csv.err, HasSubstr("were assumed"));
}

TEST_F(Grade, AMissingToolLeavesTheOtherMarks) {
  hand_in("a", "");
  save("class/b.js", "");
  out("mkdir tools; printf '#!/bin/sh\\nexit 1' >tools/node; chmod +x tools/node");
  const Result result = run("PATH=$PWD/tools:$PATH gabarito grade t class --format json");
  EXPECT_EQ(result.status, 3);
  const Json rows = Json::parse(result.out)["students"];
  EXPECT_EQ(rows[0]["points"], 100);
  EXPECT_TRUE(rows[1]["verdict"].is_null() && rows[1]["points"].is_null());
  EXPECT_THAT(rows[1]["cause"], HasSubstr("no verdict: node"));
}

TEST_F(Grade, NoNameBecomesAFormulaOrMarkup) {
  hand_in("=1+1;\"é\"", "n %= 3;");
  hand_in("<b>\x1B", R"(puts("<script>");)");
  save("class/@<i>.txt", "");
  const std::string csv = out("gabarito grade t class --format csv --lang pt --points equal");
  EXPECT_THAT(csv,
              testing::StartsWith("\uFEFFAluno;Arquivo;Veredito;Pontos;Linha;Causa;Subtarefa 1;"));
  EXPECT_THAT(csv, HasSubstr("\r\n\"'=1+1;\"\"é\"\"\";\"'=1+1;\"\"é\"\".c\";WA;66,67;"));
  EXPECT_THAT(csv, HasSubstr(";33,33;33,33;0\r\n;'@<i>.txt;ignorado;"));
  const std::string html = out("gabarito grade t class --format html");
  EXPECT_THAT(html, HasSubstr("&lt;script&gt;"));
  EXPECT_THAT(html, Not(testing::ContainsRegex("<script|<b>|@<i>|\x1B")));
  EXPECT_THAT(out("gabarito grade t class"), HasSubstr("\n<b><U+001B>  "));
}

TEST_F(Grade, ACharacterThatActsIsShownAsText) {
  out(R"(echo 'print(' >class/a$'\u202E\u009B'z.py)");
  const std::string reversal = out(R"(printf '\u202E')");
  const auto is_inert = Not(testing::AnyOf(HasSubstr(reversal), HasSubstr("\u009B")));
  for (const std::string format : {"text", "csv", "html"}) {
    const std::string marks = out("gabarito grade t class --format " + format);
    EXPECT_THAT(marks, testing::ContainsRegex("a(<|&lt;)U\\+202E.*U\\+009B")) << format;
    EXPECT_THAT(marks, is_inert) << format;
  }
  const std::string json = out("gabarito grade t class --format json");
  EXPECT_THAT(json, HasSubstr(R"("student": "a\u202e\u009bz")"));
  EXPECT_THAT(json, is_inert);
}

TEST_F(Grade, ThePageGroupsTheClassByMistake) {
  for (const std::string name : {"ana", "bia"}) hand_in(name, "n *= 3;");
  const std::string html = out("gabarito grade dice class --format html");
  EXPECT_THAT(
      html, testing::ContainsRegex("<strong>2</strong>.*>ana</a>, <a href=\"#report-2\">bia</a>"));
  EXPECT_THAT(html, testing::ContainsRegex("<article id=\"report-2\">.*Smallest failing input"));
}

TEST_F(Grade, TheCauseIsTheFirstFindingAndNeverAHintAboutTheFile) {
  hand_in("a", "int v[2];\nv[n - 1] = n; n = *(volatile int*)(n == 3 ? 0 : v + n - 1);");
  hand_in("b", "n += 1;");
  out("iconv -t UTF-16 class/b.c >b.c; mv b.c class");
  const Json rows = Json::parse(out("gabarito grade t class --format json"))["students"];
  EXPECT_EQ(rows[0]["line"], 6);
  EXPECT_THAT(rows[0]["cause"], HasSubstr("writes `v[2]`"));
  EXPECT_EQ(rows[1]["cause"], R"(Wrong answer on test 1/1. Expected "2", got "4".)");
  EXPECT_THAT(out("rm class/a.c; gabarito grade t class --repair-time 600"),
              testing::ContainsRegex("WA +0 +5  .*given tests"));
}

TEST_F(Grade, AMisreadingIsNotTheCauseOfACrash) {
  hand_in("a", "if (n == 2) return 1; n *= 3;");
  const Json row = Json::parse(out("gabarito grade dice class --format json"))["students"][0];
  EXPECT_EQ(row["verdict"], "RE");
  EXPECT_THAT(row["cause"], testing::StartsWith("Runtime error on test"));
}

TEST_F(Grade, AStudentsReportOffersNoFlag) {
  out("seq 3 99 >t/3/1.in");
  hand_in("a", "n %= 3;");
  const std::string html = out("gabarito grade t class --format html --lang pt --points equal");
  EXPECT_THAT(html, HasSubstr("Subtarefa 1: 33,33 de 33,33."));
  EXPECT_THAT(html, HasSubstr("22\n    …"));
  EXPECT_THAT(html, Not(HasSubstr("--save")));
}

TEST_F(Grade, CtrlCLeavesNothingBehind) {
  for (const std::string name : {"a", "b"}) hand_in(name, "sleep(60);");
  EXPECT_EQ(run(R"(env --default-signal=INT gabarito grade t class --time-limit 30 & judge=$!
      until pgrep -f "^$TMPDIR/.*/program" >/dev/null || ! kill -0 $judge; do sleep 0.1; done
      kill -INT $judge; wait $judge; echo $?; pgrep -f "$TMPDIR/"; ls -A tmp)")
                .out,
            "130\n");
}

}  // namespace
}  // namespace gabarito::test
