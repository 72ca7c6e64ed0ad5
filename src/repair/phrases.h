#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kSearching{"looking for the faulty line", "procurando a linha com o erro"};
constexpr Phrase kCheckingRepair{"checking a repair", "conferindo um conserto"};

constexpr Phrase kRepair{"{}\n{} {}", "{}\n{} {}"};
constexpr Phrase kWithThisChange{"With that changed,", "Com isso mudado,"};
constexpr Phrase kWithChangesOn{"With changes on lines {},", "Com mudanças nas linhas {},"};
constexpr Phrase kFirstOfTwo{"{}\nThis is one of two slips.", "{}\nEste é um de dois deslizes."};
constexpr Phrase kWithBoth{"With both changed,", "Com os dois mudados,"};
constexpr Phrase kPassesAll{
    "the program passes all {} tests and {} fresh random inputs.",
    "o programa passa em todos os {} testes e em {} entradas aleatórias novas."};
constexpr Phrase kPassesGiven{
    "the program passes all {} given tests. There were no others to check it on, so it may still "
    "be wrong.",
    "o programa passa em todos os {} testes fornecidos. Não havia outros para conferir, então ele "
    "ainda pode estar errado."};
constexpr Phrase kSearchBroke{"Part of the search for the cause could not be done: {}",
                              "Parte da busca pela causa não pôde ser feita: {}"};
constexpr Phrase kNoSearch{
    "No repair was looked for, since a changed program runs only confined, and {}",
    "Nenhum conserto foi procurado, pois um programa alterado só roda isolado, e {}"};

// Kinds of slip. Each says what is wrong with the code in its blank, and keeps the cure to itself.
namespace slip {

constexpr Phrase kBoundary{"The comparison `{}` is wrong where the two sides are equal.",
                           "A comparação `{}` erra quando os dois lados são iguais."};
constexpr Phrase kComparison{"`{}` makes the wrong comparison.", "`{}` faz a comparação errada."};
constexpr Phrase kAndOr{"`{}` mixes up “and” and “or”.", "`{}` confunde “e” com “ou”."};
constexpr Phrase kNegation{"The condition `{}` is the wrong way round.",
                           "A condição `{}` está invertida."};
constexpr Phrase kMissingTest{"The condition `{}` leaves a case out.",
                              "A condição `{}` deixa um caso de fora."};
constexpr Phrase kChained{"`{}` does not compare every pair that it seems to.",
                          "`{}` não compara todos os pares que parece comparar."};
constexpr Phrase kBareTest{"In `{}`, one side is a value, not a comparison of its own.",
                           "Em `{}`, um dos lados é um valor, e não uma comparação completa."};
constexpr Phrase kAssignsOrCompares{"`{}` mixes up assigning and comparing.",
                                    "`{}` confunde atribuição com comparação."};
constexpr Phrase kOperator{"`{}` has the wrong operator.", "`{}` tem o operador errado."};
constexpr Phrase kAddsOrSets{"`{}` mixes up adding to a variable and replacing its value.",
                             "`{}` confunde somar a uma variável com trocar o seu valor."};
constexpr Phrase kPrecedence{"`{}` is not grouped as it should be: mind which operator acts first.",
                             "`{}` não se agrupa como deveria: veja qual operador age primeiro."};
constexpr Phrase kDivision{"`{}` is not a division of whole numbers.",
                           "`{}` não é uma divisão inteira."};
constexpr Phrase kFunction{"`{}` calls the wrong function for the job.",
                           "`{}` chama a função errada para a tarefa."};

constexpr Phrase kConstant{"A constant in `{}` is wrong.", "Uma constante em `{}` está errada."};
constexpr Phrase kFirstValue{"The value given in `{}` is wrong.",
                             "O valor dado em `{}` está errado."};
constexpr Phrase kOffByOne{"`{}` is off by one.", "`{}` erra por um."};
constexpr Phrase kNumbering{"`{}` mixes up counting from 0 and counting from 1.",
                            "`{}` confunde contar a partir do 0 com contar a partir do 1."};
constexpr Phrase kVariable{"`{}` uses the wrong variable.", "`{}` usa a variável errada."};
constexpr Phrase kFixedValue{"`{}` has a fixed number where a variable belongs.",
                             "`{}` tem um número fixo onde cabe uma variável."};
constexpr Phrase kShouldBeFixed{"`{}` reads or works out a value that should be a fixed number.",
                                "`{}` lê ou calcula um valor que deveria ser um número fixo."};
constexpr Phrase kPlaceOrValue{"`{}` mixes up a position and the value at that position.",
                               "`{}` confunde uma posição com o valor que está nela."};
constexpr Phrase kSwapped{"Two things have traded places in `{}`.",
                          "Duas coisas estão trocadas em `{}`."};
constexpr Phrase kTable{"The table `{}` has its entries in the wrong places.",
                        "A tabela `{}` tem os valores nos lugares errados."};
constexpr Phrase kExtraTerm{"`{}` has a part too many.", "`{}` tem uma parte a mais."};
constexpr Phrase kMissingTerm{"A term is missing beside `{}`.", "Falta uma parcela junto de `{}`."};
constexpr Phrase kFactor{"`{}` is not counted the right number of times.",
                         "`{}` não é contado o número certo de vezes."};
constexpr Phrase kNoCap{"A value in `{}` grows past a limit that it should keep.",
                        "Um valor em `{}` passa de um limite que deveria respeitar."};
constexpr Phrase kNoFloor{"A value in `{}` falls below a limit that it should keep.",
                          "Um valor em `{}` fica abaixo de um limite que deveria respeitar."};
constexpr Phrase kForgetsBest{"`{}` does not keep the best value so far.",
                              "`{}` não guarda o melhor valor até aqui."};

constexpr Phrase kStep{"`{}` advances by the wrong step.", "`{}` avança com o passo errado."};
constexpr Phrase kDirection{"The loop `{}` runs in the wrong direction.",
                            "O laço `{}` anda no sentido errado."};
constexpr Phrase kTestsFirst{
    "`{}` runs its test before the first turn, and so skips that turn.",
    "`{}` executa o teste antes da primeira volta, e por isso pula essa volta."};
constexpr Phrase kIfOrWhile{"`{}` acts once where it should repeat.",
                            "`{}` age uma vez onde deveria repetir."};
constexpr Phrase kJump{"`{}` jumps to the wrong place.", "`{}` salta para o lugar errado."};
constexpr Phrase kNoBreak{"The loop goes on after `{}`, when it should stop.",
                          "O laço continua depois de `{}`, quando deveria parar."};
constexpr Phrase kFallsThrough{"After `{}`, the program runs on into the next case.",
                               "Depois de `{}`, o programa continua no caso seguinte."};
constexpr Phrase kEmptyBody{"The semicolon ends `{}`, so what follows is not governed by it.",
                            "O ponto e vírgula encerra `{}`, e o que vem depois não depende dele."};
constexpr Phrase kMissingElse{"`{}` also runs when the test before it has passed.",
                              "`{}` roda mesmo quando o teste anterior passou."};
constexpr Phrase kExtraElse{"`{}` is skipped when the test before it has passed.",
                            "`{}` é pulado quando o teste anterior passou."};
constexpr Phrase kUnguarded{"`{}` runs in a case where it should not.",
                            "`{}` roda em um caso em que não deveria."};
constexpr Phrase kExtraStatement{"`{}` should not be there.", "`{}` não deveria estar aí."};
constexpr Phrase kBelongsInside{"`{}` is outside a loop or a branch that it belongs in.",
                                "`{}` está fora de um laço ou de um bloco em que deveria estar."};
constexpr Phrase kBelongsOutside{
    "`{}` is inside a loop or a branch that it does not belong in.",
    "`{}` está dentro de um laço ou de um bloco em que não deveria estar."};
constexpr Phrase kTooEarly{"`{}` runs too early.", "`{}` roda cedo demais."};
constexpr Phrase kTooLate{"`{}` runs too late.", "`{}` roda tarde demais."};
constexpr Phrase kNoReset{"`{}` is never reset: it still holds what the previous turn left in it.",
                          "`{}` nunca é reiniciada: ainda guarda o que a volta anterior deixou."};
constexpr Phrase kNoUndo{"`{}` is never undone before the next choice is tried.",
                         "`{}` nunca é desfeito antes de se tentar a próxima escolha."};
constexpr Phrase kMissingStep{
    "A step is missing beside `{}`: a variable is not brought up to date.",
    "Falta um passo junto de `{}`: uma variável não é atualizada."};
constexpr Phrase kOtherCase{
    "On one path through `{}`, a value that should start again is kept.",
    "Em um dos caminhos de `{}`, fica guardado um valor que deveria recomeçar."};
constexpr Phrase kLostResult{"The result of `{}` is thrown away.",
                             "O resultado de `{}` é jogado fora."};

constexpr Phrase kUninitialised{"`{}` is used before it is given a value.",
                                "`{}` é usado antes de receber um valor."};
constexpr Phrase kNoRoom{"`{}` has too little room for the largest inputs.",
                         "`{}` tem pouco espaço para as maiores entradas."};
constexpr Phrase kNarrowType{"The type in `{}` cannot hold all of its values.",
                             "O tipo em `{}` não comporta todos os seus valores."};
constexpr Phrase kBytes{"`{}` gets the number of bytes wrong.", "`{}` erra o número de bytes."};
constexpr Phrase kCopy{"`{}` is a copy, so what is done to it is lost.",
                       "`{}` é uma cópia, e o que se faz com ela se perde."};
constexpr Phrase kSlowCopy{"`{}` is copied whole, every time.",
                           "`{}` é copiado inteiro, toda vez."};
constexpr Phrase kAlias{
    "`{}` makes no copy: two names stand for one thing, and a change to one shows in the other.",
    "`{}` não faz uma cópia: dois nomes designam a mesma coisa, e mudar um muda o outro."};
constexpr Phrase kSharedRow{
    "`{}` repeats one and the same row, so a change to one row shows in all.",
    "`{}` repete uma única linha, e mudar uma linha muda todas."};
constexpr Phrase kHides{"`{}` makes a new variable, which hides the outer one of that name.",
                        "`{}` cria uma variável nova, que esconde a de fora com o mesmo nome."};
constexpr Phrase kShared{
    "The variable in `{}` is not this function's own: other calls overwrite it.",
    "A variável em `{}` não é só desta função: outras chamadas a sobrescrevem."};
constexpr Phrase kSet{"`{}` is a set, which keeps a repeated value only once.",
                      "`{}` é um conjunto, que guarda só uma vez um valor repetido."};
constexpr Phrase kUsedUp{
    "`{}` is not a list: it has no indices, and can be gone through only once.",
    "`{}` não é uma lista: não tem índices e só pode ser percorrido uma vez."};
constexpr Phrase kEmptyList{"`{}` may be given an empty list.",
                            "`{}` pode receber uma lista vazia."};
constexpr Phrase kSpread{"`{}` takes numbers one by one, not a list of them.",
                         "`{}` recebe números um a um, e não uma lista."};
constexpr Phrase kKeys{"In `{}`, `in` looks at the positions of a list, not at its values.",
                       "Em `{}`, `in` olha as posições da lista, e não os seus valores."};
constexpr Phrase kSortsAsText{"`{}` sorts numbers as text, with 10 before 9.",
                              "`{}` ordena números como texto, com 10 antes de 9."};
constexpr Phrase kSameObject{"`{}` compares objects, not their values.",
                             "`{}` compara objetos, e não os seus valores."};

constexpr Phrase kNoAddress{"`{}` gives scanf a value, where it needs an address.",
                            "`{}` dá ao scanf um valor, e ele precisa de um endereço."};
constexpr Phrase kStillText{"What `{}` holds is still text, and is used as a number.",
                            "O que `{}` guarda ainda é texto, e é usado como número."};
constexpr Phrase kSplit{"`{}` does not cut the text where the input has its breaks.",
                        "`{}` não corta o texto onde a entrada tem as suas separações."};
constexpr Phrase kWholeLine{"`{}` takes a line for one number, and that line has several.",
                            "`{}` toma uma linha como um número só, e essa linha tem vários."};
constexpr Phrase kRestOfLine{
    "`{}` leaves the end of its line unread, and the next read of a line gets only that.",
    "`{}` não lê o fim da linha, e a próxima leitura de linha recebe só isso."};
constexpr Phrase kRadix{"In `{}`, parseInt also gets the position, and takes it for the base.",
                        "Em `{}`, parseInt também recebe a posição, e a usa como base."};
constexpr Phrase kWords{"`{}` puts words in the output, which must hold the answer alone.",
                        "`{}` põe palavras na saída, que deve ter só a resposta."};
constexpr Phrase kExtraOutput{"`{}` prints something that is not part of the answer.",
                              "`{}` imprime algo que não faz parte da resposta."};

}  // namespace slip
}  // namespace gabarito::say
