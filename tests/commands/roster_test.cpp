// Whose each file of a class is, and for which problem, by names alone.
#include "week/marking/roster.h"

#include "host/archive/archive.h"
#include "support/shell.h"
#include "week/marking/names.h"

namespace gabarito::test {
namespace {

using testing::ElementsAre;

// Of problems that have only a name.
ProblemList list_named(const Words& names) {
  ProblemList list{.is_lone = names.size() == 1};
  for (const std::string& name : names) list.problems.push_back({name, nullptr, Package()});
  return list;
}

class Class : public Shell {
 protected:
  // "STUDENT" for each program, or in a list "STUDENT: PROBLEM"; then "!FILE" for those skipped.
  Words roster(const std::string& name, const Words& problems = {"dados"}) {
    const Roster found = read_roster(composed(list_entries(path(name))), name.ends_with(".zip"),
                                     list_named(problems), list_inner_zip);
    Words lines;
    for (const Handin& handin : found.handins) {
      lines.push_back(std::ranges::find(found.students, handin.student, &Student::id)->label);
      if (problems.size() > 1)
        lines.back() += ": " + (handin.problem ? problems[*handin.problem] : "?");
    }
    for (const Skipped& skipped : found.skipped) lines.push_back("!" + skipped.file);
    return lines;
  }

  void add(const std::string& name, const std::string& bytes = "") {
    std::filesystem::create_directories(path(name).parent_path());
    save(name, bytes);
  }

  // As the page saves it.
  void hand_in(const std::string& zip, const Json& card, const std::string& programs) {
    save("hand-in.json", card.dump());
    out(formatted("mkdir -p class; touch {1}; python3 -m zipfile -c 'class/{0}' hand-in.json {1}",
                  zip, programs));
  }
};

TEST_F(Class, EveryFileOfAMoodleFolderIsMarkedOrSkipped) {
  for (const std::string name :
       {"Zé Lima_12_assignsubmission_file_/a.CPP", "Zé Lima_12_assignsubmission_file_/v2/a.py",
        "A\u0301lvaro_3_assignsubmission_file_dados.c", "bia/notas.pdf", "bia/t.rar",
        "__MACOSX/bia/._a.c", "caio.java"}) {
    add("class/" + name);
  }
  add("class/big.c", std::string((1U << 20U) + 1, ' '));
  out("touch a.js b.txt; python3 -m zipfile -c class/Duda.zip a.js b.txt; echo >class/Eva.zip; ln "
      "-s ../a.js class/link.js");
  EXPECT_THAT(roster("class"), ElementsAre("Álvaro", "caio", "Duda", "Zé Lima", "Zé Lima",
                                           "!Duda.zip/b.txt", "!Eva.zip", "!__MACOSX/bia/._a.c",
                                           "!bia/notas.pdf", "!bia/t.rar", "!big.c", "!link.js"));
}

TEST_F(Class, TheFolderAroundAClassIsNoStudent) {
  add("Tarefa 1/Ana - dados.py");
  add("Tarefa 1/Bia - dados.c");
  out("python3 -m zipfile -c class.zip 'Tarefa 1'");
  EXPECT_THAT(roster("class.zip"), ElementsAre("Ana - dados", "Bia - dados"));
  add("one/Ana/a.c");
  add("one/Ana/b.c");
  EXPECT_THAT(roster("one"), ElementsAre("Ana", "Ana"));
  add("unpacked/turma/Ana/a.c");
  add("unpacked/turma/Bia/a.c");
  EXPECT_THAT(roster("unpacked"), ElementsAre("Ana", "Bia"));
}

TEST_F(Class, NamesFromWindowsKeepTheirAccents) {
  out("touch JoXo.c JosY.c; python3 -m zipfile -c class.zip *.c");
  save("class.zip",
       replaced(replaced(contents(path("class.zip")), "JoXo", "Jo\xC6o"), "JosY", "Jos\x82"));
  EXPECT_THAT(roster("class.zip"), ElementsAre("João", "José"));
}

TEST_F(Class, ANameTellsItsProblemHoweverItIsTyped) {
  const ProblemList list = list_named({"soma", "soma2", "03-média", "2024f1pj_ogro", "b"});
  const ProblemNames names(list);
  for (const auto& [file, problem] :
       std::vector<std::pair<std::string, std::string>>{{"Soma.py", "soma"},
                                                        {"ex2_soma (1).cpp", "soma"},
                                                        {"soma (2).c", "soma"},
                                                        {"AnaSoma.java", "soma"},
                                                        {"SOMA_2.c", "soma2"},
                                                        {"media-final.py", "03-média"},
                                                        {"ogro/src/Main.java", "2024f1pj_ogro"},
                                                        {"soma/media.py", "03-média"},
                                                        {"Questão B.py", "b"},
                                                        {"turma b ana.py", "?"},
                                                        {"somatorio.py", "?"},
                                                        {"soma e media.py", "?"},
                                                        {"ex1.py", "?"}}) {
    const auto found = names.problem_of(file);
    EXPECT_EQ(found ? list.problems[*found].name : "?", problem) << file;
  }
}

TEST_F(Class, AListsClassMayLieByStudentOrByProblemOrLoose) {
  for (const std::string name :
       {"a/Ana/soma.py", "a/Ana/media.c", "a/Bia/x.c", "b/soma/Ana.py", "b/media/ana.c",
        "b/media/Bia.c", "c/Ana - soma.py", "c/ana_media_v2.c", "c/Bia.c"}) {
    add(name);
  }
  const Words problems{"soma", "media"};
  EXPECT_THAT(roster("a", problems), ElementsAre("Ana: media", "Ana: soma", "Bia: ?"));
  EXPECT_THAT(roster("b", problems), ElementsAre("ana: media", "ana: soma", "Bia: media"));
  EXPECT_THAT(roster("c", problems), ElementsAre("Ana: soma", "Ana: media", "Bia: ?"));
}

TEST_F(Class, NamesakesStayApartAndASecondHandInIsTheSameStudents) {
  add("class/Ana Lima_7_assignsubmission_file/soma.py");
  add("class/Ana Lima_8_assignsubmission_file/soma.py");
  const auto card = [](const char* device) {
    return Json{{"format", 1}, {"student", "Rui"}, {"device", device}};
  };
  hand_in("Rui.zip", card("one"), "soma.py");
  hand_in("Rui (1).zip", card("one"), "soma.py");
  hand_in("Rui (2).zip", card("two"), "media.c other.c");
  hand_in("Téo.zip", {{"format", 2}}, "soma.py");
  EXPECT_THAT(roster("class", {"soma", "media"}),
              ElementsAre("Ana Lima (7): soma", "Ana Lima (8): soma", "Rui (Rui (1)): soma",
                          "Rui (Rui (1)): soma", "Rui (Rui (2)): media", "!Rui (2).zip/other.c",
                          "!Téo.zip"));
}

}  // namespace
}  // namespace gabarito::test
