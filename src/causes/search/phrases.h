#pragma once

#include "program/cause.h"

namespace gabarito::say {

constexpr Phrase kSearching{"looking for the faulty line", "procurando a linha com o erro"};
constexpr Phrase kCheckingRepair{"checking a repair", "conferindo um conserto"};
constexpr Phrase kRepair{"{}\n{} {}", "{}\n{} {}"};
constexpr Phrase kWithThisChange{"With that changed,", "Mudando isso,"};
constexpr Phrase kWithChangesOn{"With changes on lines {},", "Mudando as linhas {},"};
constexpr Phrase kFirstOfTwo{"{}\nThis is one of two slips.", "{}\nEste é um de dois erros."};
constexpr Phrase kWithBoth{"With both changed,", "Mudando os dois,"};
constexpr Phrase kPassesAll{"the program passes all {} tests and {} fresh random inputs.",
                            "o programa passa nos {} testes e em {} entradas aleatórias novas."};
constexpr Phrase kPassesGiven{
    "the program passes all {} given tests. There were no others to check it on, so it may still "
    "be wrong.",
    "o programa passa nos {} testes do problema. Não tenho outros para conferir, então ele "
    "ainda pode estar errado."};
constexpr Phrase kPassesTheOne{
    "the program passes the one given test. There was no other to check it on, so it may still be "
    "wrong.",
    "o programa passa no único teste do problema. Não tenho outro para conferir, então ele ainda "
    "pode estar errado."};
constexpr Phrase kIfOneAnswer{"If the order is part of the answer: {}",
                              "Se a ordem faz parte da resposta: {}"};
constexpr Phrase kPerhaps{"The tests are too few to be sure, but this may be the slip. {}",
                          "São poucos testes para ter certeza, mas o erro pode ser este. {}"};
constexpr Phrase kOrElsewhere{
    "{} The tests do not rule out that the slip is elsewhere: line {}.",
    "{} Os testes não descartam que o erro esteja em outro lugar: linha {}."};
constexpr Phrase kNoneOfThem{
    "{} small changes were tried, on {} of its lines, and none made the program pass.",
    "Experimentei {} mudanças pequenas, em {} das linhas, e nenhuma fez o programa passar."};
constexpr Phrase kMendsSome{
    "{}\nWith that changed, {} of the {} failing tests that were tried pass, and none that passed "
    "fails. So there is something else too.",
    "{}\nMudando isso, {} dos {} testes errados que rodei passam, e nenhum que passava deixa de "
    "passar. Então ainda tem mais alguma coisa errada."};
constexpr Phrase kMayBeTheMethod{
    "{} It fails on most tests, so there may be several slips, or the idea itself may be wrong. "
    "Work the failing input out on paper, and compare.",
    "{} Ele erra a maioria dos testes, então pode haver vários erros, ou a própria ideia pode "
    "estar errada. Resolva no papel a entrada que falhou e compare."};
constexpr Phrase kMayBeACase{
    "{} A whole case may be missing, there may be several slips, or the idea may not hold for "
    "every input.",
    "{} Pode estar faltando um caso inteiro, pode haver mais de um erro, ou a ideia pode não valer "
    "para todas as entradas."};
constexpr Phrase kLeftUntried{"{} There was no time for {} more.",
                              "{} Não deu tempo de tentar outras {}."};
constexpr Phrase kTooFewTests{
    "A small change makes the program pass, but these tests are too few to tell it from luck, so "
    "it is not shown. More tests would tell.",
    "Uma mudança pequena faz o programa passar, mas são poucos testes para saber se não é sorte, "
    "então não vou mostrar. Com mais testes daria para saber."};
constexpr Phrase kFailsOnlyAtScale{
    "The program is right on the small tests, and small changes are tried only on those.",
    "O programa acerta os testes pequenos, e só neles dá para experimentar mudanças pequenas."};
constexpr Phrase kCannotBeVaried{
    "No repair was looked for, since the source is too large or too unusual to be changed piece by "
    "piece.",
    "Não procurei um conserto, porque o código é grande ou incomum demais para ser mudado aos "
    "poucos."};
constexpr Phrase kHolds{"made true", "forçada a ser verdadeira"};
constexpr Phrase kDoesNotHold{"made false", "forçada a ser falsa"};
constexpr Phrase kGoesTheOtherWay{"made to go the other way", "forçada a dar o contrário"};
constexpr Phrase kSearchBroke{"Part of the search for the cause could not be done: {}",
                              "Parte da busca pela causa não pôde ser feita: {}"};
constexpr Phrase kNoSearchWithFiles{
    "No repair was looked for, since this problem's programs use files.",
    "Não procurei um conserto, porque os programas deste problema usam arquivos."};
constexpr Phrase kNoSearch{
    "No repair was looked for, since a changed program runs only confined, and {}",
    "Não procurei um conserto, porque um programa alterado só roda isolado, e {}"};

}  // namespace gabarito::say

namespace gabarito::rule {

constexpr Rule kForcedCondition = Id{"forced-condition"}.says(
    "The condition `{}` decides wrongly where the program fails. When it is {}, the program is "
    "right on every failing test that was tried ({}). Check it, and the values that it uses.",
    "A condição `{}` decide errado nos casos em que o programa falha. Quando ela é {}, o programa "
    "acerta todos os testes errados que rodei ({}). Confira a condição e os valores que ela usa.");
constexpr Rule kForcedValue = Id{"forced-value"}.says(
    "`{}` gives the wrong value where the program fails. With another value there, the program is "
    "right on every failing test that was tried ({}). Check the formula, and whether it holds in "
    "every case.",
    "`{}` dá o valor errado nos casos em que o programa falha. Com outro valor ali, o programa "
    "acerta todos os testes errados que rodei ({}). Confira a fórmula, e veja se ela vale em todos "
    "os casos.");

}  // namespace gabarito::rule
