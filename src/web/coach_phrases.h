#pragma once

#include <array>

#include "problem/authoring/explanation.h"

namespace gabarito::say::web {

// The labels of the coach's screen.
constexpr auto kCoachWords = std::to_array<Label>({
    {"areYouCoach", {"Do you teach?", "Você dá aulas?"}},
    {"coachTitle", {"Hand out and mark a list", "Distribua e corrija uma lista"}},
    {"coachIntro",
     {"No program leaves this browser, and nothing on this screen is kept in it.",
      "Nenhum programa sai deste navegador, e nada desta tela fica guardado nele."}},
    {"coachHelp", {"How to make a list", "Como montar uma lista"}},
    {"coachManual", {"manual/docs/coaches.html", "manual/docs/coaches.pt-BR.html"}},

    {"stepHandOut", {"1. Hand out", "1. Distribuir"}},
    {"listHelp",
     {"Open or drop your list: a folder or a zip whose subfolders or zips are problems.",
      "Abra ou solte aqui a sua lista: uma pasta ou um zip cujas subpastas ou zips são "
      "problemas."}},
    {"testsGiven", {"Tests to give", "Testes que os alunos recebem"}},
    {"tests-all", {"all", "todos"}},
    {"tests-half", {"half", "metade"}},
    {"tests-examples", {"only the examples", "só os exemplos"}},
    {"saveHandOut", {"Save the students' file", "Salvar o arquivo dos alunos"}},
    {"handOutName", {"{}-students.zip", "{}-alunos.zip"}},
    {"handOutHelp",
     {"It holds no solution, but students can read all that is in it: each test, its answer, and "
      "any checker.",
      "Ele não contém nenhuma solução, mas os alunos podem ler tudo o que há nele: cada teste, sua "
      "resposta e o corretor, se houver."}},

    {"stepMark", {"2. Mark", "2. Corrigir"}},
    {"classHelp",
     {"Open or drop the class: Moodle's download, a folder, or the students' hand-in files.",
      "Abra ou solte aqui a turma: os envios baixados do Moodle, uma pasta ou os arquivos de "
      "entrega dos alunos."}},
    {"openFiles", {"Open files…", "Abrir arquivos…"}},
    {"fileCount", {"Files: {}", "Arquivos: {}"}},
    {"worksheetHelp",
     {"To have Moodle's grading worksheet filled in, add it too.",
      "Para receber preenchida a planilha de notas do Moodle, acrescente-a também."}},
    {"openWorksheet", {"Open the worksheet…", "Abrir a planilha…"}},
    {"markClass", {"Mark the class", "Corrigir a turma"}},
    {"markingHelp",
     {"Keep this tab in view, and the computer otherwise idle.",
      "Deixe esta aba à vista, e o computador sem outro trabalho."}},
    {"markingStopped",
     {"Stopped. Marking again goes on from here, as long as this tab stays open.",
      "Interrompido. Enquanto esta aba ficar aberta, a correção continua de onde parou."}},

    {"stepSendBack", {"3. Send back", "3. Devolver"}},
    {"noMarksYet", {"The marks will be here.", "As notas vão aparecer aqui."}},
    {"toSeeTo", {"For you to see to", "Para você conferir"}},
    {"skippedFiles", {"Skipped files", "Arquivos ignorados"}},
    {"saveReport", {"Save the full report", "Salvar o relatório completo"}},
    {"reportName", {"{}-class.html", "{}-turma.html"}},
    {"saveCsv", {"Save the table", "Salvar a tabela"}},
    {"csvName", {"{}-marks.csv", "{}-notas.csv"}},
    {"saveFeedback", {"Save each student's page", "Salvar a página de cada aluno"}},
    {"saveWorksheet", {"Save the filled worksheet", "Salvar a planilha preenchida"}},
    {"zipFailed", {"The zip could not be made.", "Não foi possível criar o zip."}},
});

}  // namespace gabarito::say::web
