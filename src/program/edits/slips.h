// Kinds of slip. Each says what is wrong with the code in its blank, and names a cure only
// where that is a fact of the language.
#pragma once

#include "program/cause.h"

namespace gabarito::slip {

constexpr Rule kBoundary =
    Id{"boundary"}.says("The comparison `{}` is wrong where the two sides are equal.",
                        "A comparação `{}` erra quando os dois lados são iguais.");
constexpr Rule kComparison = Id{"wrong-comparison"}.says("`{}` makes the wrong comparison.",
                                                         "`{}` faz a comparação errada.");
constexpr Rule kAndOr =
    Id{"and-or"}.says("`{}` mixes up “and” and “or”.", "Em `{}`, você trocou “e” com “ou”.");
constexpr Rule kNegation = Id{"negation"}.says("The condition `{}` is the wrong way round.",
                                               "A condição `{}` está invertida.");
constexpr Rule kMissingTest = Id{"missing-test"}.says("The condition `{}` leaves a case out.",
                                                      "A condição `{}` deixa um caso de fora.");
constexpr Rule kLooseTest =
    Id{"loose-test"}.says("The condition `{}` lets through a case that it should not.",
                          "A condição `{}` deixa passar um caso que não devia.");
constexpr Rule kCondition =
    Id{"wrong-condition"}.says("`{}` is not the condition that the problem calls for.",
                               "`{}` não é a condição que o problema pede.");
constexpr Rule kFormula =
    Id{"wrong-formula"}.says("`{}` does not work out the value that is needed here.",
                             "`{}` não é a conta certa para este ponto.");
constexpr Rule kSpecialCase = Id{"special-case"}.says(
    "A case is missing at `{}`: the program needs to deal with `{}` on its own.",
    "Falta um caso em `{}`: o programa precisa tratar `{}` à parte.");
constexpr Rule kNoBranch = Id{"no-branch"}.says(
    "There is a case that no branch of `{}` takes, and its answer is never printed.",
    "Há um caso que não entra em nenhum ramo de `{}`, e a resposta dele nunca é impressa.");
constexpr Rule kNoResult =
    Id{"no-result"}.says("The function can get past `{}` and end without returning a value.",
                         "A função pode passar de `{}` e terminar sem devolver nenhum valor.");
constexpr Rule kWrongResult =
    Id{"wrong-result"}.says("`{}` does not give the value that this case calls for.",
                            "`{}` não devolve o valor que este caso pede.");
constexpr Rule kNoStop =
    Id{"no-stop"}.says("The program goes on after `{}`, though it has given its answer.",
                       "O programa continua depois de `{}`, mesmo já tendo dado a resposta.");
constexpr Rule kNeverPrints =
    Id{"never-prints"}.says("The program gets to `{}` and ends without printing the result.",
                            "O programa chega a `{}` e termina sem imprimir o resultado.");
constexpr Rule kNoAbsolute =
    Id{"no-absolute"}.says("`{}` may be negative, where only the size of the difference counts.",
                           "`{}` pode dar negativo, e aqui só importa o tamanho da diferença.");
constexpr Rule kNegativeRemainder =
    Id{"negative-remainder"}.says("`{}` is negative when the number before the `%` is.",
                                  "`{}` dá negativo quando o número antes do `%` é negativo.");
constexpr Rule kRoundsDown =
    Id{"rounds-down"}.says("`{}` rounds down, where it should round up.",
                           "`{}` arredonda para baixo, e devia arredondar para cima.");
constexpr Rule kWholeDivision = Id{"whole-division"}.says(
    "`{}` divides whole numbers, so the part after the point is lost. Make it a division of real "
    "numbers.",
    "`{}` é uma divisão inteira, então a parte depois da vírgula se perde. Faça a divisão com "
    "números reais.");
constexpr Rule kOverflow =
    Id{"needs-wide-type"}.says("A value in `{}` grows too large for an `int`. Use `{}`.",
                               "Um valor de `{}` fica grande demais para um `int`. Use `{}`.");
constexpr Rule kImprecise =
    Id{"needs-double"}.says("The `float` in `{}` keeps only about seven digits. Use `double`.",
                            "O `float` de `{}` só guarda uns sete dígitos. Use `double`.");
constexpr Rule kWholeType = Id{"needs-real-type"}.says(
    "`{}` holds only whole numbers, and a value has a fraction. Use `double`.",
    "`{}` só guarda inteiros, e há um valor com casas decimais. Use `double`.");
constexpr Rule kUnusedResult = Id{"unused-result"}.says(
    "`{0}` gives a new value, and leaves `{1}` as it was. Store the result in `{1}`.",
    "`{0}` devolve um valor novo e não muda `{1}`. Guarde o resultado em `{1}`.");
constexpr Rule kText =
    Id{"wrong-text"}.says("The text in `{}` is wrong.", "O texto de `{}` está errado.");
constexpr Rule kFormat =
    Id{"wrong-format"}.says("`{}` does not write the value in the form that the answer has.",
                            "`{}` não escreve o valor no formato da resposta.");
constexpr Rule kReadFormat =
    Id{"wrong-reading"}.says("`{}` does not read the input as it is written.",
                             "`{}` não lê a entrada do jeito que ela vem escrita.");
constexpr Rule kStopsAtSpace =
    Id{"stops-at-space"}.says("`{}` stops reading at the first space. Read the whole line.",
                              "`{}` para de ler no primeiro espaço. Leia a linha inteira.");
constexpr Rule kJoinsText = Id{"joins-text"}.says(
    "In `{}`, `+` sticks the number onto the text, and does not add it. Put the sum in "
    "parentheses.",
    "Em `{}`, o `+` cola o número no texto, em vez de somar. Ponha a soma entre parênteses.");
constexpr Rule kNoRemainder =
    Id{"no-remainder"}.says("`{}` lacks a remainder (`%`), and so comes out too large.",
                            "Falta tirar o resto (`%`) em `{}`, e o valor fica grande demais.");
constexpr Rule kKeepsLineEnd = Id{"keeps-line-end"}.says(
    "`{}` keeps the line break at the end of the text. Take it off.",
    "`{}` guarda também a quebra de linha do fim do texto. Tire essa quebra.");
constexpr Rule kPower =
    Id{"power"}.says("In `{}`, `^` is not a power: it is the exclusive or of bits.",
                     "Em `{}`, o `^` não é potência: é o “ou exclusivo” dos bits.");
constexpr Rule kPrintsList =
    Id{"prints-list"}.says("`{}` prints the list with its brackets and commas. Print its values.",
                           "`{}` imprime a lista com colchetes e vírgulas. Imprima só os valores.");
constexpr Rule kLostSwap = Id{"lost-swap"}.says(
    "`{}` overwrites a value that the next line still needs, so the two are not swapped.",
    "`{}` apaga um valor de que a linha seguinte ainda precisa, então a troca não acontece.");
constexpr Rule kChained = Id{"chained-comparison"}.says(
    "`{}` does not compare every pair that it seems to. Write each comparison in full.",
    "`{}` não compara todos os pares que parece comparar. Escreva cada comparação por inteiro.");
constexpr Rule kBareTest =
    Id{"bare-test"}.says("In `{}`, one side is a value, not a comparison of its own.",
                         "Em `{}`, um dos lados é um valor, e não uma comparação completa.");
constexpr Rule kAssignsOrCompares = Id{"assigns-or-compares"}.says(
    "`{}` mixes up assigning and comparing.",
    "Em `{}`, você trocou `=`, que guarda um valor, com `==`, que compara.");
constexpr Rule kOperator =
    Id{"wrong-operator"}.says("`{}` has the wrong operator.", "`{}` tem o operador errado.");
constexpr Rule kAddsOrSets =
    Id{"adds-or-sets"}.says("`{}` mixes up adding to a variable and replacing its value.",
                            "Em `{}`, você confundiu somar na variável com trocar o valor dela.");
constexpr Rule kPrecedence =
    Id{"precedence"}.says("`{}` is not grouped as it should be: mind which operator acts first.",
                          "Em `{}`, as contas saem na ordem errada. Veja onde faltam parênteses.");
constexpr Rule kDivision =
    Id{"division"}.says("`{}` keeps the fraction, where a division of whole numbers is needed.",
                        "`{}` dá um número quebrado, e aqui a divisão devia ser inteira.");
constexpr Rule kFunction = Id{"wrong-function"}.says("`{}` calls the wrong function for the job.",
                                                     "`{}` usa a função errada.");
constexpr Rule kConstant =
    Id{"wrong-constant"}.says("A constant in `{}` is wrong.", "Tem um número errado em `{}`.");
constexpr Rule kFirstValue = Id{"wrong-first-value"}.says("The value given in `{}` is wrong.",
                                                          "O valor dado em `{}` está errado.");
constexpr Rule kOffByOne = Id{"off-by-one"}.says(
    "`{}` is off by one.", "Em `{}`, o valor fica um acima ou um abaixo do certo.");
constexpr Rule kNumbering =
    Id{"numbering"}.says("`{}` mixes up counting from 0 and counting from 1.",
                         "Em `{}`, você confundiu contar a partir do 0 com contar a partir do 1.");
constexpr Rule kVariable =
    Id{"wrong-variable"}.says("`{}` uses the wrong variable.", "`{}` usa a variável errada.");
constexpr Rule kFixedValue =
    Id{"fixed-value"}.says("`{}` has a fixed number where a variable belongs.",
                           "`{}` usa um número fixo no lugar de uma variável.");
constexpr Rule kShouldBeFixed =
    Id{"should-be-fixed"}.says("`{}` reads or works out a value that should be a fixed number.",
                               "`{}` lê ou calcula um valor que deveria ser um número fixo.");
constexpr Rule kPlaceOrValue =
    Id{"place-or-value"}.says("`{}` mixes up a position and the value at that position.",
                              "Em `{}`, você confundiu a posição com o valor que está nela.");
constexpr Rule kSwapped = Id{"swapped"}.says("Two things have traded places in `{}`.",
                                             "Duas coisas estão trocadas em `{}`.");
constexpr Rule kTable =
    Id{"wrong-table"}.says("The table `{}` has its entries in the wrong places.",
                           "A tabela `{}` tem os valores nos lugares errados.");
constexpr Rule kExtraTerm =
    Id{"extra-term"}.says("`{}` has a part too many.", "`{}` tem uma parte a mais.");
constexpr Rule kMissingTerm =
    Id{"missing-term"}.says("A term is missing beside `{}`.", "Falta somar alguma coisa em `{}`.");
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
                                                   "`{}` roda uma vez só, e devia repetir.");
constexpr Rule kJump = Id{"wrong-jump"}.says("`{}` jumps to the wrong place.",
                                             "`{}` faz o programa continuar do lugar errado.");
constexpr Rule kNoBreak =
    Id{"no-break"}.says("The loop goes on after `{}`, when it should stop.",
                        "O laço continua depois de `{}`, quando deveria parar.");
constexpr Rule kFallsThrough =
    Id{"falls-through"}.says("After `{}`, the program runs on into the next case.",
                             "Depois de `{}`, o programa continua no caso seguinte.");
constexpr Rule kEmptyBody = Id{"empty-body"}.says(
    "The semicolon ends `{}`, so what follows is not governed by it.",
    "O ponto e vírgula termina `{}` antes da hora, e o comando seguinte fica de fora.");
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
constexpr Rule kNoReset = Id{"no-reset"}.says(
    "`{}` is never reset: it still holds what the previous turn left in it.",
    "`{}` não volta ao valor inicial: fica com o que sobrou da volta anterior.");
constexpr Rule kNoUndo =
    Id{"no-undo"}.says("`{}` is never undone before the next choice is tried.",
                       "Falta desfazer `{}` antes de tentar a próxima escolha.");
constexpr Rule kMissingStep = Id{"missing-step"}.says(
    "A step is missing beside `{}`: a variable is not brought up to date.",
    "Falta um comando perto de `{}`: tem uma variável que não é atualizada.");
constexpr Rule kOtherCase = Id{"other-case"}.says(
    "On one path through `{}`, a value that should start again is kept.",
    "Em um dos caminhos de `{}`, fica guardado um valor que deveria recomeçar.");
constexpr Rule kLostResult = Id{"lost-result"}.says("The result of `{}` is thrown away.",
                                                    "O resultado de `{}` é jogado fora.");
constexpr Rule kPrintsResult = Id{"prints-for-return"}.says(
    "`{}` prints the result, and the function gives nothing back. Use `return`.",
    "`{}` imprime o resultado, e a função não devolve nada. Use `return`.");
constexpr Rule kWholeForPart =
    Id{"whole-for-part"}.says("`{}` compares a whole item, where only one of its parts counts.",
                              "`{}` compara o item inteiro, e só uma das partes dele importa.");
constexpr Rule kDigitCode = Id{"digit-or-code"}.says(
    "`{}` takes a character for the digit that it shows. The character `'0'` is worth 48, not 0.",
    "Em `{}`, você confundiu o caractere com o dígito que ele mostra. O caractere `'0'` vale 48, e "
    "não 0.");
constexpr Rule kUninitialised = Id{"uninitialised"}.says("`{}` is used before it is given a value.",
                                                         "`{}` é usado antes de receber um valor.");
constexpr Rule kNoRoom = Id{"no-room"}.says("`{}` has too little room for the largest inputs.",
                                            "`{}` tem pouco espaço para as maiores entradas.");
constexpr Rule kNarrowType = Id{"narrow-type"}.says(
    "The type in `{}` cannot hold all of its values.",
    "O tipo de `{}` é pequeno demais para os valores que ele precisa guardar.");
constexpr Rule kAlias = Id{"alias"}.says(
    "`{}` makes no copy: two names stand for one thing, and a change to one shows in the other.",
    "`{}` não faz uma cópia: os dois nomes ficam sendo a mesma coisa, e mexer em um muda o outro.");
constexpr Rule kSharedRow =
    Id{"shared-row"}.says("`{}` repeats one and the same row, so a change to one row shows in all.",
                          "`{}` repete uma única linha, e mudar uma linha muda todas.");
constexpr Rule kHides = Id{"hides-variable"}.says(
    "`{}` makes a new variable, which hides the outer one of that name.",
    "`{}` cria uma variável nova, que esconde a de fora com o mesmo nome.");
constexpr Rule kShared = Id{"shared-variable"}.says(
    "The variable in `{}` is not this function's own: other calls overwrite it.",
    "A variável em `{}` não é só desta função: as outras chamadas mudam o valor dela.");
constexpr Rule kSet =
    Id{"set-drops-repeats"}.says("`{}` is a set, which keeps a repeated value only once.",
                                 "`{}` é um conjunto, que guarda só uma vez um valor repetido.");
constexpr Rule kStillText =
    Id{"still-text"}.says("What `{}` holds is still text, and is used as a number.",
                          "O que `{}` guarda ainda é texto, e é usado como número.");
constexpr Rule kRestOfLine = Id{"rest-of-line"}.says(
    "At `{}`, a number is read and the end of its line is not, so the next read of a line gets "
    "only that.",
    "Em `{}`, o número é lido, mas o fim da linha não, e a leitura de linha seguinte só pega essa "
    "sobra.");
constexpr Rule kSplit =
    Id{"wrong-split"}.says("`{}` does not cut the text where the input has its breaks.",
                           "`{}` não separa o texto do jeito que a entrada vem.");
constexpr Rule kWords =
    Id{"extra-words"}.says("`{}` puts words in the output, which must hold the answer alone.",
                           "`{}` põe palavras na saída, que deve ter só a resposta.");
constexpr Rule kExtraOutput =
    Id{"extra-output"}.says("`{}` prints something that is not part of the answer.",
                            "`{}` imprime algo que não faz parte da resposta.");

}  // namespace gabarito::slip
