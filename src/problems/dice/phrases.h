#pragma once

#include "library/text/phrase.h"

namespace gabarito::say::dice {

constexpr Phrase kTitle{"Tower of dice", "Torre de dados"};
constexpr Phrase kAnyOrderTitle{"Tower of dice, in any order", "Torre de dados, em qualquer ordem"};
constexpr Phrase kStory{
    "You have N dice. Each carries the values 1 to 6, but in an arrangement of its own, so "
    "opposite "
    "faces need not add up to 7.\n"
    "Build one tower of all the dice. {} Wherever two dice touch, the touching faces must show the "
    "same value. You may then spin each die about the vertical axis on its own. Find the greatest "
    "sum that one side of the tower can show.\n"
    "A die is given as its faces A to F, unfolded below. The opposite pairs are A–F, B–D and C–E.",
    "Você tem N dados. Cada um traz os valores de 1 a 6, mas em uma disposição própria: faces "
    "opostas nem sempre somam 7.\n"
    "Monte uma torre com todos os dados. {} Onde dois dados se tocam, as faces em contato devem "
    "ter "
    "o mesmo valor. Depois, você pode girar cada dado em torno do eixo vertical, independentemente "
    "dos outros. Descubra a maior soma que um lado da torre pode mostrar.\n"
    "Um dado é descrito por suas faces de A a F, planificadas abaixo. Os pares opostos são A–F, "
    "B–D "
    "e C–E."};
constexpr Phrase kAsGiven{"They go in the order of the input, the first at the bottom.",
                          "Eles seguem a ordem da entrada, com o primeiro embaixo."};
constexpr Phrase kInAnyOrder{"They may go in any order.", "Eles podem ir em qualquer ordem."};
constexpr Phrase kInput{
    "The first line has N (1 ≤ N ≤ {}). Each of the next N lines has the faces of one die, from A "
    "to F: a permutation of 1 to 6.",
    "A primeira linha contém N (1 ≤ N ≤ {}). Cada uma das N linhas seguintes contém as faces "
    "de um dado, de A a F: uma permutação de 1 a 6."};
constexpr Phrase kOutput{"One integer: the greatest sum along one side.",
                         "Um inteiro: a maior soma de um lado."};
constexpr Phrase kSource{
    "Retold from “Torre de dados”, OBI 2020, phase 3. Its statement does not say that the order is "
    "fixed. OBI says that the second example settles it, yet graded both readings, with free order "
    "as the alternative.",
    "Recontado a partir de “Torre de dados”, OBI 2020, fase 3. O enunciado não diz que a ordem é "
    "fixa. Segundo a OBI, o segundo exemplo resolve a dúvida, mas ela corrigiu as duas leituras, "
    "com a ordem livre como alternativa."};
constexpr Phrase kAtMost{"N ≤ {}.", "N ≤ {}."};
constexpr Phrase kScope{
    "These tests stop at N = {}. Baekjoon 2116 is the same task with N ≤ 10000: check the sizes of "
    "your arrays before you submit there.",
    "Estes testes vão até N = {}. O Baekjoon 2116 é a mesma tarefa com N ≤ 10000: confira o "
    "tamanho dos seus vetores antes de enviar lá."};

constexpr Phrase kTower{"The tower, from the table up", "A torre, da mesa para cima"};
constexpr Phrase kAllTowers{"The other five towers", "As outras cinco torres"};
constexpr Phrase kDieHeading{"die", "dado"};
constexpr Phrase kBottom{"bottom", "embaixo"};
constexpr Phrase kTop{"top", "em cima"};
constexpr Phrase kShown{"shown", "à mostra"};
constexpr Phrase kOnTable{"on the table", "na mesa"};
constexpr Phrase kCaption{
    "The best side of the tower. The circles give the value on the touching faces.",
    "O melhor lado da torre. Os círculos dão o valor das faces em contato."};
constexpr Phrase kLettersCaption{"A die, unfolded. Faces of the same colour are opposite.",
                                 "Um dado planificado. As faces de mesma cor são opostas."};
constexpr Phrase kNetsCaption{"The dice, unfolded.", "Os dados, planificados."};
constexpr Phrase kTowerNetsCaption{
    "The same dice, unfolded. The shaded faces are the bottom and the top.",
    "Os mesmos dados, planificados. As faces sombreadas são a de baixo e a de cima."};
constexpr Phrase kDice{"Dice", "Dados"};
constexpr Phrase kLevels{"Levels", "Andares"};
constexpr Phrase kHowToTurn{"Choose the value that touches the table.",
                            "Escolha o valor que toca a mesa."};
constexpr Phrase kHowToOrder{"{} Choose two dice to swap them.",
                             "{} Escolha dois dados para trocá-los de lugar."};
constexpr Phrase kValueOnTable{"{} on the table", "{} na mesa"};
constexpr Phrase kDieAt{"die {}, on level {}, showing {}", "dado {}, no andar {}, mostrando {}"};

constexpr Phrase kStepCaption{
    "A column for each tower, from the table up. A cell is a die: its bottom → its top, and the "
    "best side that it can show.",
    "Cada coluna é uma torre, da mesa para cima. Cada célula é um dado: a base → o topo, e o "
    "melhor lado que ele pode mostrar."};
constexpr Phrase kFoldedCaption{"{} The lowest row adds up dice 1 to {}.",
                                "{} A linha mais baixa soma os dados de 1 a {}."};
constexpr Phrase kStepStart{
    "We build six towers side by side, one for each value that can touch the table. They have no "
    "dice yet, so every total is 0.",
    "Vamos montar seis torres lado a lado, uma para cada valor que pode tocar a mesa. Elas ainda "
    "não têm dados; por isso todos os totais são 0."};
constexpr Phrase kStepDie{
    "Die {} has the opposite faces {}. In each tower it stands on the value under it. That hides "
    "its 6 in the towers with {} and {} on the table, where it shows {}. In the other four it "
    "shows the 6. The best total is now {}.",
    "O dado {} tem as faces opostas {}. Em cada torre, sua base repete o valor que está embaixo. "
    "Isso esconde o 6 nas torres com {} e {} na mesa, onde ele mostra {}. Nas outras quatro, ele "
    "mostra o 6. O melhor total agora é {}."};
constexpr Phrase kStepEnd{
    "No dice are left. No tower beats the one with {} on the table, and its total is the answer: "
    "{}.",
    "Acabaram os dados. Nenhuma torre supera a que tem {} na mesa, e o total dela é a resposta: "
    "{}."};
constexpr Phrase kDotsCaption{
    "Each value is a dot, and each die a line; × counts the dice on a line. A dot is coloured when "
    "an odd number of dice end at it.",
    "Cada valor é um ponto, e cada dado, uma linha; o × conta os dados de uma linha. Um ponto fica "
    "colorido quando um número ímpar de dados termina nele."};
constexpr Phrase kStepLine{
    "Die {} shows its 6 if it stands on {} or on {}. For now, we draw the first of those lines. {}",
    "O dado {} mostra o 6 se ficar em pé sobre {} ou sobre {}. Por enquanto, desenhamos a primeira "
    "dessas linhas. {}"};
constexpr Phrase kOddDots{"An odd number of lines now end at the dots {}.",
                          "Agora, um número ímpar de linhas termina nos pontos {}."};
constexpr Phrase kNoOddDots{"An even number of lines now end at every dot.",
                            "Agora, um número par de linhas termina em cada ponto."};
constexpr Phrase kFewOdd{
    "Every die is drawn. One stroke allows two coloured dots at most, and we have {}, so there is "
    "nothing to mend.",
    "Todos os dados estão desenhados. Um traço só permite no máximo dois pontos coloridos, e temos "
    "{}; não há o que consertar."};
constexpr Phrase kFourOdd{
    "Four dots were coloured, and one stroke allows two at most. So we turn die 1 from {} onto {}. "
    "{}",
    "Havia quatro pontos coloridos, e um traço só permite no máximo dois. Então viramos o dado 1 "
    "de {} para {}. {}"};
constexpr Phrase kOnePiece{
    "The lines are all joined, so no die has to be turned for that.",
    "As linhas estão todas ligadas; não é preciso virar nenhum dado por isso."};
constexpr Phrase kTwoPieces{
    "The line {} was cut off from the rest. We turn each of its dice onto its other pair, and the "
    "drawing is in one piece. {}",
    "A linha {} estava isolada do resto. Viramos cada um dos seus dados para o outro par, e o "
    "desenho fica em um pedaço só. {}"};
constexpr Phrase kStepTrail{
    "One stroke traces every line: {}. Stack the dice in that order, and each shows its 6. That is "
    "the answer: 6 × {} = {}.",
    "Um traço só passa por todas as linhas: {}. Empilhe os dados nessa ordem, e todos mostram o 6. "
    "Essa é a resposta: 6 × {} = {}."};

constexpr Phrase kAimRandom{"Random dice", "Dados sorteados"};
constexpr Phrase kAimFiveSix{"5 opposite 6 on every die", "5 oposto ao 6 em todos os dados"};
constexpr Phrase kAimForced{"5 opposite 6 on every other die", "5 oposto ao 6, dado sim, dado não"};
constexpr Phrase kAimFewKinds{"Repeated dice", "Dados repetidos"};
constexpr Phrase kAimStandard{"Ordinary dice: opposites add up to 7",
                              "Dados comuns: os opostos somam 7"};
constexpr Phrase kAimOneWinner{"One tower stands out", "Uma torre se destaca"};

}  // namespace gabarito::say::dice
