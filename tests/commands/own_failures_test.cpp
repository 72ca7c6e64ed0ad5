// A failure of the machine or of a tool is status 3, never a verdict.
#include "support/shell.h"

namespace gabarito::test {
namespace {

class OwnFailures : public Shell {
 protected:
  // What the judge says when a tool is this script.
  std::string with_tool(const std::string& tool, const std::string& script,
                        const std::string& file) {
    save(file, "");
    out("rm -rf tools; mkdir tools");
    save("tools/" + tool, "#!/bin/sh\n" + script);
    return refusal(3, "chmod +x tools/*; PATH=$PWD/tools:$PATH gabarito judge osu " + file);
  }
};

TEST_F(OwnFailures, AMissingTool) {
  for (const std::string name : {"a.c", "a.cpp", "a.py", "a.java", "a.js"}) {
    save(name, "");
    EXPECT_THAT(refusal(3, "PATH=" BIN " gabarito judge osu " + name),
                HasSubstr("is not installed"));
  }
  save("garbage", "\x7F\x01");
  EXPECT_THAT(refusal(3, "chmod +x garbage; gabarito judge osu -- ./garbage"),
              HasSubstr("cannot run"));
}

TEST_F(OwnFailures, AToolThatIsKilledOrBroken) {
  for (const auto& [tool, file] :
       std::vector<std::pair<std::string, std::string>>{{"gcc", "a.c"},
                                                        {"g++", "a.cpp"},
                                                        {"python3", "a.py"},
                                                        {"javac", "a.java"},
                                                        {"node", "a.js"}}) {
    EXPECT_THAT(with_tool(tool, "kill -KILL $$", file),
                HasSubstr(tool + " was killed by signal 9"));
    EXPECT_THAT(with_tool(tool, "echo 'g++: fatal error: Killed' >&2; exit 1", file),
                HasSubstr("fatal error: Killed"));
  }
  EXPECT_THAT(with_tool("gcc", "echo 'stdio.h:3:1: error: broken' >&2; exit 1", "a.c"),
              HasSubstr("refuses even a program that is right"));
}

TEST_F(OwnFailures, AFullDisk) {
  for (const std::string size : {"4k", "12k", "24k", "40k"}) {
    EXPECT_THAT(refusal(3, "unshare -rm sh -c 'mount -t tmpfs -o size=" + size +
                               " none tmp; gabarito judge osu examples/mine.cpp'"),
                HasSubstr("the disk is full"));
  }
}

TEST_F(OwnFailures, ALimitOfTheShell) {
  EXPECT_THAT(refusal(3, "ulimit -f 1; gabarito judge dice-any -- sh -c 'read n; echo $((6 * n))'"),
              HasSubstr("cannot write"));
  save("a.c",
       "int down(int n) { volatile char pad[1000]; pad[0] = 0; return n ? down(n - 1) + pad[0] : "
       "0; }\n"
       "int main() { return down(60000); }");
  EXPECT_THAT(refusal(3, "ulimit -s 8192; gabarito judge osu a.c"), HasSubstr("ulimit -s"));
  save("a.py", "x = bytearray(200 << 20)");
  EXPECT_THAT(refusal(3, "ulimit -v 150000; gabarito judge osu a.py"), HasSubstr("ulimit -v"));
  save("a.py", "1 / 0");
  EXPECT_EQ(run("ulimit -v 150000; gabarito judge osu a.py --shrink-time 0 --repair-time 0").status,
            1);
}

TEST_F(OwnFailures, AKilledWorker) {
  EXPECT_THAT(refusal(3, "gabarito judge osu -- sh -c 'kill -KILL $PPID'"),
              HasSubstr("no verdict"));
}

TEST_F(OwnFailures, BadUsageIsNoVerdictEither) {
  out("touch a.c a.rs; ln -s /dev/zero endless.c");
  EXPECT_THAT(refusal(2, "gabarito judge osu a.c --memory 3Q"), HasSubstr("at least 1M"));
  EXPECT_THAT(refusal(2, "gabarito judge osu a.c --stress soon"), HasSubstr("seconds"));
  EXPECT_THAT(refusal(2, "gabarito judge osu a.rs"), HasSubstr("cannot tell the language"));
  EXPECT_THAT(refusal(2, "gabarito judge osu lost.cpp"), HasSubstr("no such file"));
  EXPECT_THAT(refusal(2, "gabarito judge osu endless.c"), HasSubstr("more than 16 MB"));
  EXPECT_THAT(refusal(2, "gabarito judge osu -- ./lost"), HasSubstr("not a program"));
}

}  // namespace
}  // namespace gabarito::test
