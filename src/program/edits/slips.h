// Kinds of slip. Each says what is wrong with the code in its blank, and keeps the cure to itself.
#pragma once

#include "program/cause.h"

namespace gabarito::slip {

constexpr Rule kBoundary =
    Id{"boundary"}.says("The comparison `{}` is wrong where the two sides are equal.",
                        "A comparação `{}` erra quando os dois lados são iguais.");
constexpr Rule kComparison = Id{"wrong-comparison"}.says("`{}` makes the wrong comparison.",
                                                         "`{}` faz a comparação errada.");
constexpr Rule kAndOr =
    Id{"and-or"}.says("`{}` mixes up “and” and “or”.", "`{}` confunde “e” com “ou”.");
constexpr Rule kNegation = Id{"negation"}.says("The condition `{}` is the wrong way round.",
                                               "A condição `{}` está invertida.");
constexpr Rule kMissingTest = Id{"missing-test"}.says("The condition `{}` leaves a case out.",
                                                      "A condição `{}` deixa um caso de fora.");
constexpr Rule kChained =
    Id{"chained-comparison"}.says("`{}` does not compare every pair that it seems to.",
                                  "`{}` não compara todos os pares que parece comparar.");
constexpr Rule kBareTest =
    Id{"bare-test"}.says("In `{}`, one side is a value, not a comparison of its own.",
                         "Em `{}`, um dos lados é um valor, e não uma comparação completa.");
constexpr Rule kAssignsOrCompares = Id{"assigns-or-compares"}.says(
    "`{}` mixes up assigning and comparing.", "`{}` confunde atribuição com comparação.");
constexpr Rule kOperator =
    Id{"wrong-operator"}.says("`{}` has the wrong operator.", "`{}` tem o operador errado.");
constexpr Rule kAddsOrSets =
    Id{"adds-or-sets"}.says("`{}` mixes up adding to a variable and replacing its value.",
                            "`{}` confunde somar a uma variável com trocar o seu valor.");
constexpr Rule kPrecedence =
    Id{"precedence"}.says("`{}` is not grouped as it should be: mind which operator acts first.",
                          "`{}` não se agrupa como deveria: veja qual operador age primeiro.");
constexpr Rule kDivision = Id{"division"}.says("`{}` is not a division of whole numbers.",
                                               "`{}` não é uma divisão inteira.");
constexpr Rule kFunction = Id{"wrong-function"}.says("`{}` calls the wrong function for the job.",
                                                     "`{}` chama a função errada para a tarefa.");
constexpr Rule kConstant =
    Id{"wrong-constant"}.says("A constant in `{}` is wrong.", "Uma constante em `{}` está errada.");
constexpr Rule kFirstValue = Id{"wrong-first-value"}.says("The value given in `{}` is wrong.",
                                                          "O valor dado em `{}` está errado.");
constexpr Rule kOffByOne = Id{"off-by-one"}.says("`{}` is off by one.", "`{}` erra por um.");
constexpr Rule kNumbering =
    Id{"numbering"}.says("`{}` mixes up counting from 0 and counting from 1.",
                         "`{}` confunde contar a partir do 0 com contar a partir do 1.");
constexpr Rule kVariable =
    Id{"wrong-variable"}.says("`{}` uses the wrong variable.", "`{}` usa a variável errada.");
constexpr Rule kFixedValue =
    Id{"fixed-value"}.says("`{}` has a fixed number where a variable belongs.",
                           "`{}` tem um número fixo onde cabe uma variável.");
constexpr Rule kShouldBeFixed =
    Id{"should-be-fixed"}.says("`{}` reads or works out a value that should be a fixed number.",
                               "`{}` lê ou calcula um valor que deveria ser um número fixo.");
constexpr Rule kPlaceOrValue =
    Id{"place-or-value"}.says("`{}` mixes up a position and the value at that position.",
                              "`{}` confunde uma posição com o valor que está nela.");
constexpr Rule kSwapped = Id{"swapped"}.says("Two things have traded places in `{}`.",
                                             "Duas coisas estão trocadas em `{}`.");
constexpr Rule kTable =
    Id{"wrong-table"}.says("The table `{}` has its entries in the wrong places.",
                           "A tabela `{}` tem os valores nos lugares errados.");
constexpr Rule kExtraTerm =
    Id{"extra-term"}.says("`{}` has a part too many.", "`{}` tem uma parte a mais.");
constexpr Rule kMissingTerm =
    Id{"missing-term"}.says("A term is missing beside `{}`.", "Falta uma parcela junto de `{}`.");
constexpr Rule kFactor = Id{"wrong-factor"}.says("`{}` is not counted the right number of times.",
                                                 "`{}` não é contado o número certo de vezes.");
constexpr Rule kNoCap =
    Id{"no-cap"}.says("A value in `{}` grows past a limit that it should keep.",
                      "Um valor em `{}` passa de um limite que deveria respeitar.");
constexpr Rule kNoFloor =
    Id{"no-floor"}.says("A value in `{}` falls below a limit that it should keep.",
                        "Um valor em `{}` fica abaixo de um limite que deveria respeitar.");
constexpr Rule kForgetsBest = Id{"forgets-best"}.says("`{}` does not keep the best value so far.",
                                                      "`{}` não guarda o melhor valor até aqui.");
constexpr Rule kStep =
    Id{"wrong-step"}.says("`{}` advances by the wrong step.", "`{}` avança com o passo errado.");
constexpr Rule kDirection = Id{"wrong-direction"}.says("The loop `{}` runs in the wrong direction.",
                                                       "O laço `{}` anda no sentido errado.");
constexpr Rule kTestsFirst = Id{"tests-first"}.says(
    "`{}` runs its test before the first turn, and so skips that turn.",
    "`{}` executa o teste antes da primeira volta, e por isso pula essa volta.");
constexpr Rule kIfOrWhile = Id{"if-or-while"}.says("`{}` acts once where it should repeat.",
                                                   "`{}` age uma vez onde deveria repetir.");
constexpr Rule kJump =
    Id{"wrong-jump"}.says("`{}` jumps to the wrong place.", "`{}` salta para o lugar errado.");
constexpr Rule kNoBreak =
    Id{"no-break"}.says("The loop goes on after `{}`, when it should stop.",
                        "O laço continua depois de `{}`, quando deveria parar.");
constexpr Rule kFallsThrough =
    Id{"falls-through"}.says("After `{}`, the program runs on into the next case.",
                             "Depois de `{}`, o programa continua no caso seguinte.");
constexpr Rule kEmptyBody =
    Id{"empty-body"}.says("The semicolon ends `{}`, so what follows is not governed by it.",
                          "O ponto e vírgula encerra `{}`, e o que vem depois não depende dele.");
constexpr Rule kMissingElse =
    Id{"missing-else"}.says("`{}` also runs when the test before it has passed.",
                            "`{}` roda mesmo quando o teste anterior passou.");
constexpr Rule kExtraElse =
    Id{"extra-else"}.says("`{}` is skipped when the test before it has passed.",
                          "`{}` é pulado quando o teste anterior passou.");
constexpr Rule kUnguarded = Id{"unguarded"}.says("`{}` runs in a case where it should not.",
                                                 "`{}` roda em um caso em que não deveria.");
constexpr Rule kExtraStatement =
    Id{"extra-statement"}.says("`{}` should not be there.", "`{}` não deveria estar aí.");
constexpr Rule kBelongsInside =
    Id{"belongs-inside"}.says("`{}` is outside a loop or a branch that it belongs in.",
                              "`{}` está fora de um laço ou de um bloco em que deveria estar.");
constexpr Rule kBelongsOutside = Id{"belongs-outside"}.says(
    "`{}` is inside a loop or a branch that it does not belong in.",
    "`{}` está dentro de um laço ou de um bloco em que não deveria estar.");
constexpr Rule kTooEarly = Id{"too-early"}.says("`{}` runs too early.", "`{}` roda cedo demais.");
constexpr Rule kTooLate = Id{"too-late"}.says("`{}` runs too late.", "`{}` roda tarde demais.");
constexpr Rule kNoReset =
    Id{"no-reset"}.says("`{}` is never reset: it still holds what the previous turn left in it.",
                        "`{}` nunca é reiniciada: ainda guarda o que a volta anterior deixou.");
constexpr Rule kNoUndo =
    Id{"no-undo"}.says("`{}` is never undone before the next choice is tried.",
                       "`{}` nunca é desfeito antes de se tentar a próxima escolha.");
constexpr Rule kMissingStep =
    Id{"missing-step"}.says("A step is missing beside `{}`: a variable is not brought up to date.",
                            "Falta um passo junto de `{}`: uma variável não é atualizada.");
constexpr Rule kOtherCase = Id{"other-case"}.says(
    "On one path through `{}`, a value that should start again is kept.",
    "Em um dos caminhos de `{}`, fica guardado um valor que deveria recomeçar.");
constexpr Rule kLostResult = Id{"lost-result"}.says("The result of `{}` is thrown away.",
                                                    "O resultado de `{}` é jogado fora.");
constexpr Rule kUninitialised = Id{"uninitialised"}.says("`{}` is used before it is given a value.",
                                                         "`{}` é usado antes de receber um valor.");
constexpr Rule kNoRoom = Id{"no-room"}.says("`{}` has too little room for the largest inputs.",
                                            "`{}` tem pouco espaço para as maiores entradas.");
constexpr Rule kNarrowType =
    Id{"narrow-type"}.says("The type in `{}` cannot hold all of its values.",
                           "O tipo em `{}` não comporta todos os seus valores.");
constexpr Rule kAlias = Id{"alias"}.says(
    "`{}` makes no copy: two names stand for one thing, and a change to one shows in the other.",
    "`{}` não faz uma cópia: dois nomes designam a mesma coisa, e mudar um muda o outro.");
constexpr Rule kSharedRow =
    Id{"shared-row"}.says("`{}` repeats one and the same row, so a change to one row shows in all.",
                          "`{}` repete uma única linha, e mudar uma linha muda todas.");
constexpr Rule kHides = Id{"hides-variable"}.says(
    "`{}` makes a new variable, which hides the outer one of that name.",
    "`{}` cria uma variável nova, que esconde a de fora com o mesmo nome.");
constexpr Rule kShared = Id{"shared-variable"}.says(
    "The variable in `{}` is not this function's own: other calls overwrite it.",
    "A variável em `{}` não é só desta função: outras chamadas a sobrescrevem.");
constexpr Rule kSet =
    Id{"set-drops-repeats"}.says("`{}` is a set, which keeps a repeated value only once.",
                                 "`{}` é um conjunto, que guarda só uma vez um valor repetido.");
constexpr Rule kStillText =
    Id{"still-text"}.says("What `{}` holds is still text, and is used as a number.",
                          "O que `{}` guarda ainda é texto, e é usado como número.");
constexpr Rule kSplit =
    Id{"wrong-split"}.says("`{}` does not cut the text where the input has its breaks.",
                           "`{}` não corta o texto onde a entrada tem as suas separações.");
constexpr Rule kWords =
    Id{"extra-words"}.says("`{}` puts words in the output, which must hold the answer alone.",
                           "`{}` põe palavras na saída, que deve ter só a resposta.");
constexpr Rule kExtraOutput =
    Id{"extra-output"}.says("`{}` prints something that is not part of the answer.",
                            "`{}` imprime algo que não faz parte da resposta.");

}  // namespace gabarito::slip
