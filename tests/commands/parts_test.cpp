// A problem of anyone's, made of its own programs.
#include "support/problem_folder.h"

namespace gabarito::test {
namespace {

using OwnParts = ProblemFolder;
using testing::AllOf;

TEST_F(OwnParts, NewWritesAProblemThatWorksAndReplacesNothing) {
  out("gabarito new trilha --lang pt; test ! -e trilha/statement.md");
  EXPECT_THAT(out("gabarito show trilha"),
              AllOf(HasSubstr("A maior subida"), HasSubstr("1 ≤ N ≤ 10⁵"), HasSubstr("\n    3\n")));
  EXPECT_EQ(judge("trilha trilha/wrong/*")["counterexample"]["input"], "2\n0 0\n");
  EXPECT_THAT(refusal(2, "gabarito new p"), HasSubstr("not an empty folder"));
}

TEST_F(OwnParts, AGeneratorAndASolutionMakeASuiteAndItsTimeLimit) {
  const Json report = judge("p p/solution.py --stress 0.5");
  EXPECT_EQ(report["verdict"], "AC");
  EXPECT_GT(report["tests"].size(), 50U);
  EXPECT_GT(report["stress_cases"], 0);
  EXPECT_EQ(report["limits"]["seconds"], 2);
  EXPECT_THAT(out("gabarito judge p p/solution.py"), HasSubstr("follows from its solution"));
  const std::string name = report["tests"][0]["name"];
  EXPECT_EQ(name, "size-1-seed-1");
  EXPECT_EQ(out("gabarito gen p --size 1 --seed 1 | tee /dev/stderr | gabarito solve p"), "7\n");
}

TEST_F(OwnParts, AFailureShrinksBySizeAndIsCutOnlyWithAValidator) {
  const std::string by_size = judge(
      "--solution p/solution.py --generator p/generator.py five.py")["counterexample"]["input"];
  EXPECT_THAT(by_size, testing::MatchesRegex("6\n([0-9] ){5}[1-9]\n"));
  EXPECT_NE(by_size, "6\n0 0 0 0 0 1\n");
  add_validator();
  EXPECT_EQ(judge("p five.py")["counterexample"]["input"], "6\n0 0 0 0 0 1\n");
}

TEST_F(OwnParts, EachMayBeInAnyLanguage) {
  out("rm p/*.py");
  save("p/generator.js", "const n = +process.argv[3]; console.log(n + '\\n' + '1 '.repeat(n));\n");
  save("p/solution.c",
       "#include \"io.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", n); }\n");
  save("p/io.h", "#include <stdio.h>\n");
  save("p/validator.cpp",
       "#include <cassert>\n#include <cstdio>\nint main() { int n; assert(scanf(\"%d\", &n) == 1); "
       "}\n");
  save("p/checker.java",
       "public class Main { public static void main(String[] a) throws Exception {\n"
       "  System.exit(n(a[1]) == n(a[2]) ? 0 : 1); }\n"
       "  static int n(String p) throws Exception { return new java.util.Scanner(new "
       "java.io.File(p)).nextInt(); } }\n");
  EXPECT_EQ(judge("p five.py --shrink-time 0")["counterexample"]["expected"], "6");
  EXPECT_THAT(refusal(1, "echo x | gabarito validate p"), HasSubstr("not legal"));
}

TEST_F(OwnParts, ACheckerDecidesVerdictsMarksAndRepairs) {
  add_checker();
  EXPECT_EQ(judge("p parity.py")["verdict"], "AC");
  out("mkdir class; cp parity.py five.py class; sed 's/% 2/% 3/' parity.py >three.py");
  const Json report = judge("p three.py --repair-time 100");
  EXPECT_EQ(report["counterexample"]["checker"], "wrong parity\n");
  EXPECT_EQ(report["findings"][0]["line"], 2);
  save("mended.py", report["findings"][0]["fixed_source"]);
  EXPECT_EQ(judge("p mended.py")["verdict"], "AC");

  out("mv p/checker.py .");
  const Json marks = Json::parse(out("gabarito grade p class --checker checker.py --format json"));
  EXPECT_EQ(marks["students"][0]["points"], 0);
  EXPECT_EQ(marks["students"][1]["points"], 100);
}

TEST_F(OwnParts, OneThatFailsIsTheProblemsFault) {
  const auto fault_with = [&](const std::string& name, const std::string& source) {
    out("rm -rf q; cp -r p q; rm -f q/" + name.substr(0, name.find('.')) + ".*");
    save("q/" + name, source);
    std::string words = refusal(3, "gabarito judge q five.py");
    EXPECT_THAT(words, AllOf(HasSubstr("the problem is at fault"), HasSubstr(name)));
    return words;
  };
  EXPECT_THAT(fault_with("generator.py", "1 // 0"), HasSubstr("ZeroDivisionError"));
  EXPECT_THAT(fault_with("generator.py", ""), HasSubstr("gave no input"));
  EXPECT_THAT(fault_with("generator.py", "while True: print('x' * 99999)"),
              HasSubstr("more than 64 MB"));
  EXPECT_THAT(fault_with("solution.py", "print(1, file=open('output.txt', 'w'))"),
              HasSubstr("printed nothing"));
  EXPECT_THAT(fault_with("checker.js", "throw 'oops'"), HasSubstr("oops"));
  EXPECT_THAT(fault_with("solution.c", "int main( {"), HasSubstr("does not compile"));
  EXPECT_THAT(fault_with("solution.py", "import time; time.sleep(99)"), HasSubstr("did not end"));
  EXPECT_THAT(fault_with("validator.py", "assert False, 'too big'"), HasSubstr("too big"));
  EXPECT_THAT(fault_with("checker.py", "raise OSError('oops')"), HasSubstr("oops"));
  EXPECT_THAT(fault_with("checker.py", "raise SystemExit(3)"), HasSubstr("status 3"));
  EXPECT_THAT(fault_with("checker.py", "raise SystemExit(1)"), HasSubstr("rejects the output"));

  add_checker();
  save("words.py", "print('none')");
  EXPECT_THAT(refusal(3, "gabarito judge p words.py"), HasSubstr("ValueError"));
  out("mkdir class; cp words.py parity.py class");
  EXPECT_EQ(run("gabarito grade p class --format csv | wc -l; echo ${PIPESTATUS[0]}").out,
            "3\n3\n");
}

TEST_F(OwnParts, AFailedAssertionIsARulingInEveryLanguage) {
  out("rm p/generator.py; printf '1\\n2\\n' | tee p/1.{in,out}");
  save("p/checker.c", "#include <assert.h>\nint main(int n) { assert(n == 0); }\n");
  save("p/Validator.java",
       "public class Validator { public static void main(String[] a) { Rule.hold(); } }\n");
  save("p/Rule.java", "class Rule { static void hold() { assert false; } }\n");
  EXPECT_THAT(refusal(1, "gabarito validate p p/1.in"), HasSubstr("not legal"));
  out("rm p/*.java");
  EXPECT_EQ(judge("p p/solution.py")["verdict"], "WA");
}

TEST_F(OwnParts, AProgramIsNotMeasuredAgainstItself) {
  EXPECT_THAT(out("gabarito judge p p/solution.py 2>&1"), HasSubstr("the problem's own solution"));
  save("p/solution.c", "#include <stdio.h>\nint main() { puts(\"1\"); }\n");
  EXPECT_EQ(judge("p p/solution.c --shrink-time 0")["verdict"], "WA");
  out("rm p/generator.py p/solution.py; echo 1 | tee p/1.{in,out}");
  EXPECT_EQ(judge("p p/solution.c")["limits"]["seconds"], 5);
}

TEST_F(OwnParts, AnExportHasNoStrangerInAProgramAndNeverReplacesItsSource) {
  out("touch p/validator.kt; echo '# as in generator.py' >>p/solution.py");
  save("p/wrong/a.py", "b = 1\nprint(b)\n");
  save("p/wrong/b.py", "from words import a\nprint(a)\n");
  save("p/wrong/words.py", "a = 2\n");
  out("gabarito export p -o q.zip");
  EXPECT_EQ(out("unzip -Z1 q.zip | grep ^submissions | sed 's,.*/,,' | sort | xargs"),
            "a.py b.py solution.py words.py\n");
  EXPECT_THAT(refusal(2, "gabarito export q.zip -o q.zip --force"), HasSubstr("other than"));
  EXPECT_THAT(out("gabarito check p --slip-time 0"), HasSubstr("\"validator.kt\" was left out"));
}

TEST_F(OwnParts, ASolutionThatIsNeededOnlyForItsTimeMayFail) {
  out("rm p/generator.py; printf '1\\n2\\n' >p/1.in; echo 2 >p/1.out; echo 'int main( {' "
      ">p/solution.c");
  EXPECT_THAT(out("gabarito judge p five.py"),
              AllOf(HasSubstr("Accepted"), HasSubstr("could not be timed")));
}

TEST_F(OwnParts, AllAreConfinedWhateverTheFlags) {
  save("p/generator.py", "open('" + path("mine").string() + "', 'w')");
  EXPECT_THAT(refusal(3, "gabarito judge p five.py --no-sandbox"), HasSubstr("generator.py"));
  EXPECT_FALSE(std::filesystem::exists(path("mine")));
}

TEST_F(OwnParts, TheCacheIsUsedButNeverStaleOrDamaged) {
  save("p/generator.py", "import os\nprint(6)\nprint(*[1 + byte for byte in os.urandom(6)])\n");
  const auto failing = [&] { return judge("p five.py --shrink-time 0")["counterexample"]; };
  const Json first = failing();
  EXPECT_EQ(failing(), first);
  out("sed -i '2s/[0-9]/9/' .cache/gabarito/parts/*");
  EXPECT_NE(failing(), first);
  EXPECT_EQ(judge("p p/solution.py")["verdict"], "AC");

  out("cp -p p/solution.py old.py; sed -i s/sum/max/ p/solution.py; touch -r old.py p/solution.py");
  EXPECT_EQ(judge("p old.py --shrink-time 0")["verdict"], "WA");
  out("rm -r .cache; touch .cache");
  EXPECT_EQ(judge("p p/solution.py")["verdict"], "AC");
}

TEST_F(OwnParts, EachCommandNamesThePartThatItLacks) {
  out("mkdir t; echo 1 | tee t/1.{in,out}");
  for (const auto& [command, words] : std::vector<std::pair<std::string, std::string>>{
           {"solve t", "lacks a solution"},
           {"gen t", "lacks a generator"},
           {"validate t", "lacks a validator"},
           {"show t", "lacks a statement"},
           {"export t -o a", "lacks a solution"},
           {"hint p", "built-in problems"},
           {"judge t five.py --generator p/generator.py", "lacks a solution"},
           {"judge five.py --solution five.py", "--generator is required"},
           {"judge dice five.py --checker five.py", "no effect"},
           {"gen p --family a", "no effect"},
           {"gen p --size 101", "from 1 to 100"},
           {"solve p --threads 2", "no effect"}}) {
    EXPECT_THAT(refusal(2, "gabarito " + command), HasSubstr(words)) << command;
  }
}

TEST_F(OwnParts, SolveAndValidateAskTheValidator) {
  add_validator();
  EXPECT_EQ(out(R"(printf '\xEF\xBB\xBF2\r\n3 4' | gabarito solve p)"), "7\n");
  EXPECT_EQ(out(R"(printf '\xEF\xBB\xBF2\r\n3 4\r\n' | gabarito validate p)"), "valid\n");
  EXPECT_THAT(refusal(1, R"(printf '2\n3\n' | gabarito validate p)"), HasSubstr("bad count"));
  EXPECT_THAT(refusal(2, R"(printf '2\n3\n' | gabarito solve p)"), HasSubstr("bad count"));
  save("p/validator.py", "import nothing_like_it");
  EXPECT_THAT(refusal(3, "echo 1 | gabarito validate p"), HasSubstr("the problem is at fault"));
}

}  // namespace
}  // namespace gabarito::test
