#include "library/text/format.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

class Boca : public Shell {
 protected:
  Boca() {
    out("gabarito export dice --format boca -o package; mkdir bin\n"
        "cp $ROOT/tests/support/safeexec bin; ln -s /bin/true bin/chown");
  }

  // Calls the scripts as BOCA's autojudge does. Gives the last one that it ran, and its status.
  std::string submit(const std::string& language, const std::string& source,
                     const std::string& tests = "00[12]*") const {
    return out(formatted("language={} source={} tests='{}'", language, source, tests) + R"sh(
        set +e; PATH=$PWD/bin:$PATH package=$PWD/package
        mapfile -t limits < <($package/limits/$language)
        cd "$(mktemp -d work.XXXX)"; (cd ..; cp "$source" "$OLDPWD")
        $package/compile/$language "${source##*/}" dice ${limits[0]} ${limits[2]} >&2 ||
          { echo -n compile $?; exit; }
        for input in $package/input/$tests; do
          rm -rf tmp; mkdir tmp; cp dice tmp
          (cd tmp; $package/run/$language dice $input "${limits[@]}" >stdout) ||
            { echo -n run $?; exit; }
          $package/compare/$language tmp/stdout $package/output/${input##*/} $input >&2
          status=$?; ((status == 4)) || break
        done
        echo -n compare $status)sh");
  }

  std::string submit_main(const std::string& body) const {
    save("a.c", "#include <stdio.h>\n#include <stdlib.h>\nint main() {" + body + "}\n");
    return submit("c", "a.c");
  }
};

TEST_F(Boca, HasWhatTheAutojudgeLooksFor) {
  EXPECT_EQ(contents(path("package/description/problem.info")),
            "basename=\"dice\"\nfullname=\"Torre de dados\"\ndescfile=\"dice.html\"\n");
  out(R"(gabarito show dice --format html --lang pt | cmp - package/description/dice.html
         cd package; diff <(ls input) <(ls output)
         cd tests; for check in $PWD/*; do $check; done)");
  EXPECT_EQ(out("cd package/limits; for each in *; do echo $each $(./$each); done"),
            "c 1 1 256 1024\ncc 1 1 256 1024\ncpp 1 1 256 1024\n"
            "java 3 1 256 1024\nkt 3 1 256 1024\npy3 5 1 256 1024\n");
  EXPECT_EQ(run("echo 'exit 4' >package/compare/c; package/tests/c").status, 1);
}

TEST_F(Boca, AcceptsARightProgramInEachLanguage) {
  out("for to in cpp py; do gabarito show dice --solution $to >a.$to; done");
  EXPECT_EQ(submit("c", "$ROOT/tests/programs/dice.c", "*[05]-*"), "compare 4");
  EXPECT_EQ(submit("cpp", "a.cpp"), "compare 4");
  EXPECT_EQ(submit("py3", "a.py"), "compare 4");
  EXPECT_EQ(submit("java", "$ROOT/tests/programs/Torre.java"), "compare 4");
}

TEST_F(Boca, GivesEachFailureItsStatus) {
  EXPECT_EQ(submit_main("puts(\"12\");"), "compare 6");
  EXPECT_EQ(submit_main("puts(\"12\")"), "compile 1");
  EXPECT_EQ(submit_main("for (;;);"), "run 3");
  EXPECT_EQ(submit_main("abort();"), "run 2");
  EXPECT_EQ(submit_main("puts(\"12\"); return 1;"), "run 9");
  EXPECT_EQ(submit_main("for (;;) puts(\"12\");"), "run 2");
  EXPECT_EQ(submit_main("*(volatile char*)malloc(300 << 20) = 1;"), "run 2");
  save("a.py", "print(");
  EXPECT_EQ(submit("py3", "a.py"), "compile 1");
  save("a.py", "print(1 // 0)");
  EXPECT_EQ(submit("py3", "a.py"), "run 9");
}

TEST_F(Boca, BlamesNoTeamForAMissingCompiler) {
  out("printf '#!/bin/sh\\nexit 127' >bin/gcc; chmod +x bin/gcc");
  EXPECT_EQ(submit_main(""), "compile 4");
}

TEST_F(Boca, ComparesWordsAlone) {
  save("answer", "28\n");
  const auto compared = [&](const std::string& output) {
    save("output", output);
    return run("package/compare/c output answer /dev/null").status;
  };
  for (const char* right : {"28\n", "28", "\n 28\r\n\n"}) EXPECT_EQ(compared(right), 4) << right;
  for (const char* wrong : {"", "2 8\n", "28 28\n", "028\n", "28\xFF\n"})
    EXPECT_EQ(compared(wrong), 6) << wrong;
}

}  // namespace
}  // namespace gabarito::test
