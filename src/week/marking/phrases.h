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
constexpr Phrase kOddHandIn{"its hand-in.json is damaged, or is of a newer gabarito",
                            "o hand-in.json dele está danificado, ou é de um gabarito mais novo"};
constexpr Phrase kForOtherProblem{"handed in for a problem that is not being marked",
                                  "entregue para um problema que não está sendo corrigido"};
constexpr Phrase kWhichProblem{
    "its name does not tell its problem, and {}; put the problem's name in the file's",
    "o nome não diz de que problema é, e {}; ponha o nome do problema no do arquivo"};
constexpr Phrase kFitsNone{"it passes the examples of none",
                           "ele não passa nos exemplos de nenhum"};
constexpr Phrase kFitsSeveral{"it passes the examples of several: {}",
                              "ele passa nos exemplos de vários: {}"};
constexpr Phrase kFitsNoCompiler{"it does not compile", "ele não compila"};
constexpr Phrase kFitUnknown{"its runs on the examples settle nothing here",
                             "rodá-lo nos exemplos não decide nada aqui"};

constexpr Phrase kMatching{"finding the problem of program {} of {}",
                           "descobrindo o problema do programa {} de {}"};
constexpr Phrase kMarking{"marking program {} of {}", "corrigindo o programa {} de {}"};
constexpr Phrase kSeekingRepairs{"seeking the faulty line of program {} of {}",
                                 "procurando a linha errada do programa {} de {}"};

constexpr Phrase kWithMismatch{"{} Expected {}, got {}.", "{} Esperado {}, obtido {}."};
constexpr Phrase kWithRuling{"{} {}", "{} {}"};
constexpr Phrase kTooSlowGroup{"Right answers, by too slow a method.",
                               "Respostas certas, por um método lento demais."};
constexpr Phrase kGrowsGroup{"The work grows too fast with the input.",
                             "O trabalho cresce rápido demais com a entrada."};
constexpr Phrase kOutsideGroup{
    "The program reaches outside an array, or outside its own memory.",
    "O programa acessa uma posição fora do vetor, ou fora da sua memória."};

}  // namespace gabarito::say
