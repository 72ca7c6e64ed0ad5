#include "host/files/publish.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using Export = Shell;
using Toy = Shell;

TEST_P(EveryProblem, PackageValidatesItsDataAndJudgesItsSubmissions) {
  const std::string problem = "problem=" + GetParam() + "\n";
  out(problem + R"(
      gabarito export $problem -o first.zip
      gabarito export $problem -o folder
      sleep 2  # zip dates have a resolution of two seconds
      TZ=Asia/Tokyo LANGUAGE=pt gabarito export $problem -o second.zip
      cmp first.zip second.zip
      unzip -q first.zip -d unpacked
      diff -r folder unpacked
      cd unpacked
      ls problem.yaml problem.html domjudge-problem.ini data/sample/*.in
      grep -l '\\problemname' problem_statement/problem.{en,pt}.tex
      g++ -O1 input_validators/validator.cpp -o ../validator
      g++ -O1 submissions/accepted/accepted.cpp -o ../accepted
      for input in data/*/*.in; do
        ../validator <$input || status=$?
        test "$status" = 42
        status=
        ../accepted <$input | cmp - ${input%.in}.ans
      done
      gabarito show $problem --solution py | cmp - submissions/accepted/accepted.py)");

  const auto inputs = std::stoul(out("ls unpacked/data/*/*.in | wc -l"));
  int submissions = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(path("unpacked/submissions"))) {
    if (entry.is_directory()) continue;
    const bool accepted = entry.path().parent_path().filename() == "accepted";
    const Json report =
        judge(GetParam() + " --time-limit 3 --shrink-time 0 " + entry.path().string());
    EXPECT_EQ(report["verdict"], accepted ? "AC" : "WA") << entry;
    EXPECT_EQ(report["tests"].size() == inputs, accepted);
    ++submissions;
  }
  EXPECT_GE(submissions, 3);
}

TEST_F(Export, WritesTheSameBytesAndModesInEveryFormat) {
  out(R"(
      for format in boca moj; do
        gabarito export dice-any --format $format -o $format.zip
        gabarito export dice-any --format $format -o $format
        TZ=Asia/Tokyo LANGUAGE=pt gabarito export dice-any --format $format -o again.zip --force
        cmp $format.zip again.zip
        unzip -q $format.zip -d unpacked-$format
        diff -r $format unpacked-$format
      done
      test -x unpacked-boca/run/c; test ! -x unpacked-boca/description/diceany.html)");
  EXPECT_THAT(refusal(2, "gabarito export dice --format cms -o a"), HasSubstr("boca"));
  EXPECT_THAT(refusal(3, "ulimit -f 8; gabarito export dice --format moj -o a"),
              HasSubstr("cannot write"));
  EXPECT_FALSE(std::filesystem::exists(path("a")));
}

TEST_F(Export, GivesMojAGroupForEachSubtask) {
  out("gabarito export dice --format moj -o moj; gabarito export dice -o icpc");
  EXPECT_EQ(contents(path("moj/tests/score")),
            "sample* - 0 pontos\nsub1_* - 20 pontos\nsub2_* - 30 pontos\nsub3_* - 50 pontos\n");
  EXPECT_EQ(out("cd moj/tests/input; for group in sample sub1_ sub2_ sub3_; do\n"
                "head -qn 1 $group* | sort -n | tail -n 1; done"),
            "5\n6\n100\n1000\n");
  out(R"(cmp <(cat moj/tests/input/sub3_*) <(cat icpc/data/*/*.in)
         cmp <(cat moj/tests/output/sub3_*) <(cat icpc/data/*/*.ans)
         cd moj; diff <(ls tests/input) <(ls tests/output); ls author sols/{good,wrong}/*.cpp)");
  EXPECT_EQ(out("grep '^#' moj/docs/enunciado.md"), "## Entrada\n## Saída\n## Subtarefas\n");
  EXPECT_EQ(out("declare -A TLOVERRIDE; . moj/conf; echo $MEMLIMITMB ${TLOVERRIDE[default]} "
                "${TLOVERRIDE[py]}"),
            "256 1 5\n");
}

TEST_F(Export, OverwritesOnlyWhenAskedAndOnlyAPackage) {
  out("echo mine >a.zip; mkdir notes empty; touch notes/{mine,problem.yaml}; gabarito export dice "
      "-o empty/");
  EXPECT_THAT(refusal(2, "gabarito export dice -o a.zip"), HasSubstr("--force"));
  EXPECT_THAT(refusal(2, "gabarito export dice -o empty"), HasSubstr("--force"));
  EXPECT_THAT(refusal(2, "gabarito export dice -o notes --force"),
              HasSubstr("\"notes/mine\" is in the way"));
  EXPECT_EQ(out("cat a.zip; ls notes"), "mine\nmine\nproblem.yaml\n");
  EXPECT_THAT(refusal(2, "mkfifo b.zip; gabarito export dice -o b.zip --force"),
              HasSubstr("in the way"));
  EXPECT_EQ(out("mkdir here; cd here; gabarito export dice -o .; ls -A | wc -l"), "7\n");
  EXPECT_EQ(
      out("for to in a.zip empty; do gabarito export shower --force -o $to; done\n"
          "unzip -p a.zip problem.yaml | cmp - empty/problem.yaml; head -n 1 empty/problem.yaml"),
      "name: \"Shower line\"\n");
}

TEST_F(Export, LeavesNothingWhenItFails) {
  out("mkdir to");
  for (const std::string name : {"a.zip", "a"}) {
    EXPECT_THAT(refusal(3, "ulimit -f 8; gabarito export dice -o to/" + name),
                HasSubstr("cannot write"));
  }
  EXPECT_THAT(refusal(3, "gabarito export dice -o to/lost/a.zip"), HasSubstr("no such file"));
  EXPECT_EQ(out("ls -A to"), "");
}

TEST_F(Export, ForceNeverDeletesAFileThatNoExportWrote) {
  out("mkdir -p notes/data; gabarito export dice -o torre; touch {notes,torre}/data/x.txt");
  for (const std::string folder : {"notes", "torre"}) {
    EXPECT_THAT(refusal(2, "gabarito export dice --force -o " + folder),
                HasSubstr("data/x.txt\" is in the way"));
    EXPECT_TRUE(std::filesystem::exists(path(folder + "/data/x.txt")));
  }
  EXPECT_THAT(
      refusal(2, "mkdir mine; touch mine/problem.yaml; gabarito export dice --force -o mine"),
      HasSubstr("not an earlier package"));
}

TEST_F(Export, RestoresTheOldFolderWhicheverRenameFails) {
  // A full folder where an entry is to go fails its rename: an old one's out, or a new one's in.
  for (const bool old : {true, false}) {
    for (const std::string victim : {"a", "b", "c"}) {
      out("rm -rf to; mkdir to");
      if (old) out("echo old | tee to/{a,b,c}");
      const auto make = [&](const std::filesystem::path& draft) {
        std::filesystem::create_directory(draft);
        for (const char* name : {"a", "b", "c"}) write_file(draft / name, "new\n");
        std::filesystem::create_directories((old ? draft.parent_path() : path("to")) / victim /
                                            "x");
      };
      EXPECT_THROW(publish_folder(path("to"), true, make, {}), std::filesystem::filesystem_error);
      EXPECT_EQ(out("ls -A to | xargs; find to -type f | xargs -r cat | xargs"),
                old ? "a b c\nold old old\n" : victim + "\n\n");
    }
  }
}

TEST_F(Export, ClearsWhatAKilledRunLeft) {
  out("mkdir -p to/.gabarito-Ab12Cd/draft/data; gabarito export dice -o to");
  out("mkdir to/.gabarito-Ef34Gh; gabarito export dice -o to --force");
  EXPECT_THAT(out("ls -A to"), Not(HasSubstr(".gabarito")));
  EXPECT_THAT(refusal(2, "touch to/.gabarito-notes; gabarito export dice -o to --force"),
              HasSubstr("in the way"));
}

TEST_F(Export, NamesTheProblemInTheLanguageAskedFor) {
  EXPECT_EQ(out("gabarito export dice -o torre --lang pt; head -n 1 torre/problem.yaml"),
            "name: \"Torre de dados\"\n");
}

TEST_F(Export, WarnsOfANameThatContestSystemsRefuse) {
  EXPECT_THAT(run("gabarito export dice-any -o dice-any.zip").err, HasSubstr("a–z and 0–9"));
  EXPECT_EQ(run("gabarito export dice-any -o diceany.zip").err, "");
}

TEST_F(Toy, GetsEveryCommandFromOneFolder) {
  const std::string toy = "toy() { '" TOY "' \"$@\"; }\n";
  save("in", "4\n3 1 1 5\n");
  EXPECT_EQ(out(toy + "toy solve coins in; toy gen coins | toy validate coins"), "8\nvalid\n");
  EXPECT_EQ(Json::parse(out(toy + "toy explain coins in --format json"))["plan"], Json({1, 4}));
  EXPECT_THAT(out(toy + "toy explain coins in --format html"), HasSubstr("<svg"));
  EXPECT_THAT(out(toy + "toy score coins in --plan 2"), HasSubstr("7 short"));
  EXPECT_THAT(out(toy + "toy show coins --lang pt"), HasSubstr("moedas"));
  EXPECT_THAT(
      out(toy +
          "toy export coins -o coins; toy judge coins coins/submissions/accepted/accepted.cpp"),
      HasSubstr("Accepted"));
  save("all.sh", "read n; read coins; echo $(($(echo $coins | tr ' ' +)))");
  const Json report = Json::parse(run(toy + "toy judge coins --format json -- sh all.sh").out);
  EXPECT_EQ(report["counterexample"]["input"], "2\n1 1\n");
  EXPECT_EQ(report["mistake"]["id"], "takes-all");
}

}  // namespace
}  // namespace gabarito::test
