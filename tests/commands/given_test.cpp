// Given tests in real folders and zips. What their files mean is tested with the judge.
#include "support/shell.h"

namespace gabarito::test {
namespace {

class GivenFiles : public Shell {
 protected:
  // `script` fills the zipfile z.
  void zip(const std::string& script) {
    save("make.py",
         "from zipfile import *\nwith ZipFile('t.zip', 'w', ZIP_DEFLATED) as z:\n  " + script);
    out("python3 make.py");
  }

  // Overwrites four bytes of the first file's two headers, at these offsets.
  void forge(std::size_t in_local, std::size_t in_central, std::uint32_t value) {
    std::string bytes = contents(path("t.zip"));
    const std::string_view field(reinterpret_cast<const char*>(&value), sizeof value);
    bytes.replace(bytes.find("PK\1\2") + in_central, field.size(), field);
    save("t.zip", bytes.replace(in_local, field.size(), field));
  }

  std::string refused(const std::string& tests) {
    return refusal(2, "gabarito judge " + tests + " -- cat");
  }
};

TEST_F(GivenFiles, OurOwnExportIsJudgedAsTheProblemIs) {
  for (const std::string package : {"dice", "dice.zip"}) {
    out("gabarito export dice -o " + package);
    const Json report = judge("./" + package + " $ROOT/tests/programs/dice.c --keep-going");
    EXPECT_EQ(report["problem"], "dice");
    EXPECT_EQ(report["points"], 100);
    EXPECT_GT(report["tests"].size(), 150U);
  }
  EXPECT_TRUE(judge("./dice -- echo 0")["counterexample"]["plan"].is_null());
  EXPECT_TRUE(judge("dice --shrink-time 0 -- echo 0")["counterexample"]["plan"].is_array());
}

TEST_F(GivenFiles, TheToleranceIsAnOption) {
  out("mkdir t; echo 0.5001 >t/1.in; echo 0.5 >t/1.out");
  EXPECT_EQ(judge("t -- cat")["verdict"], "WA");
  EXPECT_EQ(judge("t --tolerance 1e-3 -- cat")["verdict"], "AC");
  EXPECT_THAT(refused("t --tolerance -1"), HasSubstr("a small number"));
  EXPECT_THAT(refused("dice --tolerance 1"), HasSubstr("are exact"));
}

TEST_F(GivenFiles, PointsAreNullUntilTheyAreGiven) {
  out("mkdir -p t/{1,2}; echo 1 | tee t/1/1.{in,sol} t/2/1.in; echo 2 >t/2/1.sol");
  const Json report = judge("t --keep-going -- cat");
  EXPECT_TRUE(report.at("points").is_null());
  EXPECT_EQ(report["subtasks"][0], Json::parse(R"({"name": "1", "points": null, "earned": null,
                                                   "passed": true, "about": "Tests: 1."})"));
  EXPECT_EQ(report["limits"]["memory_assumed"], true);
  EXPECT_EQ(judge("t --points 30,70 -- cat")["points"], 30);
  EXPECT_THAT(refused("t --points 30,60"), HasSubstr("add up to 90"));
  save("t/problem.yaml", "points: [40, 60]\n");
  EXPECT_EQ(judge("t --keep-going -- cat")["points"], 40);
}

TEST_F(GivenFiles, WhatMayBeAnotherRightAnswerGetsNoRepair) {
  out("mkdir t; echo 1 4 | tee t/1.{in,ans}");
  save("a.py", "a, b = input().split()\nprint(b, a)\n");
  const Json report = judge("t a.py --repair-time 300");
  EXPECT_EQ(report["review"], true);
  EXPECT_EQ(report["hints"][0]["id"], "several-answers");
  EXPECT_EQ(report["findings"], Json::array());
}

TEST_F(GivenFiles, AnOptionThatCannotApplyIsRefused) {
  out("mkdir t; touch t/1.{in,ans} a.c");
  for (const std::string command :
       {"judge t a.c --stress 3", "judge t a.c --shrink-time 3", "judge t a.c --force",
        "judge t a.c --repair-time 0 --show-fix", "judge t --show-fix -- cat",
        "judge t --repair-time 3 -- cat", "judge t --threads 2 -- cat",
        "grade t . --format html --show-fix", "grade t . --repair-time 3 --show-fix",
        "gen dice --list --seed 1", "show dice --solution py --format html"}) {
    EXPECT_THAT(refusal(2, "gabarito " + command), HasSubstr("would have no effect")) << command;
  }
}

TEST_F(GivenFiles, AZip64IsRead) {
  zip("import zipfile; zipfile.ZIP64_LIMIT = zipfile.ZIP_FILECOUNT_LIMIT = 0; "
      "z.writestr('1.in', '12'); z.writestr('1.sol', '12', ZIP_STORED)");
  ASSERT_THAT(contents(path("t.zip")), HasSubstr("PK\6\6"));
  EXPECT_EQ(judge("t.zip -- cat")["verdict"], "AC");
}

TEST_F(GivenFiles, APackagesYamlIsRead) {
  out("mkdir -p t/data/secret; echo 1 | tee t/data/secret/1.{in,ans}");
  save("t/problem.yaml",
       "# validation: custom\nname: {en: 'a: b', pt: A\xE7\xE3o}\nvalidator_flags:\nlimits:\n  "
       "time_limit: 2.5 # "
       "s\n");
  EXPECT_THAT(out("gabarito judge t -- cat"), HasSubstr("of 2500 ms"));
  EXPECT_THAT(out("gabarito judge t --time-limit 3 -- cat"), HasSubstr("of 3000 ms"));
  for (const auto& [yaml, words] : std::vector<std::pair<std::string, std::string>>{
           {"type:\n  - interactive\n", "is interactive"},
           {"name: a\nlimits: a: b\n", "broken on line 2"},
           {"a: &a [*a]\n", "nested too deep"}}) {
    save("t/problem.yaml", yaml);
    EXPECT_THAT(refused("t"),
                testing::AllOf(HasSubstr("\"t\": \"problem.yaml\": "), HasSubstr(words)));
  }
}

TEST_F(GivenFiles, LinksAreFollowedOnlyInside) {
  out("mkdir t; echo 1 | tee outside t/1.in; ln -s $PWD/t/1.in t/1.sol");
  EXPECT_EQ(judge("t -- cat")["verdict"], "AC");
  out("ln -sf ../outside t/1.sol");
  EXPECT_THAT(refused("t"), HasSubstr("\"1.sol\": it is a link that leaves"));
  out("rm t/1.sol; mkfifo t/1.sol");
  EXPECT_THAT(refused("t"), HasSubstr("not an ordinary file"));

  zip("z.writestr('1.in', '1'); i = ZipInfo('1.sol'); i.external_attr = 0o120777 << 16; "
      "z.writestr(i, '../outside')");
  EXPECT_THAT(refused("t.zip"), HasSubstr("a link that leaves"));
  zip("z.writestr('../1.in', '1')");
  EXPECT_THAT(refused("t.zip"), HasSubstr("leaves the archive"));
}

TEST_F(GivenFiles, AZipIsHeldToItsHeadersAndToTheLimits) {
  for (const auto& [size, words] :
       std::vector<std::pair<std::uint32_t, std::string>>{{1, "damaged"},
                                                          {2'000'000, "damaged"},
                                                          {65U << 20U, "more than 64 MB"},
                                                          {2U << 30U, "more than 1024 MB"}}) {
    zip("z.writestr('1.in', '1' * 1000000); z.writestr('1.sol', '1')");
    forge(22, 24, size);
    EXPECT_THAT(refused("t.zip"), HasSubstr(words)) << size;
  }
  zip("z.writestr('1.in', '1'); z.writestr('1.sol', '1')");
  forge(6, 8, 1);
  EXPECT_THAT(refused("t.zip"), HasSubstr("password"));
  out("truncate -s 60 t.zip");
  EXPECT_THAT(refused("t.zip"), HasSubstr("neither a folder nor a whole zip"));
  EXPECT_THAT(refused("lost.zip"), HasSubstr("no such file"));
  EXPECT_THAT(refused("dise"), HasSubstr("unknown problem"));
}

}  // namespace
}  // namespace gabarito::test
