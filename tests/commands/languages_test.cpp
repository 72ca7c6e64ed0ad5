// Real compilers and runtimes, on a few given tests where a whole suite would add nothing. Most of
// these use dice-any, whose answer is six times the count.
#include "library/text/unicode.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

// The verdict, and the ids of the hints.
std::string hints_of(const Json& report) {
  std::string ids = report["verdict"];
  for (const Json& hint : report["hints"]) ids += " " + hint["id"].get<std::string>();
  return ids;
}

class Languages : public Shell {
 protected:
  Json report(const std::string& name, const std::string& source, const std::string& flags = "") {
    save(name, source);
    return judge("$ROOT/tests/cases/dice-any " + flags + " " + name);
  }

  std::string hints(const std::string& name, const std::string& source,
                    const std::string& flags = "") {
    return hints_of(report(name, source, flags));
  }

  std::string in_c(const std::string& body) {
    return hints(
        "a.c", "#include <stdio.h>\n#include <stdlib.h>\nint main() { int n = 0;\n" + body + "\n}");
  }

  std::string in_java(const std::string& body, const std::string& flags = "") {
    return hints("A.java",
                 "import java.io.*;\nclass A { static int f(int n) { return f(n + 1) + 1; }\n"
                 "public static void main(String[] a) throws Exception {" +
                     body + "}}",
                 flags);
  }

  // Whether a program prints 18 for osu's example, which starts with "1 6".
  std::string example_verdict(const std::string& name, const std::string& source) {
    save(name, source);
    out("mkdir -p example; cp $ROOT/tests/cases/osu/example-1.* example");
    return judge("example --time-limit 1 " + name)["verdict"];
  }

  Json misjudged(const std::string& problem, const std::string& name) {
    return judge("$ROOT/tests/cases/" + problem + " $ROOT/tests/programs/misjudged/" + name);
  }
};

TEST_F(Languages, CompileErrorsComeInTheCompilersWords) {
  for (const std::string name : {"a.c", "a.cpp", "a.py", "a.java", "a.js"}) {
    const Json refused = report(name, "oops oops (\n");
    EXPECT_EQ(refused["verdict"], "CE");
    EXPECT_THAT(refused["compiler"], HasSubstr("oops"));
    EXPECT_THAT(refused["compiler"], Not(HasSubstr(".gabarito")));
  }
  EXPECT_THAT(report("a.c", "int mian() { return 0; }")["compiler"], HasSubstr("main"));
  EXPECT_EQ(hints("a.c", "oops // g++: fatal error: No space left on device"), "CE");
}

TEST_F(Languages, AFileIsJudgedAlone) {
  save("fractions.py", "raise SystemExit(7)");
  save("mine.h", "");
  save("mine.js", "");
  const std::string source = "from fractions import Fraction\nprint(Fraction(6 * int(input())))";
  save("a.py", source);
  EXPECT_THAT(out("PYTHONPATH=$PWD gabarito judge $ROOT/tests/cases/dice-any a.py"),
              HasSubstr("Accepted"));
  EXPECT_EQ(hints("fractions.py", source), "AC");
  EXPECT_EQ(hints("a.c", "#include \"mine.h\"\nint main() {}"), "CE");
  EXPECT_EQ(hints("a.js", "require('./mine.js')"), "RE");
}

TEST_F(Languages, SettingsThatSlowARuntimeAreNotPassedOn) {
  out("mkdir one; echo >one/1.in; echo unset >one/1.sol");
  save("a.py", "import os\nprint(os.getenv('PYTHONUNBUFFERED', 'unset'))");
  save("a.js", "console.log(process.env.NODE_EXTRA_CA_CERTS ?? 'unset')");
  for (const std::string name : {"a.py", "a.js"}) {
    EXPECT_THAT(out("PYTHONUNBUFFERED=1 NODE_EXTRA_CA_CERTS=/dev/null "
                    "gabarito judge one --no-sandbox " +
                    name),
                HasSubstr("Accepted"));
  }
}

TEST_F(Languages, NoStatePassesFromOneTestToTheNext) {
  EXPECT_EQ(hints("A.PY3", R"(import builtins, os, sys, tempfile
marks = ["mark", os.path.join(tempfile.gettempdir(), "other"), __file__ + "~"]
assert not any(map(os.path.exists, marks)) and not hasattr(builtins, "mark")
assert sys.getrecursionlimit() < 1010 and "MARK" not in os.environ and __name__ == "__main__"
for mark in marks: open(mark, "w").close()
builtins.mark = os.environ["MARK"] = "1"
sys.setrecursionlimit(5000)
print(6 * int(input()))
os.chdir("/")
sys.stdin.close()
)"),
            "AC");
}

TEST_F(Languages, PythonEndsAsItDoesByItself) {
  for (const std::string source :
       {"import threading, time\nthreading.stack_size(1 << 27)\ndef f():\n  time.sleep(0.01); "
        "print(18 * int(input()[0]))\n"
        "threading.Thread(target=f).start()",
        "import os\nos.chdir(os.path.dirname(__file__))\nprint(18 * int(input()[0]))",
        "import atexit\natexit.register(print, 18 * int(open(0).readline()[0]))",
        "out = open(1, 'w')\nout.write(str(18 * int(open('/dev/stdin').readline()[0])))",
        "import os\nprint(18 * int(os.read(0, os.fstat(0).st_size).split()[0]))\nexit()",
        "import pickle\nclass A: n = 18\nprint(pickle.loads(pickle.dumps(A())).n * "
        "int(input()[0]))"}) {
    EXPECT_EQ(example_verdict("a.py", source), "AC") << source;
  }
  EXPECT_THAT(
      report("a.py", "1 / 0")["counterexample"]["stderr"],
      testing::StartsWith(
          "Traceback (most recent call last):\n  File \"a.py\", line 1, in <module>\n    1 / 0\n"));
}

TEST_F(Languages, TheFirstFailureDoesNotDependOnTheCores) {
  save("a.py", "n = int(input())\nprint(6 * n if n % 13 else 0)");
  const Json alone = judge("dice-any a.py --shrink-time 0 --threads 1");
  const Json wide = judge("dice-any a.py --shrink-time 0 --threads 5");
  EXPECT_EQ(alone["tests"].size(), wide["tests"].size());
  EXPECT_EQ(alone["counterexample"], wide["counterexample"]);
  EXPECT_THAT(alone["counterexample"]["input"], testing::StartsWith("13\n"));
}

TEST_F(Languages, JavaScriptReadsInEveryUsualWay) {
  for (const std::string source :
       {"console.log(18 * parseInt(require('fs').readFileSync('/dev/stdin', 'utf8')))",
        "import fs from 'node:fs'; console.log(18 * parseInt(fs.readFileSync(0)))",
        "let s = ''; process.stdin.on('data', d => s += d).on('end', () => console.log(18 * "
        "parseInt(s)))",
        "require('readline').createInterface({input: process.stdin}).once('line', n => "
        "console.log(18 * n[0]))",
        "#!/usr/bin/node\nvar k = [1], p = [0, {v: [[]]}], i = 0; scanf('%d', 'p[k[0]].v[i][12]'); "
        "printf('%d\\n', 18 * p[1].v[0][12]);",
        "let n, m, line; scanf('%d %d', 'n', 'm'); fgets('line'); printf('%3s', 3 * "
        "line.trim().split(' "
        "').length);",
        "function scanf() { return 18; }\nconst f = n => n && f(n - 1) + 1;\nconsole.log(scanf() * "
        "f(2e5) / 2e5)"}) {
    EXPECT_EQ(example_verdict("A.JS", source), "AC") << source;
  }
}

TEST_F(Languages, ACommentDoesNotEndStrictMode) {
  EXPECT_EQ(example_verdict("a.js", "'use strict'; x = 18; console.log(x); // scanf"), "RE");
}

TEST_F(Languages, OddSettingsAreNotTheProgramsFault) {
  save("A.java",
       "class A { public static void main(String[] a) { System.out.println(6 * new "
       "java.util.Scanner(System.in).nextInt()); } }");
  EXPECT_THAT(
      run("mkdir 'a:b c'; TMPDIR=$PWD/'a:b c' gabarito judge $ROOT/tests/cases/dice-any A.java")
          .out,
      HasSubstr("Accepted"));
  EXPECT_EQ(hints("a.py", "import threading\nthreading.Thread().start()", "--memory 900G"), "WA");
}

TEST_F(Languages, AProgramTooLargeToWriteIsACompileError) {
  save("a.cpp", "int dp[20000][20000] = {-1};\nint main() {}");
  EXPECT_THAT(run("ulimit -f 20000; gabarito judge osu a.cpp").out, HasSubstr("`dp` has 20000"));
}

TEST_F(Languages, AcceptsJavaScriptAsWrittenForObi) {
  EXPECT_EQ(judge("$ROOT/tests/cases/osu $ROOT/tests/programs/osu-obi.js")["verdict"], "AC");
}

TEST_F(Languages, AcceptsJavaWithAnyClassNameAndADeepStack) {
  save("-from windows.java",
       "\xEF\xBB\xBF// solu\xE7\xE3o\n" + contents(in_repository("tests/programs/any-order.java")));
  out("mkdir tall; gabarito gen dice --size 1000 >tall/1.in; echo 6000 >tall/1.ans");
  EXPECT_EQ(judge("tall ./-from*")["verdict"], "AC");
}

TEST_F(Languages, JavaComputesAtFullSpeed) {
  // The interpreter alone would need far more than the time allowed.
  EXPECT_EQ(
      example_verdict("A.java", R"(class A { public static void main(String[] a) throws Exception {
      int n = System.in.read() == '1' && System.in.skip(1) == 1 && System.in.read() == '6' ? 1 << 30 : 0;
      long sum = 0;
      for (int i = 0; i < n; i++) sum += Math.abs(-1);
      System.out.println(18 * sum >> 30); }})"),
      "AC");
}

TEST_F(Languages, JavaIsNotMisjudged) {
  EXPECT_EQ(hints_of(misjudged("shower", "Guarded.java")), "AC online-judge");
  EXPECT_EQ(hints_of(misjudged("shower", "two_mains.java")), "AC main-class");
  EXPECT_THAT(
      out("LC_ALL=C gabarito judge $ROOT/tests/{cases/shower,programs/misjudged/Solu*.java}"),
      HasSubstr("Accepted"));
}

TEST_F(Languages, OthersAreNotMisjudged) {
  const Json no_return = misjudged("dice", "no_return.cpp");
  EXPECT_EQ(hints_of(no_return), "RE missing-return");
  EXPECT_THAT(no_return["hints"][0]["advice"], HasSubstr("line 3"));
  EXPECT_EQ(hints_of(misjudged("dice", "commented_open.c")), "WA");
  EXPECT_EQ(hints_of(misjudged("dice", "local_file.js")), "RE local-file");
  EXPECT_EQ(hints_of(misjudged("dice", "label.py")), "WA");
  EXPECT_EQ(hints_of(misjudged("dice", "latin1.py")), "CE encoding");
  EXPECT_EQ(hints_of(misjudged("dice", "utf16.c")), "WA encoding");
  const std::string cut =
      run("gabarito judge dice $ROOT/tests/programs/misjudged/cut_utf8.py --repair-time 0").out;
  EXPECT_THAT(cut, HasSubstr("éé…"));
  EXPECT_EQ(valid_utf8(cut), cut);
}

constexpr const char* kSolve = R"(scanf("%d", &n); printf("%d\n", 6 * n);)";

TEST_F(Languages, AFileIsBlamedOnlyWhenItIsTheCause) {
  const std::string reopen = "freopen(\"in.txt\", \"r\", stdin);\n";
  EXPECT_EQ(in_c(reopen + kSolve), "WA local-file");
  EXPECT_EQ(in_c(R"(freopen("out.txt", "w", stdout);)" + std::string(kSolve)), "WA local-file");
  EXPECT_EQ(in_c(R"(freopen("log.txt", "w", stderr); puts("0");)"), "WA");
  EXPECT_EQ(in_c(R"(if (fopen("in.txt", "r")) )" + reopen + R"(scanf("%d", &n); puts("0");)"),
            "WA");
  EXPECT_EQ(hints("a.cpp", "#include <fstream>\nint main() { int n; std::ifstream(\"in\") >> n; }"),
            "WA local-file");
  EXPECT_EQ(hints("a.py", "open('/dev/stdin')\nopen('log', 'w')"), "WA");
  EXPECT_EQ(hints("a.js",
                  "const read = require('fs').readFileSync;\ntry { read('in'); } catch (e) { "
                  "console.error(e); read(0); }"),
            "WA");
  EXPECT_EQ(hints("a.py", "open('entrada.txt')"), "RE local-file");
  EXPECT_EQ(hints("a.js", "require('fs').readFile('in', e => { throw e; })"), "RE local-file");
  EXPECT_EQ(
      in_java(R"(try { new FileReader("in"); } catch (Exception e) { e.printStackTrace(); })"),
      "WA local-file");
}

TEST_F(Languages, OnlineJudgeIsMentionedOnlyWhenItMatters) {
  const auto guarded = [](const std::string& line) {
    return "#ifndef ONLINE_JUDGE\n" + line + "\n#endif\n" + kSolve;
  };
  EXPECT_EQ(in_c(guarded(R"(freopen("in.txt", "r", stdin);)")), "AC online-judge");
  EXPECT_EQ(in_c(guarded(R"(fputs("debugging", stderr);)")), "AC");
  EXPECT_EQ(hints("a.py", "import os\nprint(6 * int(input()) * ('ONLINE_JUDGE' in os.environ))"),
            "AC online-judge");
}

TEST_F(Languages, HabitsOfTheClassroomAreNamed) {
  EXPECT_EQ(in_c(kSolve + std::string(R"(system("pause");)")), "AC pause");
  EXPECT_EQ(in_c(R"(printf("Digite N: ");)" + std::string(kSolve)), "WA prompts");
  EXPECT_EQ(in_c(kSolve + std::string("return 1;")), "RE exit-status");
  EXPECT_EQ(
      hints("a.py", "import sys\nprint(6 * int(sys.stdin.read().split()[0]))\ninput('Fim')\n"),
      "RE pause");
}

TEST_F(Languages, EndlessRecursionNamesTheStack) {
  const std::string small = "--memory 64M --time-limit 10";
  EXPECT_EQ(
      hints(
          "a.c",
          "int f(int n) { volatile int x = n; return f(n + 1) + x; }\nint main() { return f(0); }",
          small),
      "MLE stack");
  EXPECT_EQ(hints("a.cpp",
                  "#include <thread>\nint f(int n) { volatile int x = n; return f(n + 1) + x; "
                  "}\nint main() { std::thread(f, 0).join(); }",
                  small),
            "MLE stack");
  const std::string python = "def f(n): return f(n + 1) + 1\nf(0)";
  EXPECT_EQ(hints("a.py", python), "RE recursion-limit");
  EXPECT_EQ(hints("a.py", "import sys\nsys.setrecursionlimit(10**9)\n" + python, small),
            "MLE stack");
  EXPECT_EQ(hints("a.py", "x = []\nwhile True: x.append([0] * 1000)", small), "MLE");
  EXPECT_EQ(hints("a.js", "const f = n => f(n + 1) + 1; f(0);", small), "RE stack");
  EXPECT_EQ(hints("a.py",
                  "import sys, threading\nsys.setrecursionlimit(10**9)\ndef f(): "
                  "f()\nthreading.Thread(target=f).start()",
                  small),
            "MLE stack");
  EXPECT_EQ(in_java("f(0);", small), "RE stack");
}

}  // namespace
}  // namespace gabarito::test
