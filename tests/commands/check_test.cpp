#include "support/problem_folder.h"

namespace gabarito::test {
namespace {

class Check : public ProblemFolder {
 protected:
  Json checked(const std::string& arguments) const {
    const Result result = run("gabarito check --format json " + arguments);
    Json report = Json::parse(result.out);
    EXPECT_EQ(result.status, report["faults"].empty() ? 0 : 1);
    return report;
  }

  std::string only_fault() const {
    const Json faults = checked("p --slip-time 0")["faults"];
    EXPECT_EQ(faults.size(), 1U) << faults;
    return faults.empty() ? "" : faults[0];
  }
};

TEST_F(Check, FindsEachKindOfFault) {
  add_validator();
  out("cp five.py p/wrong");
  EXPECT_EQ(checked("p --slip-time 0")["faults"], Json::array());
  out("cp p/solution.py p/wrong/right.py");
  EXPECT_THAT(only_fault(), HasSubstr("\"wrong/right.py\" should be rejected"));
  out(R"(rm p/wrong/right.py; printf '1\n2\n' >p/1.in; echo 3 >p/1.out)");
  EXPECT_THAT(only_fault(), HasSubstr("\"solution.py\" gets WA on test 1"));
  out(R"(printf '2\n3\n' >p/1.in)");
  EXPECT_THAT(only_fault(), HasSubstr("test 1 is not legal"));
  out("rm p/1.* p/wrong/*");
  save("p/generator.py", "import time\nprint(1)\nprint(int(time.time()))\n");
  EXPECT_THAT(only_fault(), HasSubstr("not repeatable"));
}

TEST_F(Check, OffersAnInputThatExposesAMissedSlip) {
  save("p/solution.py",
       "n = int(input())\nif n > 50:\n    print('big')\nelse:\n    print('small')\n");
  // The suite's seeds are below 1000, and so never meet the boundary.
  save("p/generator.py",
       "import sys\nseed = int(sys.argv[1])\nprint(50 if seed > 1000 else seed % 2 * 90)\n");
  const Json slips = checked("p --slip-time 200")["slips"];
  EXPECT_GT(slips["caught"], 0);
  const Json missed = slips["missed"][0];
  EXPECT_EQ(missed["line"], 2);
  EXPECT_EQ(missed["test"]["input"], "50\n");

  const std::string command =
      out("gabarito check p --slip-time 200 | grep -om 1 'gabarito gen [^:]*'");
  out("(" + command + ") >p/new.in");
  const Json after = checked("p --slip-time 200")["slips"];
  EXPECT_GT(after["caught"], slips["caught"]);
  for (const Json& slip : after["missed"]) EXPECT_TRUE(slip["test"].is_null()) << slip;
}

TEST_F(Check, TriesANarrowTypeOnTestsAlone) {
  out("rm p/*.py; echo 2 | tee p/1.{in,out}");
  save("p/solution.c", "#include <stdio.h>\nint main() { long long n = getchar(); putchar(n); }\n");
  EXPECT_THAT(checked("p --slip-time 200")["slips"]["missed"].dump(), HasSubstr("{ int n = "));
}

TEST_F(Check, PassesTheExamplesThatWeShip) {
  for (const std::string name : {"climb", "pair"}) {
    const Json report = checked("examples/problems/" + name + " --slip-time 0");
    EXPECT_EQ(report["faults"], Json::array());
    EXPECT_EQ(report["programs"], 2);
  }
}

// `make mutants` gives it the time for every slip.
TEST_P(EveryProblem, PassesCheckAndMissesNoSlipThatAnInputExposes) {
  const Json report =
      Json::parse(out("gabarito check --format json --time-limit 3 --slip-time 3 " + GetParam()));
  EXPECT_GE(report["programs"], 3);
  EXPECT_EQ(report["notes"], Json::array());
  for (const Json& slip : report["slips"]["missed"]) EXPECT_TRUE(slip["test"].is_null()) << slip;
}

}  // namespace
}  // namespace gabarito::test
