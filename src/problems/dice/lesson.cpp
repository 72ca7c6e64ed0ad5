#include "problems/dice/problem.h"

namespace gabarito::say::dice {

constexpr Phrase kOneDie{
    "Start with one die on the table. Once you have chosen its bottom face, which values can you "
    "still turn towards you, and which are out of reach?",
    "Comece com um dado só, na mesa. Depois de escolher a face de baixo, quais valores você ainda "
    "consegue virar para você, e quais ficam fora de alcance?"};
constexpr Phrase kSecondDie{
    "Now put the second die on the first. How many choices do you really have for its bottom face? "
    "And for the third die's?",
    "Agora ponha o segundo dado sobre o primeiro. Quantas escolhas você tem, de verdade, para a "
    "face de baixo dele? E para a do terceiro?"};
constexpr Phrase kSixTowers{
    "None: the value that touches the table decides the bottom and the top of every die. So there "
    "are only six towers, and you can build them all.",
    "Nenhuma: o valor que toca a mesa decide a face de baixo e a de cima de todos os dados. Então "
    "só existem seis torres, e dá para montar todas."};
constexpr Phrase kBestSide{
    "Spinning a die disturbs no other, so each shows the greatest value that is neither on its "
    "bottom nor on its top: 6, 5 or 4. To find the top, find the position of the bottom value and "
    "look up the opposite position in `[5, 3, 4, 1, 2, 0]`.",
    "Girar um dado não mexe nos outros; então cada um mostra o maior valor que não está embaixo "
    "nem em cima: 6, 5 ou 4. Para achar o de cima, ache a posição do valor de baixo e consulte a "
    "posição oposta em `[5, 3, 4, 1, 2, 0]`."};
constexpr Phrase kRecurrence{
    "Let `sum(i, v)` be the best side from die i up, when die i has the value v on its bottom, and "
    "let t be the value opposite v on that die. Then `sum(i, v) = side(v, t) + sum(i + 1, t)`, "
    "where `side` is the greatest value other than v and t, and the sum past the last die is 0.\n"
    "The answer is the greatest of `sum(1, 1)` to `sum(1, 6)`. A loop will do.",
    "Seja `soma(i, v)` o melhor lado do dado i para cima, quando o dado i tem o valor v embaixo, e "
    "seja t o valor oposto a v nesse dado. Então `soma(i, v) = lado(v, t) + soma(i + 1, t)`, em "
    "que `lado` é o maior valor diferente de v e de t; depois do último dado, a soma é 0.\n"
    "A resposta é a maior entre `soma(1, 1)` e `soma(1, 6)`. Um laço basta."};

constexpr Phrase kIdea{
    "A die can stand in 24 ways, so there seem to be far too many towers. But choose the value "
    "that touches the table and see what follows. It fixes the top of the first die. That value "
    "must be the bottom of the second, which fixes its top, and so on all the way up, like falling "
    "dominoes.\n"
    "So there are only six towers. Build each one, spin every die to show the best of its four "
    "sides, and keep the greatest sum.",
    "Um dado pode ficar em 24 posições, e por isso parece haver torres demais. Mas escolha o valor "
    "que toca a mesa e veja o que acontece. Ele define o topo do primeiro dado. Esse valor tem de "
    "ser a base do segundo, o que define o topo dele, e assim vai até lá em cima, como uma fileira "
    "de dominós caindo.\n"
    "Ou seja: só existem seis torres. Monte cada uma, gire cada dado para mostrar o melhor dos "
    "seus quatro lados e guarde a maior soma."};
constexpr Phrase kProof{
    "Each value is on a die exactly once, so there is always one face, and only one, that matches "
    "the die below. That is why every legal tower is one of our six, apart from spins.\n"
    "A spin changes neither the bottom nor the top, so it cannot hurt any other die. When choices "
    "do not affect each other, taking the best of each gives the best sum.",
    "Cada valor aparece exatamente uma vez em um dado; então sempre há uma face, e só uma, que "
    "combina com o dado de baixo. É por isso que, tirando os giros, toda torre válida é uma das "
    "nossas seis.\n"
    "Um giro não muda a base nem o topo, logo não atrapalha nenhum outro dado. Quando as escolhas "
    "não interferem umas nas outras, pegar o melhor de cada uma dá a melhor soma."};
constexpr Phrase kCost{
    "Six towers of N dice, with a look at six faces for each die: about 36 N steps, which is O(N). "
    "For 1000 dice that is 36000 steps, and a computer takes about a hundred million in a second.",
    "São seis torres de N dados, olhando seis faces em cada dado: cerca de 36 N passos, ou seja, "
    "O(N). Para 1000 dados são 36000 passos, e um computador dá uns cem milhões por segundo."};
constexpr Phrase kPace{
    "The tests go up to 1000 dice. That leaves time for thousands of steps for each die, but not "
    "for work that doubles with each.",
    "Os testes vão até 1000 dados. Há tempo para milhares de passos por dado, mas não para um "
    "trabalho que dobra a cada dado."};
constexpr Phrase kComment{
    "Tower of dice, in O(N). The value that faces the table fixes the top of the first die, hence "
    "the bottom of the second, and so on. So there are only six towers. In each, every die is spun "
    "to show its best side.",
    "Torre de dados, em O(N). O valor que toca a mesa define o topo do primeiro dado, logo a base "
    "do segundo, e assim por diante. Então só existem seis torres. Em cada uma, todo dado é girado "
    "para mostrar seu melhor lado."};

}  // namespace gabarito::say::dice

namespace gabarito::dice {

Lesson in_order_lesson() {
  using namespace say::dice;
  return {{kOneDie, kSecondDie, kSixTowers, kBestSide, kRecurrence},
          kIdea,
          kProof,
          kCost,
          kComment,
          kPace};
}

}  // namespace gabarito::dice
