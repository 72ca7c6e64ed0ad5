#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kStudentColumn{"Student", "Aluno"};
constexpr Phrase kFileColumn{"File", "Arquivo"};
constexpr Phrase kVerdictColumn{"Verdict", "Veredito"};
constexpr Phrase kPointsColumn{"Points", "Pontos"};
constexpr Phrase kSubtaskColumn{"Subtask {}", "Subtarefa {}"};
constexpr Phrase kLineColumn{"Line", "Linha"};
constexpr Phrase kCauseColumn{"Cause", "Causa"};
constexpr Phrase kTotalColumn{"Total", "Total"};
constexpr Phrase kRemarksColumn{"Remarks", "Observações"};
constexpr Phrase kSkipped{"skipped", "ignorado"};
constexpr Phrase kSkippedFiles{"Skipped files", "Arquivos ignorados"};
constexpr Phrase kToReview{"To review", "Para revisar"};
constexpr Phrase kReview{"review", "revisar"};
constexpr Phrase kOnlyPassed{"? (passed {})", "? (passou em {})"};
constexpr Phrase kClassTotals{"Programs: {}. Accepted: {}. Skipped files: {}.",
                              "Programas: {}. Aceitos: {}. Arquivos ignorados: {}."};
constexpr Phrase kListTotals{"Students: {}. {}", "Alunos: {}. {}"};
constexpr Phrase kAboutProblem{"{}: {}", "{}: {}"};
constexpr Phrase kOnLine{"Line {}: {}", "Linha {}: {}"};
constexpr Phrase kNotHandedIn{"No program was handed in.", "Nenhum programa foi entregue."};
constexpr Phrase kMayBeSkipped{"A file that was not marked may be for this problem.",
                               "Um arquivo que não foi corrigido pode ser deste problema."};
constexpr Phrase kMarkedOnHandOut{
    "This list is the students' copy, which lacks the tests that were kept back. For the real "
    "marks, use the list that it was made from.",
    "Esta lista é a cópia dos alunos, sem os testes que ficaram guardados. Para as notas de "
    "verdade, use a lista que deu origem a ela."};

constexpr Phrase kClassTitle{"Marks for {}", "Notas de {}"};
constexpr Phrase kSharedCauses{"Causes that the class shares", "Causas em comum na turma"};
constexpr Phrase kForInstance{"For example: {}", "Por exemplo: {}"};
constexpr Phrase kOtherFailures{"Other failures", "Outras falhas"};
constexpr Phrase kCauseNotFound{"{}, with no cause found.", "{}, sem causa encontrada."};
constexpr Phrase kCompileErrorGroup{"Compile error", "Erro de compilação"};
constexpr Phrase kOwnReports{"Each student's report", "O relatório de cada aluno"};
constexpr Phrase kTheProgram{"The program", "O programa"};
constexpr Phrase kPointsOutOf{"{} of {}", "{} de {}"};
constexpr Phrase kAwaitsReview{"to be reviewed", "ainda será revisado"};
constexpr Phrase kPointsNotSet{"points not set", "pontos não definidos"};
constexpr Phrase kPlacedByExamples{"Taken for this problem, since it passes only its examples.",
                                   "Contou para este problema, pois só passa nos exemplos dele."};
constexpr Phrase kAttemptCounts{"Of {} attempts, this one counts.",
                                "Das {} tentativas, esta é a que conta."};
constexpr Phrase kAttemptDoesNotCount{"Another attempt counts in its place.",
                                      "Outra tentativa conta no lugar desta."};
constexpr Phrase kFeedbackFile{"feedback", "correcao"};

constexpr Phrase kAutomaticMarking{"Automatic marking:", "Correção automática:"};
constexpr Phrase kNotAWorksheet{
    "not Moodle's grading worksheet in English or Portuguese: it lacks the column {}",
    "não é a planilha de notas do Moodle em português ou inglês: falta a coluna {}"};
constexpr Phrase kOpenQuote{"row {}: a quotation mark is never closed",
                            "linha {}: há aspas que nunca são fechadas"};
constexpr Phrase kRowWidth{"row {} has {} cells, and the first has {}",
                           "a linha {} tem {} células, e a primeira tem {}"};
constexpr Phrase kOddIdentifier{
    "row {}: found {}, expected an identifier such as \"Participant 12\"",
    "linha {}: encontrei {}, mas esperava um identificador como "
    "\"Participante 12\""};
constexpr Phrase kOddMaximum{
    "row {}: found {}, expected a maximum grade; set the assignment's grade to points",
    "linha {}: encontrei {}, mas esperava a nota máxima; use pontos como tipo de nota da tarefa"};
constexpr Phrase kOtherWorksheet{
    "no student of the class has a row in it; it may be of another assignment",
    "nenhum aluno da turma tem uma linha nela; pode ser de outra tarefa"};
constexpr Phrase kNoRow{
    "{} has no row in the worksheet that is surely theirs, and so gets no mark",
    "{} não tem na planilha uma linha que seja sua com certeza, e fica sem nota"};
constexpr Phrase kLeftForReview{"{} needs review, and so gets no mark",
                                "{} precisa de revisão, e fica sem nota"};
constexpr Phrase kLeftForPoints{
    "{} gets no mark, since a problem's subtasks have no points",
    "{} fica sem nota, pois as subtarefas de um problema não têm pontos"};
constexpr Phrase kMarkKept{"{} already has {}, which is kept in place of {}",
                           "{} já tem {}, que foi mantida no lugar de {}"};

}  // namespace gabarito::say
