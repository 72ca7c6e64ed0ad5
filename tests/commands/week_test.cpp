// A coach's three steps, on the list in examples/week.
#include "library/text/search.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using testing::ContainsRegex;

constexpr const char* kRightSum = "print(sum(int(x) for x in input().split()))\n";
constexpr const char* kRightMax = "print(max(int(x) for x in input().split()))\n";

class Week : public Shell {
 protected:
  Week() { out("cp -r $ROOT/examples/week/{list,worksheet.csv} .; mkdir class"); }

  void hand_in(const std::string& name, const std::string& source) {
    std::filesystem::create_directories(path("class/" + name).parent_path());
    save("class/" + name, source);
  }

  // "STUDENT:POINTS" for each.
  std::string totals(const std::string& list = "list") {
    Words rows;
    const Json book = Json::parse(out("gabarito grade " + list + " class --format json"));
    for (const Json& row : book["totals"])
      rows.push_back(row["name"].get<std::string>() + ":" + row["points"].dump());
    return joined(rows, " ");
  }
};

using HandOut = Week;

TEST_F(HandOut, HoldsNoSolutionAndMarksAsItsListDoes) {
  out("mkdir list/soma/wrong; echo 'print(0)' >list/soma/wrong/zero.py; touch list/soma/idea.png");
  EXPECT_THAT(run("gabarito export list --format page -o all.zip").err, HasSubstr("can read"));
  const std::string files = out("unzip -Z1 all.zip");
  EXPECT_THAT(files, HasSubstr("soma/enunciado.md"));
  EXPECT_THAT(files, Not(ContainsRegex("\\.py|idea")));
  hand_in("Ana/soma.py", kRightSum);
  hand_in("Ana/maior.py", "print(max(input().split()))\n");  // right on the example alone
  EXPECT_EQ(totals(), "Ana:100");
  EXPECT_EQ(totals("all.zip"), "Ana:100");

  out("gabarito export list --format page --tests examples -o few.zip");
  EXPECT_EQ(out("unzip -Z1 few.zip '*.in'"),
            "soma/tests/examples/1.in\nmaior/tests/examples/1.in\n");
  EXPECT_THAT(out("gabarito grade few.zip class"), ContainsRegex(" 200\n.*the students' copy"));
}

TEST_F(HandOut, KeepsTheCheckerTheSubtasksAndTheBuiltInProblems) {
  out(R"(mkdir -p l/p/{1,2}; echo 'problems: [dados, p]' >l/list.yaml; cd l/p
      for n in 1 2; do echo $n >$n/1.in; echo $n >$n/1.sol; done; echo 'points: [30, 70]' >problem.yaml
      echo 'import sys; sys.exit(int(open(sys.argv[2]).read()) != -int(open(sys.argv[3]).read()))' >checker.py
      cd ../..; gabarito export l --format page -o l.zip)");
  hand_in("Ana/p.py", "print(-1)\n");
  EXPECT_THAT(out("gabarito grade l.zip class"),
              ContainsRegex("dice +p +Total\nAna +— +WA 30 +30\n"));
}

TEST_F(HandOut, AFaultyListIsRefusedByName) {
  EXPECT_THAT(refusal(2, "gabarito judge list list/soma/solution.py"), HasSubstr("a list"));
  save("list/list.yaml", "problems: [soma, menor]\n");
  EXPECT_THAT(refusal(2, "gabarito export list --format page -o a.zip"), HasSubstr("\"menor\""));
  out("rm list/list.yaml list/maior/solution.py");
  EXPECT_THAT(refusal(2, "gabarito grade list class"), HasSubstr("maior"));
}

TEST_F(Week, AProgramGoesByItsNameOrItsExamplesAndIsNeverGuessed) {
  hand_in("Ana/ex1.py", kRightMax);
  hand_in("Ana/ex2_Soma (1).py", kRightSum);
  hand_in("Bia/soma.py", kRightSum);
  hand_in("Bia/none.py", "print(0)\n");
  hand_in("Caio/both.py", "print(5 if len(input()) < 4 else 9)\n");
  hand_in("Davi/soma.py", kRightSum);
  EXPECT_EQ(totals(), "Ana:200 Bia:null Caio:null Davi:100");
  EXPECT_THAT(out("gabarito grade list class"),
              ContainsRegex("Bia +100 +review +review\n.*none.py: .*examples of none.*"
                            "both.py: .*several: soma, maior"));
}

TEST_F(Week, OnlyTheBestAttemptCounts) {
  hand_in("Ana/soma.py", kRightSum);
  hand_in("Ana/soma (1).py", "print(0)\n");
  hand_in("Ana/soma_v2.py", kRightSum);
  EXPECT_EQ(totals(), "Ana:100");
  hand_in("Bia/soma.py", "print(0)\n");
  hand_in("Bia/maior.py", "print(0)\n");
  hand_in("Bia/final.rar", "");
  EXPECT_THAT(out("gabarito grade list class"), HasSubstr("Bia — soma, maior: A file that"));
}

TEST_F(Week, ASecondRunMarksOnlyWhatChanged) {
  hand_in("Ana/soma.py", kRightSum);
  hand_in("Ana/maior.py", kRightMax);
  hand_in("Bia/soma.py", "print(0)\n");
  const std::string first = out("gabarito grade list class --format html");
  const Result second = run("gabarito grade list class --format html");
  EXPECT_EQ(second.out, first);
  EXPECT_THAT(second.err, HasSubstr("3 of 3 programs had not changed"));
  EXPECT_EQ(run("gabarito grade list class --afresh").err, "");

  hand_in("Bia/soma.py", kRightSum + std::string("\n"));
  EXPECT_THAT(run("gabarito grade list class").err, HasSubstr("2 of 3"));
  save("list/maior/solution.py", "print(min(map(int, input().split())))\n");
  const Result changed = run("gabarito grade list class");
  EXPECT_THAT(changed.err, HasSubstr("2 of 3"));
  EXPECT_THAT(changed.out, ContainsRegex("Ana +100 +WA 0 +100\nBia +100 +— +100\n"));
}

TEST_F(Week, AnInterruptedRunGoesOnWhereItStopped) {
  hand_in("Ana/soma.py", kRightSum);
  hand_in("Bia/soma.py", "import os\nos.execvp('sleep', ['sleep', f'9999.{os.getpid()}'])\n");
  const std::string grade = "gabarito grade list class --threads 1 --time-limit 30";
  EXPECT_EQ(run("env --default-signal=INT " + grade + R"( & judge=$!
      below() { for child in $(pgrep -P $1); do ps -o comm= $child; below $child; done; }
      until below $judge | grep -q sleep || ! kill -0 $judge; do sleep 0.1; done
      kill -INT $judge; wait $judge; echo $?)")
                .out,
            "130\n");
  hand_in("Bia/soma.py", "print(0)\n");
  EXPECT_THAT(run(grade).err, HasSubstr("1 of 2 programs had not changed"));
}

TEST_F(Week, TheCoachsPageGroupsRepairsByCauseAcrossProblems) {
  hand_in("Ana/soma.py", "a, b = map(int, input().split())\nprint(a - b)\n");
  hand_in("Bia/soma.py", "v = list(map(int, input().split()))\nprint(v[0] - v[1])\n");
  hand_in("Caio/maior.py", "print(undefined)\n");
  hand_in("Caio/soma.py", "print(unknown)\n");
  EXPECT_THAT(run("gabarito grade list class --format html").err, HasSubstr("--repair-time"));
  const std::string html = out("gabarito grade list class --format html --repair-time 5");
  const std::size_t shared = html.find("Causes that the class shares");
  const std::string section = html.substr(shared, html.find("Other failures") - shared);
  EXPECT_THAT(section, ContainsRegex("<strong>2</strong>.*Ana \\(soma\\).*Bia \\(soma\\)"));
  EXPECT_THAT(section, Not(ContainsRegex("Wrong answer|Caio")));
}

class SendBack : public Week {
 protected:
  SendBack() {
    hand_in("Ana Lima_101_assignsubmission_file/soma.py", kRightSum);
    hand_in("Bruno Reis_102_assignsubmission_file/soma.py", "print('<i>\\\\\"')\n");
    hand_in("Carla Dias_103_assignsubmission_file/lista.pdf", "");
  }

  // Each row's grade and feedback, as another reader of CSV has them. All else must be as it was.
  Json filled(const std::string& flags = "") {
    return Json::parse(out("gabarito grade list class --worksheet worksheet.csv " + flags +
                           R"py( >filled.csv; python3 -c "
import csv, json
old, new = (list(csv.reader(open(name, encoding='utf-8-sig'))) for name in ('worksheet.csv', 'filled.csv'))
assert old[0] == new[0] and [r[:3] + r[4:6] for r in old] == [r[:3] + r[4:6] for r in new]
print(json.dumps([[row[3], row[6]] for row in new[1:]]))")py"));
  }
};

TEST_F(SendBack, TheWorksheetGetsMarksOnItsOwnScaleAndNoneForAReview) {
  const Json rows = filled();
  EXPECT_EQ(rows[0][0], "5,00");
  EXPECT_THAT(rows[0][1], HasSubstr("Soma: 100 de 100. <br> O maior: 0 de 100. Nenhum programa"));
  EXPECT_EQ(rows[1][0], "0,00");
  EXPECT_THAT(rows[1][1], Not(ContainsRegex("<i>|\"")));
  EXPECT_EQ(rows[2][0], "");
}

TEST_F(SendBack, ATeachersMarkAndWordsAreKept) {
  save("worksheet.csv",
       "\uFEFFIdentifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Last modified (grade)\","
       "\"Feedback comments\"\r\nParticipant 101,\"Ana Lima\",-,,7.00,-,\"Good,\r\nAna\"\r\n"
       "Participant 102,\"Bruno Reis\",-,6.00,7.00,-,\r\nParticipant 104,Davi,-,,7.00,-,\r\n");
  const Json rows = filled();
  EXPECT_EQ(rows[0][0], "3.50");
  EXPECT_THAT(rows[0][1], testing::StartsWith("Good,\nAna<br> Automatic marking: 100 of 200."));
  EXPECT_EQ(rows[1], Json::array({"6.00", ""}));
  EXPECT_EQ(rows[2], Json::array({"", ""}));
  out("cp filled.csv worksheet.csv");
  const Json again = filled("--replace-marks");
  EXPECT_EQ(again[0], rows[0]);
  EXPECT_EQ(again[1][0], "0.00");
}

TEST_F(SendBack, ASpreadsheetsCopyAndAPlainFolderWillDo) {
  out("rm -r class/[BC]*; mv class/Ana* class/ana_lima");
  save("worksheet.csv",
       "Identificador;Nome completo;Nota;Nota m\xE1xima;\xDAltima atualiza\xE7\xE3o "
       "(avalia\xE7\xE3o)\r\nParticipante 7;Ana\xA0Lima;;20,00;-\r\n;;;;\r\n \r\n");
  EXPECT_THAT(out("gabarito grade list class --worksheet worksheet.csv"),
              testing::EndsWith("Lima;\"10,00\";20,00;-\r\n"));
}

TEST_F(SendBack, AnotherFileOrAnotherClassIsRefused) {
  const std::string grade = "gabarito grade list class --worksheet w.csv";
  EXPECT_THAT(refusal(2, "sed s/,Nota,/,Pontos,/ worksheet.csv >w.csv; " + grade),
              HasSubstr("lacks the column \"Nota\""));
  EXPECT_THAT(refusal(2, "sed s/e10/e20/ worksheet.csv >w.csv; " + grade),
              HasSubstr("another assignment"));
}

TEST_F(SendBack, EachStudentGetsAPageOfTheirOwn) {
  hand_in("Zé_<b>_104_assignsubmission_file/soma.py", kRightSum);
  out("rm list/*/problem.yaml; gabarito grade list class --feedback back.zip");
  EXPECT_EQ(out("python3 -c \"import zipfile; print(*zipfile.ZipFile('back.zip').namelist())\""),
            "Ana Lima_101_assignsubmission_file_feedback.html "
            "Bruno Reis_102_assignsubmission_file_feedback.html "
            "Carla Dias_103_assignsubmission_file_feedback.html "
            "Zé b_104_assignsubmission_file_feedback.html\n");
  const std::string page = out("unzip -p back.zip 'Bruno*'");
  EXPECT_THAT(page, ContainsRegex("Bruno Reis: 0 of 200.*Subtask 1: .*&lt;i&gt;"));
  EXPECT_THAT(page, Not(ContainsRegex("Ana|Carla|sum\\(|--memory")));
  EXPECT_THAT(out("unzip -p back.zip '*104*'"), Not(HasSubstr("<b>")));
  EXPECT_THAT(refusal(2, "gabarito grade list class --feedback back.zip"), HasSubstr("--force"));
}

}  // namespace
}  // namespace gabarito::test
