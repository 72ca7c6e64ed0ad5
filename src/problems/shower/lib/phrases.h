#pragma once

#include "library/text/phrase.h"

namespace gabarito::say::shower {

constexpr Phrase kJoy{"a joy", "uma alegria"};
constexpr Phrase kJoys{"numbers", "números"};
constexpr Phrase kStudent{"a student", "um estudante"};
constexpr Phrase kStudentCount{"a number of students", "um número de estudantes"};
constexpr Phrase kZeroDiagonal{"0 on the diagonal", "0 na diagonal"};
constexpr Phrase kTooLarge{"found more than {0} numbers, expected at most {1} × {1}",
                           "encontrei mais de {0} números, mas esperava no máximo {1} × {1}"};
constexpr Phrase kCutOff{
    "found the end of the file in row {0}, expected {1} rows of {1}",
    "encontrei o fim do arquivo na linha {0} da matriz, mas esperava {1} linhas de {1}"};
constexpr Phrase kNotSquare{
    "found {} numbers, expected a square matrix (25 for five students)",
    "encontrei {} números, mas esperava uma matriz quadrada (25 para cinco estudantes)"};
constexpr Phrase kPlanShape{"every student, front first",
                            "todos os estudantes, da frente para trás"};
constexpr Phrase kSearching{"searching", "buscando"};
constexpr Phrase kUnproven{
    "the proof stopped {}; the best queue found is {}, with joy {}, and the upper bound is {}",
    "a prova parou {}; a melhor fila encontrada é {}, com alegria {}, e o limite superior é {}"};
constexpr Phrase kAtTimeLimit{"at the time limit of {} s", "no limite de tempo de {} s"};
constexpr Phrase kAtMemoryLimit{"at the memory limit of {} MB", "no limite de memória de {} MB"};
constexpr Phrase kMemoryRanOut{"when the system had no more memory to give",
                               "quando o sistema não tinha mais memória para dar"};

}  // namespace gabarito::say::shower
