#include "problems/osu/problem.h"

namespace gabarito::say::osu {

constexpr Phrase kGreedFails{
    "Take the songs `3 3 3 3` and `1 4 1 4`. Play whichever has more taps in each sequence, and "
    "add up. Can you do better? Why?",
    "Pegue as músicas `3 3 3 3` e `1 4 1 4`. Jogue, em cada sequência, a que tem mais toques e "
    "some. Dá para fazer melhor? Por quê?"};
constexpr Phrase kHandOver{
    "Suppose that a friend plays the first half and hands the game to you. What is the least that "
    "they must tell you, for you to play the rest as well as possible?",
    "Imagine que uma amiga joga a primeira metade e passa o jogo para você. Qual é o mínimo que "
    "ela precisa contar para você jogar o resto da melhor forma possível?"};
constexpr Phrase kState{
    "Only the song that is playing and the size of the combo. And as the bonus stops at 5, a combo "
    "of 50 is as good as one of 6. So after each sequence there are just six situations for each "
    "song. Keep the best total for each of them.",
    "Só a música que está tocando e o tamanho do combo. E, como o bônus para em 5, um combo de 50 "
    "vale tanto quanto um de 6. Então, depois de cada sequência, há apenas seis situações por "
    "música. Guarde o melhor total de cada uma."};
constexpr Phrase kOneBest{
    "Comparing every song with every other, to change song, is too slow. But a change resets the "
    "combo, so where you came from does not matter: always come from the best total of the "
    "previous sequence. It is one number, the same for all the songs.",
    "Comparar cada música com todas as outras, na hora de trocar, é lento demais. Mas a troca zera "
    "o combo; então não importa de onde você veio: venha sempre do melhor total da sequência "
    "anterior. É um número só, o mesmo para todas as músicas."};
constexpr Phrase kRecurrence{
    "Let `f[j][i][b]` be the best total that plays sequence j in song i with bonus b, and "
    "`best[j]` the best total after sequence j, with `best[0] = 0`. Write t for `T[i][j]`. If t is "
    "0, the song's six states are impossible. Otherwise:\n"
    "`f[j][i][0] = best[j−1] + t`\n"
    "`f[j][i][b] = f[j−1][i][b−1] + t + b`, for b from 1 to 4\n"
    "`f[j][i][5] = max(f[j−1][i][4], f[j−1][i][5]) + t + 5`\n"
    "`best[j]` is the greatest of `best[j−1]` and all the `f[j][i][b]`. The answer is `best[M]`.",
    "Seja `f[j][i][b]` o melhor total que joga a sequência j na música i com bônus b, e "
    "`melhor[j]` o melhor total após a sequência j, com `melhor[0] = 0`. Chame `T[i][j]` de t. Se "
    "t é 0, os seis estados da música são impossíveis. Senão:\n"
    "`f[j][i][0] = melhor[j−1] + t`\n"
    "`f[j][i][b] = f[j−1][i][b−1] + t + b`, para b de 1 a 4\n"
    "`f[j][i][5] = max(f[j−1][i][4], f[j−1][i][5]) + t + 5`\n"
    "`melhor[j]` é o maior entre `melhor[j−1]` e todos os `f[j][i][b]`. A resposta é `melhor[M]`."};

constexpr Phrase kIdea{
    "Always playing the song with the most taps fails, because a change throws the combo away. "
    "Trying every route fails too: there are Nᴹ of them.\n"
    "But the future hardly cares about the past. If two routes reach the same sequence in the same "
    "song with the same bonus, they can earn just the same from there on, so we forget the one "
    "that is behind. This is dynamic programming: keep a table with the best total for each song "
    "and each bonus from 0 to 5, and update it one sequence at a time.\n"
    "A cell with bonus 0 starts a new combo, from the best total of the previous sequence. Every "
    "other cell carries on a combo of its own song, from the cell with one less bonus; the cell "
    "with bonus 5 may also carry on from itself. A sequence with no taps wipes its song's row.",
    "Jogar sempre a música com mais toques não funciona, porque a troca joga o combo fora. Testar "
    "todas as rotas também não: são Nᴹ.\n"
    "Só que o futuro quase não liga para o passado. Se duas rotas chegam à mesma sequência, na "
    "mesma música e com o mesmo bônus, dali em diante elas podem ganhar exatamente o mesmo; então "
    "esquecemos a que está perdendo. Isso é programação dinâmica: mantenha uma tabela com o melhor "
    "total para cada música e cada bônus de 0 a 5, e atualize-a uma sequência por vez.\n"
    "A célula de bônus 0 começa um combo novo, a partir do melhor total da sequência anterior. As "
    "outras continuam um combo da própria música, a partir da célula com um a menos de bônus; a de "
    "bônus 5 também pode continuar de si mesma. Uma sequência sem toques apaga a linha da sua "
    "música."};
constexpr Phrase kProof{
    "Look at the last sequence of a best route. It is silent, or it starts a combo, or it carries "
    "one on. The table tries all three, each from the best that could come before. So it never "
    "falls short of the optimum.\n"
    "Could it go over? There is one suspicious case: a “new” combo may start from a total that "
    "ended in this very song, where the combo really goes on. But then we count a smaller bonus "
    "than the game would give, never a greater one. So some real route scores at least what the "
    "table says. Neither below nor above: it is the optimum.",
    "Olhe a última sequência de uma rota ótima. Ou ela é silenciosa, ou começa um combo, ou "
    "continua um. A tabela tenta os três casos, cada um a partir do melhor que podia vir antes. "
    "Logo, ela nunca fica abaixo do ótimo.\n"
    "E será que pode passar dele? Há um caso suspeito: um combo “novo” pode partir de um total que "
    "terminou nessa mesma música, onde o combo na verdade continua. Mas aí contamos um bônus menor "
    "do que o jogo daria, nunca maior. Então alguma rota real faz pelo menos o que a tabela diz. "
    "Nem abaixo nem acima: é o ótimo."};
constexpr Phrase kCost{
    "Each of the N × M numbers updates six cells, which is O(N M): six million steps for the "
    "largest test. Only the previous sequence's table is needed, 6 N numbers. Reading the input is "
    "the slowest part, so read it fast, and size your arrays by N and M: 100000 × 100000 does not "
    "fit in memory.",
    "Cada um dos N × M números atualiza seis células, ou seja, O(N M): seis milhões de passos no "
    "maior teste. Só é preciso guardar a tabela da sequência anterior, com 6 N números. A parte "
    "mais lenta é ler a entrada; então leia rápido e dimensione os vetores por N e M: 100000 × "
    "100000 não cabe na memória."};
constexpr Phrase kPace{
    "The tests go up to a million numbers, and N or M alone up to 100000. That leaves time for a "
    "few dozen steps for each number, reading it included.",
    "Os testes vão até um milhão de números, e N ou M sozinho, até 100000. Há tempo para poucas "
    "dezenas de passos por número, contando a leitura."};
constexpr Phrase kComment{
    "Playing osu!, in O(N M). Go through the sequences in order. ending[song][bonus] is the "
    "greatest total so far that ends in that song with that bonus just earned. A combo either goes "
    "on in the same song or starts afresh from the best total of all.",
    "Jogando osu!, em O(N M). Percorre as sequências em ordem. ending[música][bônus] é o maior "
    "total, até aqui, que termina nessa música tendo acabado de ganhar esse bônus. Um combo ou "
    "continua na mesma música ou recomeça a partir do melhor total de todos."};

}  // namespace gabarito::say::osu

namespace gabarito::osu {

Lesson lesson() {
  using namespace say::osu;
  return {{kGreedFails, kHandOver, kState, kOneBest, kRecurrence},
          kIdea,
          kProof,
          kCost,
          kComment,
          kPace};
}

}  // namespace gabarito::osu
