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
    "A column for each tower. A cell gives the bottom → the top, and the best side.",
    "Uma coluna para cada torre. Cada célula traz a base → o topo, e o melhor lado."};
constexpr Phrase kStepStart{
    "We build six towers side by side, one for each value that can touch the table.",
    "Vamos montar seis torres lado a lado, uma para cada valor que pode tocar a mesa."};
constexpr Phrase kStepDie{
    "Die {} is {}. In each tower its bottom must match what is under it, the opposite face goes on "
    "top, and the best of the other four is added.",
    "O dado {} é {}. Em cada torre, sua base tem de combinar com o que está embaixo, a face oposta "
    "fica no topo, e a melhor das outras quatro é somada."};
constexpr Phrase kStepEnd{
    "No dice are left. No tower beats the one with {} on the table, so the answer is {}.",
    "Acabaram os dados. Nenhuma torre supera a que tem {} na mesa; então a resposta é {}."};
constexpr Phrase kDotsCaption{
    "The values as dots, and the dice as lines. The coloured dots are odd.",
    "Os valores como pontos, e os dados como linhas. Os pontos coloridos são ímpares."};
constexpr Phrase kStepLine{
    "Die {} shows its 6 if it stands on {}–{} or on {}–{}. For now, we draw the first.",
    "O dado {} mostra o 6 se ficar em pé sobre {}–{} ou sobre {}–{}. Por enquanto, desenhamos o "
    "primeiro par."};
constexpr Phrase kFewOdd{
    "Now count the odd dots. There are at most two, so there is nothing to mend.",
    "Agora conte os pontos ímpares. São no máximo dois; não há o que consertar."};
constexpr Phrase kFourOdd{
    "Four dots were odd, which is too many. We turn die 1 onto {}–{}, and at most two are left.",
    "Havia quatro pontos ímpares, o que é demais. Viramos o dado 1 para {}–{}, e sobram no máximo "
    "dois."};
constexpr Phrase kOnePiece{
    "The lines are all joined, so no die has to be turned for that.",
    "As linhas estão todas ligadas; não é preciso virar nenhum dado por isso."};
constexpr Phrase kTwoPieces{
    "The pair {}–{} was cut off from the rest. We turn all of its dice, and the drawing is in one "
    "piece.",
    "O par {}–{} estava isolado do resto. Viramos todos os seus dados, e o desenho fica em um "
    "pedaço só."};
constexpr Phrase kStepTrail{
    "The drawing can be traced in one stroke, and that stroke is a tower of sixes. The answer is 6 "
    "× {} = {}.",
    "O desenho pode ser feito em um traço só, e esse traço é uma torre só de seis. A resposta é 6 "
    "× {} = {}."};

constexpr Phrase kAimRandom{"any arrangements", "disposições quaisquer"};
constexpr Phrase kAimFiveSix{"5 opposite 6 on every die, so some towers show only 4s",
                             "5 oposto a 6 em todo dado: algumas torres só mostram 4"};
constexpr Phrase kAimForced{"every tower is forced through a 5–6 axis",
                            "toda torre é forçada a passar por um eixo 5–6"};
constexpr Phrase kAimFewKinds{"one to three different dice", "de um a três dados diferentes"};
constexpr Phrase kAimStandard{"opposite faces add up to 7, so towers tie",
                              "faces opostas somam 7: as torres empatam"};
constexpr Phrase kAimOneWinner{"one tower wins alone; seeds 0 to 5 give each value on the table",
                               "uma torre vence sozinha; as sementes 0 a 5 dão cada valor na mesa"};

}  // namespace gabarito::say::dice
