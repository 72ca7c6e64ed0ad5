#pragma once

#include "library/text/phrase.h"

namespace gabarito::say::web {

constexpr Phrase kBadSettings{"the time limit must be above 0, and the tolerance 0 or more",
                              "o limite de tempo deve ser maior que 0, e a tolerância, 0 ou mais"};

constexpr Phrase kNoChecker{
    "The problem's checker, {}, does not run in a browser. The page can only compare an output "
    "with the problem's answer, and gives no verdict.",
    "O corretor do problema, {}, não roda no navegador. A página só pode comparar a saída com a "
    "resposta do problema, e não dá veredito."};
constexpr Phrase kNoMaker{
    "Some tests need {}, which does not run in a browser. The page tries only the others, and "
    "gives no verdict.",
    "Alguns testes precisam de {}, que não roda no navegador. A página tenta só os outros, e não "
    "dá veredito."};
constexpr Phrase kNoSolution{
    "The problem's solution, {}, does not run in a browser, so an input of your own gets no "
    "answer.",
    "A solução do problema, {}, não roda no navegador, então uma entrada sua fica sem resposta."};
constexpr Phrase kNoValidator{
    "The problem's validator, {}, does not run in a browser, so no input is checked or cut down.",
    "O validador do problema, {}, não roda no navegador, então nenhuma entrada é conferida nem "
    "reduzida."};
constexpr Phrase kNothingToJudgeBy{"The problem has no tests.", "O problema não tem testes."};

constexpr Phrase kNotInBrowser{"{} does not run in a browser.", "{} não roda no navegador."};
constexpr Phrase kPartFailedHere{"One of the problem's own programs failed in this browser: {}",
                                 "Um dos programas do próprio problema falhou neste navegador: {}"};
constexpr Phrase kRunnerFailed{"The page could not run the program ({}).",
                               "A página não conseguiu rodar o programa ({})."};
constexpr Phrase kAskCommandLine{"Try the command line, gabarito judge.",
                                 "Tente a linha de comando, gabarito judge."};
constexpr Phrase kAllMatched{"Tests tried: {}. The program passed them all.",
                             "Testes feitos: {}. O programa passou em todos."};
constexpr Phrase kOneDiffered{"On test {}, the output is not the problem's answer.",
                              "No teste {}, a saída não é a resposta do problema."};
constexpr Phrase kOneStopped{"On test {}, the program did not end well.",
                             "No teste {}, o programa não terminou bem."};

constexpr Phrase kJustRan{"The program ended. There is no answer to compare its output with.",
                          "O programa terminou. Não há resposta para comparar com a saída."};
constexpr Phrase kOutput{"Output", "Saída"};
constexpr Phrase kRefusedInput{"{} says that it is not legal{}", "{} diz que ela não é válida{}"};
constexpr Phrase kUncheckedInput{
    "Nothing has checked that this input follows the statement. If it does not, the answer means "
    "nothing.",
    "Nada conferiu se esta entrada segue o enunciado. Se não segue, a resposta não quer dizer "
    "nada."};

}  // namespace gabarito::say::web
