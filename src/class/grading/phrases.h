#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kClutter{"a hidden file, or one that a system left",
                          "arquivo oculto ou deixado por um sistema"};
constexpr Phrase kNotAProgram{"not a program in {}, by its extension",
                              "não é um programa em {}, pela extensão"};
constexpr Phrase kStillPacked{"an archive that is not opened here; unpack it first",
                              "arquivo compactado que não é aberto aqui; descompacte-o antes"};
constexpr Phrase kEmptyZip{"an empty zip", "um zip vazio"};
constexpr Phrase kLargerThan{"larger than {} MB", "maior que {} MB"};

constexpr Phrase kMarking{"marking program {} of {}", "corrigindo o programa {} de {}"};
constexpr Phrase kMarkingAlone{"marking again, alone, program {} of {}",
                               "corrigindo de novo, sozinho, o programa {} de {}"};

constexpr Phrase kStudentColumn{"Student", "Aluno"};
constexpr Phrase kFileColumn{"File", "Arquivo"};
constexpr Phrase kVerdictColumn{"Verdict", "Veredito"};
constexpr Phrase kPointsColumn{"Points", "Pontos"};
constexpr Phrase kSubtaskColumn{"Subtask {}", "Subtarefa {}"};
constexpr Phrase kLineColumn{"Line", "Linha"};
constexpr Phrase kCauseColumn{"Cause", "Causa"};
constexpr Phrase kWithMismatch{"{} Expected {}, got {}.", "{} Esperado {}, obtido {}."};
constexpr Phrase kWithRuling{"{} {}", "{} {}"};
constexpr Phrase kSkipped{"skipped", "ignorado"};
constexpr Phrase kSkippedFiles{"Skipped files", "Arquivos ignorados"};
constexpr Phrase kClassTotals{"Programs: {}. Accepted: {}. Skipped files: {}.",
                              "Programas: {}. Aceitos: {}. Arquivos ignorados: {}."};
constexpr Phrase kClassTitle{"Marks for {}", "Notas de {}"};
constexpr Phrase kByMistake{"The class by mistake", "A turma por erro"};
constexpr Phrase kOwnReports{"Each student's report", "O relatório de cada aluno"};
constexpr Phrase kTheProgram{"The program", "O programa"};
constexpr Phrase kNoVerdict{"No verdict", "Sem veredito"};
constexpr Phrase kTooSlowGroup{"Right answers, by too slow a method",
                               "Respostas certas, por um método lento demais"};
constexpr Phrase kAcceptedGroup{"Accepted", "Aceito"};
constexpr Phrase kCompileErrorGroup{"Compile error", "Erro de compilação"};
constexpr Phrase kReview{"review", "revisar"};
constexpr Phrase kReviewGroup{
    "To review: the output may be another right answer, or the program lacked a file",
    "Para revisar: a saída pode ser outra resposta certa, ou faltou um arquivo ao programa"};
constexpr Phrase kOnlyPassed{"? (passed {})", "? (passou em {})"};

}  // namespace gabarito::say
