#pragma once

#include "library/text/phrase.h"

namespace gabarito::say::shower {

constexpr Phrase kOneWay{
    "This looks like joy counted one way only. A chat adds both g[i][j] and g[j][i].",
    "Parece que a alegria é contada em um só sentido. Uma conversa soma g[i][j] e g[j][i]."};
constexpr Phrase kPairsOnce{
    "This looks like each pair counted once. Places 3 and 4 chat twice, and so do places 4 and 5.",
    "Parece que cada par é contado uma só vez. As posições 3 e 4 conversam duas vezes, assim como "
    "4 e 5."};
constexpr Phrase kFirstRound{
    "This looks like the first round only. Students chat again each time the queue moves.",
    "Parece que só a primeira rodada é contada. Há novas conversas a cada vez que a fila anda."};
constexpr Phrase kOneOrder{
    "This looks like the queue 1 2 3 4 5 only. The answer is the best of all orders.",
    "Parece que só a fila 1 2 3 4 5 é testada. A resposta é a melhor de todas as ordens."};
constexpr Phrase kLargerWay{
    "This looks like only the larger of g[i][j] and g[j][i]. A chat adds both.",
    "Parece que só o maior entre g[i][j] e g[j][i] é contado. Uma conversa soma os dois."};
constexpr Phrase kDoubled{
    "This looks like every chat counted twice. A chat adds g[i][j] + g[j][i] once for the pair.",
    "Parece que toda conversa é contada duas vezes. Uma conversa soma g[i][j] + g[j][i] uma vez "
    "por par."};
constexpr Phrase kNoOpeningRound{
    "This looks like a total without the first round. Students also chat before the shower opens.",
    "Parece que o total não inclui a primeira rodada. Os estudantes também conversam antes de o "
    "chuveiro abrir."};
constexpr Phrase kAllNeighbours{
    "This looks like all neighbours chatting in every round. Only the first with the second, and "
    "the third with the fourth, do.",
    "Parece que todos os vizinhos conversam em toda rodada. Só conversam o primeiro com o segundo "
    "e o terceiro com o quarto."};
constexpr Phrase kWrongCounts{
    "This looks like a wrong number of chats between some neighbours. Places 1–2 and 2–3 chat "
    "once; 3–4 and 4–5 chat twice.",
    "Parece que o número de conversas entre alguns vizinhos está errado. As posições 1–2 e 2–3 "
    "conversam uma vez; 3–4 e 4–5, duas."};
constexpr Phrase kLastOrder{
    "This looks like the total of the queue 5 4 3 2 1 only, the last of the orders. The answer is "
    "the best of them all.",
    "Parece o total só da fila 5 4 3 2 1, a última das ordens. A resposta é a melhor de todas."};
constexpr Phrase kSkipsFirst{
    "This looks like every order but the first, 1 2 3 4 5. That one can be the best too.",
    "Parece que todas as ordens são testadas, menos a primeira, 1 2 3 4 5. Ela também pode ser a "
    "melhor."};
constexpr Phrase kEndFixed{
    "This looks like student {} always at the same end of the queue. Any student may take any "
    "place.",
    "Parece que o estudante {} fica sempre na mesma ponta da fila. Qualquer estudante pode ocupar "
    "qualquer posição."};
constexpr Phrase kRotations{
    "This looks like only the five rotations of 1 2 3 4 5. There are 120 orders.",
    "Parece que só as cinco rotações de 1 2 3 4 5 são testadas. Há 120 ordens."};
constexpr Phrase kRepeats{
    "This looks like queues in which a student appears more than once. Each takes exactly one "
    "place.",
    "Parece que há filas em que um estudante aparece mais de uma vez. Cada um ocupa exatamente uma "
    "posição."};
constexpr Phrase kGreedy{
    "This looks like a greedy choice of the best partner for each place. A weaker pair can leave "
    "better ones for later.",
    "Parece uma escolha gulosa do melhor par em cada posição. Um par mais fraco pode deixar outros "
    "melhores para depois."};
constexpr Phrase kBestPairs{
    "This looks like the best pairs, each chosen on its own. They must be neighbours in one and "
    "the same queue.",
    "Parece que os melhores pares são escolhidos um a um. Eles têm de ser vizinhos em uma mesma "
    "fila."};
constexpr Phrase kWorstOrder{
    "This looks like the least joy of any order. The answer is the greatest.",
    "Parece a menor alegria entre as ordens. A resposta é a maior."};
constexpr Phrase kOrdersAdded{
    "This looks like the joy of all the orders added together. Each order starts from 0, and the "
    "answer is the greatest.",
    "Parece que a alegria de todas as ordens se acumula. Cada ordem começa do 0, e a resposta é a "
    "maior."};

}  // namespace gabarito::say::shower
