// Other systems' packages whose programs must run, and our own exports read back.
#include "library/text/format.h"
#include "support/problem_folder.h"

namespace gabarito::test {
namespace {

using Packages = ProblemFolder;

TEST_F(Packages, WhateverIsExportedIsReadBack) {
  add_validator();
  add_checker();
  out("cp five.py p/wrong; echo 'limits: {time_limit: 3, memory: 300}' >p/problem.yaml");
  for (const std::string format : {"icpc", "boca", "moj"}) {
    out(formatted("gabarito export p --format {0} -o {0}.zip", format));
    const Json report = judge(format + ".zip parity.py");
    EXPECT_EQ(report["verdict"], "AC") << format;
    EXPECT_EQ(report["limits"]["seconds"], 3) << format;
    EXPECT_EQ(judge(format + ".zip five.py --shrink-time 0")["verdict"], "WA") << format;
    EXPECT_THAT(out("gabarito show " + format + ".zip"),
                testing::StartsWith("Sum\n\nAdd N numbers."))
        << format;
  }
  EXPECT_THAT(out("gabarito check icpc.zip --slip-time 0"), HasSubstr("Programs judged: 2"));
}

TEST_F(Packages, TheExportedScriptsCallThePartsAsEachSystemDoes) {
  add_validator();
  add_checker();
  out(R"(for format in icpc boca moj; do gabarito export p --format $format -o $format; done
         printf '1\n4\n' >in; echo 4 >answer; echo 0 >even; echo 1 >odd; mkdir feedback)");
  EXPECT_EQ(out(R"(set +e; export TMPDIR=$PWD
      for compare in boca/compare/c moj/scripts/compare.sh; do
        for output in even odd; do $compare $output answer in; echo $?; done
      done
      cd icpc; for folder in */*/build; do $folder; done
      for output in even odd; do output_validators/*/run ../in ../answer ../feedback <../$output; echo $?; done
      for input in in odd; do input_validators/*/run <../$input; echo $?; done
      cat ../feedback/judgemessage.txt)"),
            "4\n6\n4\n6\n42\n43\n42\n43\nwrong parity\n");
  // Without their labels, they are any package's own scripts.
  out("sed -i '/^# gabarito:/d' boca/compare/* icpc/*/*/run");
  for (const std::string package : {"boca", "icpc"})
    EXPECT_EQ(judge(package + " five.py --shrink-time 0")["verdict"], "WA") << package;
}

TEST_F(Packages, AToleranceAndPointsSurviveAnExport) {
  out(R"(rm p/generator.py; mkdir p/1 p/2; printf '1\n1000\n' >p/1/1.in; printf '1\n2\n' >p/2/1.in
         printf 'points: [30, 70]\nvalidator_flags: float_absolute_tolerance 0.1' >p/problem.yaml
         gabarito export p --format moj -o moj; echo 2 >answer; echo 2.05 >near; echo 2.2 >far)");
  EXPECT_EQ(judge("moj --keep-going --shrink-time 0 -- echo 2.05")["points"], 70);
  EXPECT_EQ(run("moj/scripts/compare.sh near answer").status, 4);
  EXPECT_EQ(run("moj/scripts/compare.sh far answer").status, 6);
}

TEST_F(Packages, AStandardPolygonPackageHasItsTestsMade) {
  out("mkdir -p q/{files,tests}; cp p/{generator,solution}.py five.py q/files; printf "
      "'1\\r\\n5\\r\\n' >q/tests/01");
  add_checker();
  out("cp p/checker.py q/files");
  save("q/problem.xml", R"(<?xml version="1.0"?>
<problem><names><name language="english" value="A &amp; B"/></names>
<judging input-file="" output-file=""><testset name="tests">
  <time-limit>2000</time-limit><memory-limit>268435456</memory-limit>
  <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
  <tests><test method="manual" sample="true"/><test method="generated" cmd="generator 2 6"/></tests>
</testset></judging>
<files><executables><executable><source path="files/generator.py"/></executable></executables></files>
<assets><checker><source path="files/checker.py"/></checker><solutions>
  <solution tag="wrong-answer"><source path="files/five.py"/></solution>
  <solution tag="main"><source path="files/solution.py"/></solution>
</solutions></assets></problem>)");
  EXPECT_THAT(out("gabarito check q --slip-time 0"), HasSubstr("Tests: 2. Programs judged: 2."));
  EXPECT_EQ(judge("q parity.py")["verdict"], "AC");
  out("echo '<problem>' >q/problem.xml");
  EXPECT_THAT(refusal(2, "gabarito judge q parity.py"), HasSubstr("XML is broken on line"));
}

TEST_F(Packages, ACmsTaskMayNameFiles) {
  out(R"(mkdir -p t/{in,out}put; echo 2 | tee t/input/input0.txt t/output/output0.txt
         printf 'infile: ""\noutfile: ""\ninfile: a.in\noutfile: a.out\n' >t/task.yaml)");
  save("files.py", "open('a.out', 'w').write(open('a.in').read())");
  save("streams.py", "print(2)");
  EXPECT_EQ(judge("t files.py")["verdict"], "AC");
  const Json report = judge("t streams.py");
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_EQ(report["hints"][0]["id"], "named-files");
  EXPECT_THAT(refusal(2, "gabarito judge t -- cat"), HasSubstr("give a source"));
}

}  // namespace
}  // namespace gabarito::test
