#include "host/runner/process_runner.h"
#include "languages/list.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using SharedWork = Shell;

TEST_F(SharedWork, AHeaderIsCompiledOnceAndChangesNoProgram) {
  const Sandbox sandbox({});
  Cache cache;
  ProcessRunner runner(1, sandbox, cache);
  out("mkdir shared");
  runner.share_work_in(path("shared"));
  // What the program prints, or else the compiler.
  const auto result_of = [&](const std::string& before, const std::string& body) {
    const std::string source =
        before + "#include <bits/stdc++.h>\nsigned main() {\n" + body + "\n}\n";
    const Build build = runner.build({language_of("a.cpp"), "a.cpp", source}).result();
    if (!build.id) return build.words.en;
    const LazyJob job = [] { return Job(); };
    return runner.run(*build.id, {job}, {5, 10, 256 * kMegabyte}).result()[0].out;
  };
  EXPECT_EQ(result_of("#include <bits/stdc++.h>\n", "std::cout << std::gcd(4, 6);"), "2");

  // This line is read only where the compiled header is passed over.
  out("for header in shared/*/bits/stdc++.h; do echo '#define PLAIN' >>$header; done");
  const std::string tell = "#ifdef PLAIN\nputs(\"plain\");\n#endif";
  EXPECT_EQ(result_of("", tell), "");
  EXPECT_EQ(result_of("#define NDEBUG\n", "assert(false);\n" + tell), "plain\n");
  EXPECT_THAT(result_of("", "std::max(1, 2L);"),
              testing::AllOf(HasSubstr("a.cpp:3:"), Not(HasSubstr("shared-"))));
}

}  // namespace
}  // namespace gabarito::test
