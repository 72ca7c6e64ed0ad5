// What a confined program can reach. All that these try to reach is made by the test itself.
#include "support/sandbox.h"

#include <netinet/in.h>
#include <sys/socket.h>

#include "system/descriptor.h"

namespace gabarito::test {
namespace {

class Sandboxed : public Confined {
 protected:
  Sandboxed() { out("mkdir tests; echo 21 >tests/1.in; echo 42 >tests/1.sol; echo 42 >secret"); }

  Json report(const std::string& name, const std::string& source,
              const std::string& flags = "--sandbox") {
    save(name, source);
    return judge("tests --repair-time 0 " + name + " " + flags);
  }

  Json in_c(const std::string& body, const std::string& flags = "--sandbox") {
    return report(
        "a.c",
        "#include <arpa/inet.h>\n#include <fcntl.h>\n#include <signal.h>\n#include <stdio.h>\n"
        "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n"
        "int main() {\n" +
            body + "\n}\n",
        flags);
  }

  // Whether the condition holds outside the sandbox, and not inside.
  void expect_only_outside(const std::string& condition) {
    const std::string body = "puts(" + condition + R"( ? "42" : "no");)";
    EXPECT_EQ(in_c(body, "")["verdict"], "AC") << condition;
    EXPECT_EQ(in_c(body)["counterexample"]["got"], "no\n") << condition;
  }

  std::string literal(const std::string& name) const { return '"' + path(name).string() + '"'; }
};

TEST_F(Sandboxed, EveryLanguageRuns) {
  for (const auto& [name, source] : std::vector<std::pair<std::string, std::string>>{
           {"a.cpp",
            "#include <cstdio>\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", 2 * n); }"},
           {"a.py", "print(2 * int(open('/dev/stdin').read()))"},
           {"a.js", R"(var n; scanf("%d", "n"); printf("%d\n", 2 * n);)"},
           {"a.java",
            "class A { public static void main(String[] a) { System.out.println(2 * new "
            "java.util.Scanner(System.in).nextInt()); } }"}}) {
    out("echo 100 >tests/2.in; echo 200 >tests/2.sol");
    EXPECT_EQ(report(name, source)["verdict"], "AC") << name;
  }
}

TEST_F(Sandboxed, LimitsSignalsAndSignsAreAsOutside) {
  if (SANITIZED) GTEST_SKIP();
  const auto essence = [](const Json& report) { return Json{report["verdict"], report["hints"]}; };
  for (const auto& [body, verdict] : std::vector<std::pair<std::string, std::string>>{
           {"for (volatile int i = 0;; i = 1) {}", "TLE"},
           {"for (int i = 0; i < 300; ++i) { char* volatile p = malloc(1 << 20); memset(p, 1, 1 << "
            "20); }",
            "MLE"},
           {"for (int i = 0; i < 5000000; ++i) puts(\"flood\");", "OLE"},
           {"puts(\"42\"); return 139;", "RE"},
           {"puts(\"42\"); fflush(stdout); raise(SIGSEGV);", "RE"},
           {R"(freopen("in.txt", "r", stdin); getchar();)", "WA"},
           {R"(getchar(); fputs("42", fopen("out.txt", "w"));)", "WA"}}) {
    const std::string limits = verdict == "TLE" ? " --time-limit 0.1" : " --memory 32M";
    const Json inside = in_c(body, "--sandbox" + limits);
    EXPECT_EQ(inside["verdict"], verdict) << body;
    EXPECT_EQ(essence(inside), essence(in_c(body, limits))) << body;
  }
}

TEST_F(Sandboxed, SeesNoFileOrSettingOfTheCoach) {
  expect_only_outside("fopen(" + literal("secret") + R"(, "r") || fopen()" +
                      literal("tests/1.sol") + R"(, "r"))");
  expect_only_outside(R"(getenv("ROOT") || access(")" BIN R"(/gabarito", X_OK) == 0)");
  const std::string includes = "int main() { return\n#include " + literal("secret") + "\n; }";
  EXPECT_EQ(report("a.c", includes, "")["verdict"], "RE");
  EXPECT_EQ(report("a.c", includes)["verdict"], "CE");
  in_c("fopen(" + literal("left") + R"(, "w");)");
  EXPECT_FALSE(std::filesystem::exists(path("left")));
}

TEST_F(Sandboxed, HasNoNetwork) {
  const Descriptor server(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  auto* const generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  ASSERT_EQ(::bind(server.number(), generic, size), 0);
  ASSERT_EQ(::listen(server.number(), 64), 0);
  ASSERT_EQ(::getsockname(server.number(), generic, &size), 0);
  expect_only_outside(
      "connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&(struct sockaddr_in){AF_INET, " +
      std::to_string(address.sin_port) + ", {htonl(INADDR_LOOPBACK)}}, 16) == 0");
}

TEST_F(Sandboxed, CannotHarmOrCopyItsKeeper) {
  EXPECT_EQ(in_c(R"(kill(getppid(), SIGKILL); puts(fopen("/proc/1/exe", "r") ? "copied" : "42");)")
                ["verdict"],
            "AC");
}

// Each of these stops by itself not far past the bound.
TEST_F(Sandboxed, ProcessesAndDiskAreBounded) {
  EXPECT_EQ(in_c(R"(int made = 0;
      for (int child; made < 300 && (child = fork()) >= 0; ++made) if (!child) { sleep(5); _exit(0); }
      puts(made > 100 && made < 300 ? "42" : "unbounded");)",
                 "--sandbox --time-limit 5")["verdict"],
            "AC");
  EXPECT_EQ(in_c(R"(int made = 0;
      for (char name[9]; made < 30; ++made) {
        sprintf(name, "%d", made);
        if (posix_fallocate(creat(name, 0600), 0, 10 << 20) != 0) break;
      }
      puts(made > 5 && made < 30 ? "42" : "unbounded");)",
                 "--sandbox --time-limit 5")["verdict"],
            "AC");
}

TEST_F(Sandboxed, AnInterpreterInAHomeFolderWorksAndShowsNothingBesideIt) {
  out(R"(mkdir -p home/.nvm/v1/bin home/.nvm/shims; touch home/.nvm/v1/diary
      node=$(node -p process.execPath); ln $node home/.nvm/v1/bin/node || cp $node home/.nvm/v1/bin/node
      printf '#!/bin/sh\nexec $HOME/.nvm/v1/bin/node "$@"\n' >home/.nvm/shims/node
      chmod +x home/.nvm/shims/node)");
  save("a.js", "console.log(process.execPath.includes('.nvm') && !require('fs').existsSync(" +
                   literal("home/.nvm/v1/diary") + ") && 42)");
  EXPECT_THAT(
      out("HOME=$PWD/home PATH=$PWD/home/.nvm/shims:$PATH gabarito judge tests a.js --sandbox"),
      HasSubstr("Accepted"));
}

TEST_F(Sandboxed, ACommandIsRefused) {
  EXPECT_THAT(refusal(2, "gabarito judge tests --sandbox -- true"), HasSubstr("only a source"));
}

using Unconfined = Shell;

TEST_F(Unconfined, NothingRunsAndTheCauseIsGiven) {
  out("mkdir class tools; touch class/a.c");
  EXPECT_THAT(refusal(3, "PATH=" BIN " gabarito grade dice class"),
              HasSubstr("bubblewrap, is not installed"));
  save("tools/bwrap", "#!/bin/sh\necho 'bwrap: No permissions' >&2; exit 1");
  for (const std::string command : {"grade dice class", "judge dice class/a.c --sandbox"}) {
    EXPECT_THAT(refusal(3, "chmod +x tools/*; PATH=$PWD/tools:$PATH gabarito " + command),
                HasSubstr("bwrap: No permissions. With --no-sandbox"));
  }
  EXPECT_THAT(out("PATH=$PWD/tools:$PATH gabarito grade dice class --no-sandbox"), HasSubstr("CE"));
}

}  // namespace
}  // namespace gabarito::test
