#pragma once

#include "library/text/phrase.h"

namespace gabarito::say::dice {

constexpr Phrase kMirroredFaces{
    "This looks like B–E and C–D taken as opposite (face 5 - i). The pairs are A–F, B–D and C–E.",
    "Parece que B–E e C–D foram tomados como opostos (face 5 - i). Os pares são A–F, B–D e C–E."};
constexpr Phrase kSevenMinus{
    "This looks like 7 - v taken as the value opposite v. These dice are not ordinary ones: the "
    "opposite faces are A–F, B–D and C–E.",
    "Parece que 7 - v foi tomado como o oposto de v. Estes dados não são comuns: as faces opostas "
    "são A–F, B–D e C–E."};
constexpr Phrase kFirstDieFixed{
    "This looks like a first die that is never turned. Any of its six faces may touch the table.",
    "Parece que o primeiro dado nunca é virado. Qualquer uma das seis faces pode tocar a mesa."};
constexpr Phrase kHiddenFaces{
    "This looks like a maximum over all six faces. The top and the bottom are not on a side.",
    "Parece um máximo sobre as seis faces. A de cima e a de baixo não ficam em um lado."};
constexpr Phrase kReordered{
    "This looks like dice stacked in any order, which is dice-any. Here they keep the order of the "
    "input.",
    "Parece que os dados são empilhados em qualquer ordem, como em dice-any. Aqui eles seguem a "
    "ordem da entrada."};
constexpr Phrase kNotReordered{
    "This looks like dice stacked in the order of the input, which is dice. Here any order is "
    "allowed.",
    "Parece que os dados seguem a ordem da entrada, como em dice. Aqui vale qualquer ordem."};
constexpr Phrase kWrongOpposites{
    "This looks like {} taken as the opposite faces. The pairs are A–F, B–D and C–E.",
    "Parece que {} foram tomados como as faces opostas. Os pares são A–F, B–D e C–E."};
constexpr Phrase kUnmatched{
    "This looks like each die turned on its own. Faces that touch must show the same value.",
    "Parece que cada dado é virado por conta própria. As faces em contato têm de ter o mesmo "
    "valor."};
constexpr Phrase kSameBottom{
    "This looks like the same value under every die. Each die stands on the value that is on top "
    "of the one below.",
    "Parece que o mesmo valor fica embaixo de todos os dados. Cada dado se apoia no valor que está "
    "no topo do anterior."};
constexpr Phrase kSameLetter{
    "This looks like dice matched by the position of a face (A to F). It is the values of the "
    "touching faces that must match.",
    "Parece que os dados são encaixados pela posição da face (de A a F). São os valores das faces "
    "em contato que têm de ser iguais."};
constexpr Phrase kOneEndShown{
    "This looks like only one of a die's two ends left out of the maximum. Neither the top nor the "
    "bottom is on a side.",
    "Parece que só uma das duas pontas do dado fica fora do máximo. Nem a face de cima nem a de "
    "baixo ficam em um lado."};
constexpr Phrase kNeverFour{
    "This looks like a die that always shows 5 when its 6 is hidden. If 5 is opposite 6, both are "
    "hidden, and it shows 4.",
    "Parece que o dado sempre mostra 5 quando o 6 fica escondido. Se o 5 é oposto ao 6, os dois "
    "ficam escondidos, e ele mostra 4."};
constexpr Phrase kWorstSide{
    "This looks like the smallest side face of each die. Each die can be spun to show its largest.",
    "Parece que é usada a menor face lateral de cada dado. Cada dado pode ser girado para mostrar "
    "a maior."};
constexpr Phrase kAllSides{
    "This looks like all four sides of the tower added up. Only one side counts: one face of each "
    "die.",
    "Parece que os quatro lados da torre são somados. Só um lado conta: uma face de cada dado."};
constexpr Phrase kFirstLeftOut{
    "This looks like a sum that leaves out the first die. It shows a face too.",
    "Parece que a soma deixa o primeiro dado de fora. Ele também mostra uma face."};
constexpr Phrase kLastLeftOut{
    "This looks like a sum that leaves out the last die. It shows a face too.",
    "Parece que a soma deixa o último dado de fora. Ele também mostra uma face."};
constexpr Phrase kWorstTower{
    "This looks like the smallest of the towers' sums. The answer is the greatest.",
    "Parece a menor das somas das torres. A resposta é a maior."};
constexpr Phrase kTowersAdded{
    "This looks like the sums of all the towers added together. Each tower starts from 0, and the "
    "answer is the greatest.",
    "Parece que as somas de todas as torres se acumulam. Cada torre começa do 0, e a resposta é a "
    "maior."};
constexpr Phrase kGreedyStart{
    "This looks like one tower only, chosen by what the first die shows. That choice fixes every "
    "die above it, so all six must be tried.",
    "Parece que só uma torre é montada, escolhida pelo que o primeiro dado mostra. Essa escolha "
    "determina todos os dados acima; é preciso testar as seis."};
constexpr Phrase kOneStart{
    "This looks like the sum of one tower only, the one with {} on the table. The answer is the "
    "best of all six.",
    "Parece a soma de uma só torre, a que tem {} na mesa. A resposta é a melhor das seis."};
constexpr Phrase kSomeStarts{
    "This looks like only {} of the six ways to stand the first die. Any of its faces may touch "
    "the table.",
    "Parece que só {} dos seis jeitos de apoiar o primeiro dado são testados. Qualquer face dele "
    "pode tocar a mesa."};

}  // namespace gabarito::say::dice
