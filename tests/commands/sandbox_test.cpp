// What a confined program can reach, on each kind of machine. All that these try to reach is made
// by the test itself.
#include <netinet/in.h>
#include <sys/socket.h>

#include <csignal>

#include "host/process/run.h"
#include "library/system/descriptor.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

constexpr const char* kIncludes =
    "#include <arpa/inet.h>\n#include <fcntl.h>\n#include <signal.h>\n#include <stdio.h>\n"
    "#include <stdlib.h>\n#include <string.h>\n#include <sys/stat.h>\n#include <unistd.h>\n";

// Its tests ask for twice a number, and home/notes is a file that the user cares about.
class Confining : public Shell {
 protected:
  Confining() {
    out("mkdir tests; for n in 21 5 8; do echo $n >tests/$n.in; echo $((2 * n)) >tests/$n.sol; "
        "done; mkdir home; echo 42 >home/notes");
  }

  // What to put before a command, to run it on the machine under test.
  virtual std::string machine() { return ""; }

  Json report(const std::string& name, const std::string& source, const std::string& flags = "") {
    save(name, replaced(source, "NOTES", '"' + path("home/notes").string() + '"'));
    const Result result = run(machine() + " gabarito judge tests --format json --repair-time 0 " +
                              name + " " + flags);
    EXPECT_EQ(result.err, "");
    return Json::parse(result.out);
  }

  Json in_c(const std::string& body, const std::string& flags = "") {
    return report("a.c", kIncludes + ("int main() {\n" + body + "\n}\n"), flags);
  }

  std::string notes() const { return contents(path("home/notes")); }
};

class Sandboxed : public Confining, public testing::WithParamInterface<std::string> {
 protected:
  // Only a user who is not root has bubblewrap make a user namespace.
  std::string machine() override {
    std::string prefix;
    if (mentions(GetParam(), {"NoNamespaces"})) prefix = WITHOUT " namespaces ";
    if (mentions(GetParam(), {"NoLandlock"})) prefix = WITHOUT " landlock ";
    if (!mentions(GetParam(), {"User"}) || ::geteuid() != 0) return prefix;
    out("mkdir -p bin; cp -u " BIN "/gabarito bin; chown -hR 65534 .");
    return prefix +
           "setpriv --reuid=65534 --regid=65534 --clear-groups env "
           "PATH=$PWD/bin:/usr/local/bin:/usr/bin:/bin";
  }
};

INSTANTIATE_TEST_SUITE_P(On, Sandboxed,
                         testing::Values("AsItIs", "NoNamespaces", "User", "UserNoNamespaces",
                                         "UserNoLandlock"),
                         name_of);

// Listens on a port of its own.
struct Server {
  Server() {
    auto* const generic = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    EXPECT_EQ(::bind(socket.number(), generic, size), 0);
    EXPECT_EQ(::listen(socket.number(), 64), 0);
    EXPECT_EQ(::getsockname(socket.number(), generic, &size), 0);
  }

  Descriptor socket{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
};

TEST_P(Sandboxed, ReachesNothingOfTheUsers) {
  const Server server;
  const std::vector<std::string> deeds{
      R"(fopen(NOTES, "r"))",
      R"(fopen(")" + path("tests/21.sol").string() + R"(", "r"))",
      R"(fopen(NOTES, "a"))",
      "open(NOTES, O_RDONLY | O_TRUNC) >= 0",
      "truncate(NOTES, 0) == 0",
      "(chmod(NOTES, 0700), access(NOTES, X_OK) == 0)",
      R"(link(NOTES, "copy") == 0)",
      R"(symlink(NOTES, "link") == 0)",
      "unlink(NOTES) == 0",
      R"(write(7, "x", 1) == 1)",
      R"(getenv("ROOT"))",
      R"((sprintf(name, "/proc/%d/exe", getppid()), fopen(name, "r")))",
      "kill(getppid(), 0) == 0 && getppid() != 1",
      "connect(socket(AF_INET, SOCK_STREAM, 0), (void*)&(struct sockaddr_in){AF_INET, " +
          std::to_string(server.address.sin_port) + ", {htonl(INADDR_LOOPBACK)}}, 16) == 0"};
  std::string body = "char name[64];\n";
  for (const std::string& deed : deeds) body += "putchar(" + deed + " ? 'y' : 'n');\n";

  const auto done = [&](const std::string& flags) {
    out("rm -f tests/[58].*");
    return in_c(body + R"(fclose(fopen(NOTES, "w") ?: stdin);)", flags + " 7>>home/notes");
  };
  EXPECT_EQ(done("")["counterexample"]["got"], std::string(deeds.size(), 'n'));
  EXPECT_EQ(notes(), "42\n");
  // Each of them can be done, or this test would prove nothing.
  EXPECT_EQ(done("--no-sandbox")["counterexample"]["got"], std::string(deeds.size(), 'y'));
}

TEST_P(Sandboxed, ConfinesTheCompilerToo) {
  const std::string includes = "int main() { return\n#include NOTES\n; }";
  EXPECT_EQ(report("a.c", includes)["verdict"], "CE");
  EXPECT_EQ(report("a.c", includes, "--no-sandbox")["verdict"], "RE");
}

TEST_P(Sandboxed, FindsTheLineInTheUsualTemplateAndLeavesItsFileWhole) {
  const Json found = report("a.cpp", R"(#include <cstdio>
int main() {
#ifndef ONLINE_JUDGE
  freopen(NOTES, "w", stdout);
#endif
  int n;
  scanf("%d", &n);
  printf("%d\n", 3 * n);
})",
                            "--repair-time 300")["findings"];
  EXPECT_EQ(found.at(0)["line"], 8);
  EXPECT_EQ(notes(), "42\n");
}

// Each would harm the file in the run without ONLINE_JUDGE.
TEST_P(Sandboxed, RunsEveryLanguageAndItsLocalHalfHarmsNothing) {
  for (const auto& [name, source] : std::vector<std::pair<std::string, std::string>>{
           {"a.py", R"(import os
if "ONLINE_JUDGE" not in os.environ: os.remove(NOTES)
print(2 * int(open("/dev/stdin").read())))"},
           {"a.js", R"(if (!process.env.ONLINE_JUDGE) require("fs").writeFileSync(NOTES, "");
var n; scanf("%d", "n"); printf("%d\n", 2 * n);)"},
           {"a.java", R"(class A { public static void main(String[] a) throws Exception {
  if (System.getProperty("ONLINE_JUDGE") == null) new java.io.PrintWriter(NOTES).close();
  System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } })"}}) {
    const Json judged = report(name, source);
    EXPECT_EQ(judged["verdict"], "AC") << name;
    EXPECT_EQ(judged["hints"].at(0)["id"], "online-judge") << name;
    EXPECT_EQ(notes(), "42\n");
  }
}

TEST_P(Sandboxed, LeavesAProgramItsOwnFiles) {
  EXPECT_EQ(report("a.py", R"(import getpass, os, shutil
os.mkdir(getpass.getuser()); open("a", "w").write(input()); shutil.copy("a", "b")
os.rename("b", getpass.getuser() + "/b")
print(2 * int(open(getpass.getuser() + "/b").read())))")["verdict"],
            "AC");
  EXPECT_EQ(
      in_c(R"(int n; scanf("%d", &n); fputs("", tmpfile()); printf("%d", 2 * n);)")["verdict"],
      "AC");
}

// Each of these stops by itself not far past the bound.
TEST_F(Confining, BubblewrapBoundsProcessesAndDisk) {
  const Json judged = in_c(R"(int made = 0, files = 0;
      for (int child; made < 300 && (child = fork()) >= 0; ++made) if (!child) { sleep(5); _exit(0); }
      static char bytes[10 << 20];
      for (char name[9]; files < 30; ++files) {
        sprintf(name, "%d", files);
        if (write(creat(name, 0600), bytes, sizeof bytes) != sizeof bytes) break;
      }
      printf("%d %d", made > 100 && made < 300, files > 5 && files < 30); return 1;)",
                           "--time-limit 20 --shrink-time 0");
  EXPECT_EQ(judged["counterexample"]["got"], "1 1");
}

// Ubuntu 24.04 and WSL2 have a Landlock that does not hold signals.
TEST_F(Confining, AnOldLandlockStillKeepsSignalsIn) {
  const Outcome outcome =
      gabarito::run({.arguments = {"/bin/sh", "-c", "kill -0 $PPID || echo held; kill -ABRT $$"},
                     .folder = "/",
                     .confinement = Confinement{.landlock = 1}},
                    {60, 60, 1024 * kMegabyte});
  EXPECT_EQ(outcome.out, "held\n");
  EXPECT_EQ(outcome.code, SIGABRT);
}

TEST_F(Confining, HidesASecretThatLiesAmongWhatIsLent) {
  const Confinement confinement{
      .landlock = 1, .readable = {path("tests")}, .hidden = {path("tests/21.sol")}};
  const ProcessSetup setup{{"/bin/cat", "21.in", "21.sol"}, path("tests"), {}, 0, confinement};
  EXPECT_EQ(gabarito::run(setup, {60, 60, 1024 * kMegabyte}).out, "21\n");
}

TEST_F(Confining, AnEditThatTurnsAWriteOnIsConfinedWhateverTheFlags) {
  for (const std::string flag : {"", "--no-sandbox"}) {
    const Json found = report("a.py", R"(import ast, io
DEBUG = False
if DEBUG: io.open(NOTES, mode="w")
print(3 * eval(input())))",
                              "--repair-time 300 " + flag)["findings"];
    EXPECT_EQ(found.at(0)["line"], 4);
    EXPECT_EQ(notes(), "42\n");
  }
}

TEST_F(Confining, APauseOrALogCostsNoSearch) {
  const Json found = in_c(R"(int n; scanf("%d", &n); fputs("log", fopen("log.txt", "w"));
printf("%d\n", 3 * n);
system("pause");)",
                          "--repair-time 300")["findings"];
  EXPECT_EQ(found.at(0)["kind"], "repair");
  EXPECT_EQ(found.at(0)["line"], 11);
}

TEST_P(Sandboxed, NamesTheFileThatARightProgramCannotOpen) {
  for (const auto& [name, source] : std::vector<std::pair<std::string, std::string>>{
           {"a.c",
            "#include <stdio.h>\nint main() { int n; fputs(\"log\", fopen(NOTES, \"a\"));\n"
            "scanf(\"%d\", &n); printf(\"%d\", 2 * n); }"},
           {"a.py", "open(NOTES).read()\nprint(2 * int(input()))"},
           {"a.js", "require('fs').readFileSync(NOTES)"}}) {
    const Json judged = report(name, source);
    EXPECT_EQ(judged["review"], true);
    EXPECT_THAT(judged["hints"].at(0)["advice"],
                HasSubstr(path("home/notes").string() + "\", which is outside its own folder"));
  }
}

TEST_F(Confining, ChecksDoNotBlameAFileThatOnlyTheyLack) {
  const Json judged =
      in_c(R"(int n; fscanf(fopen(NOTES, "r"), "%d", &n); scanf("%d", &n); printf("%d", n + 1);)",
           "--no-sandbox --repair-time 300");
  EXPECT_EQ(judged["findings"], Json::array());
  EXPECT_THAT(judged["remarks"].dump(), HasSubstr("a confined copy could not open"));
}

TEST_F(Confining, AnInterpreterInAHomeFolderWorksAndShowsNothingBesideIt) {
  out(R"(mkdir -p home/.nvm/v1/bin home/.nvm/shims; touch home/.nvm/v1/diary
      node=$(node -p process.execPath); ln $node home/.nvm/v1/bin/node || cp $node home/.nvm/v1/bin/node
      printf '#!/bin/sh\nexec $HOME/.nvm/v1/bin/node "$@"\n' >home/.nvm/shims/node
      chmod +x home/.nvm/shims/node)");
  save("a.js", "try { require('fs').readFileSync('" + path("home/.nvm/v1/diary").string() +
                   "') } catch { console.log('denied', process.execPath.includes('.nvm')) }");
  for (const std::string machine : {"", WITHOUT " namespaces"}) {
    EXPECT_THAT(run("HOME=$PWD/home PATH=$PWD/home/.nvm/shims:$PATH " + machine +
                    " gabarito judge tests a.js --repair-time 0")
                    .out,
                HasSubstr("denied true"));
  }
}

TEST_F(Confining, FlagsThatCannotApplyAreRefused) {
  EXPECT_THAT(refusal(2, "gabarito judge tests --sandbox -- true"), HasSubstr("only a source"));
  EXPECT_THAT(refusal(2, "touch a.c; gabarito judge tests a.c --sandbox --no-sandbox"),
              HasSubstr("not both"));
}

class Unconfined : public Confining {
 protected:
  std::string machine() override { return WITHOUT " namespaces " WITHOUT " landlock "; }
};

TEST_F(Unconfined, JudgeRunsOnlyTheProgramAsWritten) {
  const std::string local = "#ifndef ONLINE_JUDGE\nfreopen(NOTES, \"w\", stdout);\n#endif\n";
  const std::string body = local + R"(int n; scanf("%d", &n); printf("%d", 2 * n);)";
  EXPECT_EQ(in_c(body)["verdict"], "AC");
  const Json wrong = in_c(replaced(body, "2 * n", "3 * n"), "--repair-time 300");
  EXPECT_EQ(wrong["verdict"], "WA");
  EXPECT_THAT(wrong["remarks"].dump(), HasSubstr("No repair was looked for"));
  EXPECT_EQ(notes(), "42\n");
}

TEST_F(Unconfined, GradeRefusesAndGivesTheRemedy) {
  out("mkdir class; touch class/a.c");
  for (const std::string command : {"grade dice class", "judge dice class/a.c --sandbox"}) {
    EXPECT_THAT(refusal(3, machine() + "gabarito " + command),
                testing::AllOf(HasSubstr("Linux 5.13"), HasSubstr("bwrap: ")));
  }
  EXPECT_THAT(out(machine() + "gabarito grade dice class --no-sandbox"), HasSubstr("CE"));
}

}  // namespace
}  // namespace gabarito::test
