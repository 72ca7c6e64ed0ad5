#include "problems/dice/problem.h"

namespace gabarito::say::dice_any {

constexpr Phrase kCeiling{
    "There are far too many orders to try. Ask the opposite question: if everything went your way, "
    "what is the most that a tower of N dice could show?",
    "Há ordens demais para testar. Faça a pergunta ao contrário: se tudo desse certo, qual é o "
    "máximo que uma torre de N dados poderia mostrar?"};
constexpr Phrase kTwoAxes{
    "A die stands on one of its three pairs of opposite faces. On how many of them can it show its "
    "6? Try a few small towers: can you find one where some 6 has to stay hidden?",
    "Um dado fica em pé sobre um dos seus três pares de faces opostas. Em quantos deles ele "
    "consegue mostrar o 6? Experimente algumas torres pequenas: você acha alguma em que um 6 tenha "
    "de ficar escondido?"};
constexpr Phrase kDominoes{
    "Think of a standing die as a domino, with its bottom and its top as the two ends. Each die "
    "offers you two dominoes without a 6. Draw the values 1 to 5 as dots, and each chosen domino "
    "as a line between two dots. What is a tower in this drawing?",
    "Pense em um dado em pé como uma peça de dominó, com a base e o topo nas pontas. Cada dado "
    "oferece duas peças sem o 6. Desenhe os valores de 1 a 5 como pontos, e cada peça escolhida "
    "como uma linha entre dois pontos. O que é uma torre nesse desenho?"};
constexpr Phrase kEuler{
    "A tower is a way to trace every line once without lifting the pencil: an Euler trail. There "
    "is one if the lines are all joined and at most two dots have an odd number of lines. What "
    "happens to the odd dots when one die changes to its other domino?",
    "Uma torre é um jeito de passar uma vez por cada linha sem tirar o lápis do papel: um caminho "
    "euleriano. Ele existe se as linhas estão todas ligadas e no máximo dois pontos têm um número "
    "ímpar de linhas. O que acontece com os pontos ímpares quando um dado troca para sua outra "
    "peça?"};
constexpr Phrase kFormula{
    "Changing one die's domino mends the odd dots, and changing those of a lone pair of dots joins "
    "the drawing. So a trail always exists, and every die shows its 6: `best(N) = best(N − 1) + "
    "6`, which is `6 × N`.",
    "Trocar a peça de um dado conserta os pontos ímpares, e trocar as de um par isolado de pontos "
    "une o desenho. Então o caminho sempre existe, e todo dado mostra seu 6: `melhor(N) = melhor(N "
    "− 1) + 6`, ou seja, `6 × N`."};

constexpr Phrase kIdea{
    "No die shows more than 6, so no tower beats 6 × N. The surprise is that, with a free order, "
    "you can always get there. The program is one line; the real problem is to be sure of it.\n"
    "A die shows its 6 when it stands on either of the two pairs of opposite faces that have no 6. "
    "Draw the values 1 to 5 as dots, and each die as a line between the two values that it stands "
    "on. Stacking the dice is then tracing every line once without lifting the pencil.",
    "Nenhum dado mostra mais que 6; então nenhuma torre passa de 6 × N. A surpresa é que, com a "
    "ordem livre, sempre dá para chegar lá. O programa tem uma linha; o problema de verdade é ter "
    "certeza disso.\n"
    "Um dado mostra o 6 quando fica em pé sobre um dos dois pares de faces opostas que não têm o "
    "6. Desenhe os valores de 1 a 5 como pontos, e cada dado como uma linha entre os dois valores "
    "do par escolhido. Empilhar os dados vira passar uma vez por cada linha sem tirar o lápis do "
    "papel."};
constexpr Phrase kProof{
    "Euler's theorem says when a drawing can be traced so: the lines must all be joined, and at "
    "most two dots may be odd, that is, have an odd number of lines. Choose either pair for each "
    "die, and mend the drawing in two moves.\n"
    "First, the odd dots. Every line has two ends, so there are 0, 2 or 4 of them. If there are 4, "
    "turn any die onto its other pair. Four of the five dots change between odd and even, so at "
    "most two are left odd.\n"
    "Second, the pieces. If the drawing is in two pieces, one has just two dots, as there are only "
    "five. Turn all of that piece's dice. Now every line lies among the other three dots. There, "
    "any two lines meet, and four odd dots do not fit.",
    "O teorema de Euler diz quando um desenho pode ser traçado assim: as linhas têm de estar todas "
    "ligadas, e no máximo dois pontos podem ser ímpares, isto é, ter um número ímpar de linhas. "
    "Escolha qualquer um dos pares para cada dado e conserte o desenho em dois lances.\n"
    "Primeiro, os pontos ímpares. Toda linha tem duas pontas; logo eles são 0, 2 ou 4. Se forem 4, "
    "vire um dado qualquer para seu outro par. Quatro dos cinco pontos mudam entre par e ímpar, e "
    "sobram no máximo dois ímpares.\n"
    "Segundo, os pedaços. Se o desenho está em dois pedaços, um deles tem só dois pontos, já que "
    "são cinco ao todo. Vire todos os dados desse pedaço. Agora todas as linhas ficam entre os "
    "outros três pontos. Ali, duas linhas sempre se encontram, e não cabem quatro pontos ímpares."};
constexpr Phrase kCost{
    "The answer takes one multiplication: O(1), and you need not even read the dice. Building the "
    "tower itself takes O(N), with Hierholzer's algorithm for Euler trails.",
    "A resposta custa uma multiplicação: O(1), e nem é preciso ler os dados. Montar a torre em si "
    "custa O(N), com o algoritmo de Hierholzer para caminhos eulerianos."};
constexpr Phrase kPace{
    "The tests go up to 1000 dice. That leaves no time to try the orders, or even the subsets, one "
    "by one.",
    "Os testes vão até 1000 dados. Não há tempo para testar as ordens, nem mesmo os subconjuntos, "
    "um a um."};
constexpr Phrase kComment{
    "Tower of dice in any order: every die can show its 6, so the answer is 6 N. See the values 1 "
    "to 5 as vertices, and each die as an edge between its bottom and its top. A die has two such "
    "edges to choose from, and some choice always forms an Euler trail, which is a tower.",
    "Torre de dados em qualquer ordem: todo dado consegue mostrar seu 6, e a resposta é 6 N. Veja "
    "os valores de 1 a 5 como vértices, e cada dado como uma aresta entre sua base e seu topo. "
    "Cada dado pode escolher entre duas arestas, e alguma escolha sempre forma um caminho "
    "euleriano, que é uma torre."};

}  // namespace gabarito::say::dice_any

namespace gabarito::dice {

Lesson any_order_lesson() {
  using namespace say::dice_any;
  return {{kCeiling, kTwoAxes, kDominoes, kEuler, kFormula}, kIdea, kProof, kCost, kComment, kPace};
}

}  // namespace gabarito::dice
