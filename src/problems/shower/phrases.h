#pragma once

#include "library/text/phrase.h"

namespace gabarito::say::shower {

constexpr Phrase kTitle{"Shower line", "Fila do chuveiro"};
constexpr Phrase kStory{
    "{} students queue for one shower. Before it opens, and again each time the student in front "
    "steps in, those still waiting chat in pairs: the first with the second, the third with the "
    "fourth. An odd one out stays silent.\n"
    "A chat between students i and j adds g[i][j] + g[j][i] to the total joy, and the same two may "
    "chat more than once. For instance, the queue 2 3 1 5 4 has the chats (2, 3) and (1, 5), then "
    "(3, 1) and (5, 4), then (1, 5), and at last (5, 4).\n"
    "You choose the order of the queue. Find the greatest total joy.",
    "{} estudantes fazem fila para um único chuveiro. Antes de ele abrir, e de novo a cada vez que "
    "o primeiro da fila entra, quem ainda espera conversa em pares: o primeiro com o segundo, o "
    "terceiro com o quarto. Quem sobra fica em silêncio.\n"
    "Uma conversa entre os estudantes i e j soma g[i][j] + g[j][i] à alegria total, e os mesmos "
    "dois podem conversar mais de uma vez. Por exemplo, a fila 2 3 1 5 4 tem as conversas (2, 3) e "
    "(1, 5), depois (3, 1) e (5, 4), depois (1, 5) e, por fim, (5, 4).\n"
    "Você escolhe a ordem da fila. Descubra a maior alegria total."};
constexpr Phrase kInput{
    "{0} lines of {0} integers. Number j of line i is g[i][j] (0 ≤ g[i][j] ≤ {1}, and g[i][i] = "
    "0).",
    "{0} linhas de {0} inteiros. O número j da linha i é g[i][j] (0 ≤ g[i][j] ≤ {1}, e g[i][i] = "
    "0)."};
constexpr Phrase kOutput{"One integer: the greatest total joy.",
                         "Um inteiro: a maior alegria total."};
constexpr Phrase kAtMost{"g[i][j] ≤ {}.", "g[i][j] ≤ {}."};
constexpr Phrase kSource{"Retold from Codeforces 431B, “Shower Line”.",
                         "Recontado a partir de Codeforces 431B, “Shower Line”."};

constexpr Phrase kChats{"Chats, round by round", "Conversas, rodada a rodada"};
constexpr Phrase kRound{"round", "rodada"};
constexpr Phrase kPair{"pair i j", "par i j"};
constexpr Phrase kFrontJoy{"g[i][j]", "g[i][j]"};
constexpr Phrase kBackJoy{"g[j][i]", "g[j][i]"};
constexpr Phrase kJoyHeading{"joy", "alegria"};
constexpr Phrase kCaption{
    "The queue, front on the left. Joined students chat, and the dashed one is in the shower.",
    "A fila, com a frente à esquerda. Os estudantes unidos conversam, e o tracejado está no "
    "chuveiro."};
constexpr Phrase kJoyCaption{"The joy g[i][j], in row i and column j.",
                             "A alegria g[i][j], na linha i e coluna j."};
constexpr Phrase kUsedJoyCaption{"{} The outlined pairs chat.",
                                 "{} Os pares contornados conversam."};
constexpr Phrase kRows{"Rows", "Linhas"};
constexpr Phrase kColumns{"Columns", "Colunas"};
constexpr Phrase kHowToPlay{
    "Your queue, front on the left. Choose two students to swap them.",
    "Sua fila, com a frente à esquerda. Escolha dois estudantes para trocá-los de lugar."};
constexpr Phrase kStudentAt{"student {}, in place {}", "estudante {}, na posição {}"};
constexpr Phrase kNewBest{
    "In the queue {}, the chats give {}. That is the best so far, so we keep it.",
    "Na fila {}, as conversas dão {}. É a melhor até agora; então nós a guardamos."};
constexpr Phrase kNoBetter{
    "In the queue {}, the chats give {}. That does not beat {}, so we move on.",
    "Na fila {}, as conversas dão {}. Isso não supera {}; então seguimos em frente."};
constexpr Phrase kAllTried{
    "No queue is left to try. The one that we kept is {}, and its chats give the answer: {}.",
    "Não sobrou fila para testar. A que guardamos é {}, e suas conversas dão a resposta: {}."};
constexpr Phrase kPartOnly{"{} Shown: the rounds of the last {} of {} students.",
                           "{} Aparecem as rodadas dos últimos {} de {} estudantes."};

constexpr Phrase kAimRandom{"Random joys", "Alegrias sorteadas"};
constexpr Phrase kAimTies{"Small joys, many ties", "Alegrias pequenas, muitos empates"};
constexpr Phrase kAimSparse{"Few friendships", "Poucas amizades"};
constexpr Phrase kAimOneSided{"Only one of each pair enjoys the chat",
                              "Só um de cada par gosta da conversa"};
constexpr Phrase kAimCliques{"Close friends", "Amigos do peito"};
constexpr Phrase kAimOneQueue{"One queue stands out", "Uma fila se destaca"};
constexpr Phrase kAimMax{"Everyone loves to chat", "Todo mundo adora conversar"};
constexpr Phrase kAimZero{"Nobody likes to chat", "Ninguém gosta de conversar"};
constexpr Phrase kAimBits{"Only 0 and 1", "Só 0 e 1"};
constexpr Phrase kAimSmall{"Only 0 to 3", "Só de 0 a 3"};
constexpr Phrase kAimRare{"Each student enjoys about two others, at 1",
                          "Cada estudante gosta de uns dois outros, com alegria 1"};
constexpr Phrase kAimProducts{"Products of one number for each student",
                              "Produtos de um número por estudante"};
constexpr Phrase kAimSums{"Sums of such numbers", "Somas desses números"};
constexpr Phrase kAimDifferences{"Absolute differences of such numbers",
                                 "Diferenças absolutas desses números"};
constexpr Phrase kAimLarger{"The larger of two such numbers", "O maior de dois desses números"};
constexpr Phrase kAimXor{"The exclusive or of such numbers", "O ou exclusivo desses números"};
constexpr Phrase kAimFar{"Distances between points in a plane",
                         "Distâncias entre pontos de um plano"};
constexpr Phrase kAimNear{"100000 minus such distances", "100000 menos essas distâncias"};
constexpr Phrase kAimTowns{"The same, with the points in six clusters",
                           "O mesmo, com os pontos em seis aglomerados"};
constexpr Phrase kAimSixes{"100000 within groups of six, 0 elsewhere",
                           "100000 dentro de grupos de seis, 0 fora deles"};
constexpr Phrase kAimNoisySixes{"Groups of six, with noise", "Grupos de seis, com ruído"};
constexpr Phrase kAimQuarters{"Four equal groups, with noise", "Quatro grupos iguais, com ruído"};
constexpr Phrase kAimThirds{"Joy only between a third of the students and the rest",
                            "Alegria só entre um terço dos estudantes e os demais"};
constexpr Phrase kAimHubs{"A tenth give and get 90000 or more; the rest, 1000 or less",
                          "Um décimo dá e recebe 90000 ou mais; o resto, até 1000"};
constexpr Phrase kAimRing{"Joy only with the three nearest on each side, in a ring",
                          "Alegria só com os três vizinhos de cada lado, em uma roda"};
constexpr Phrase kAimSmaller{"The smaller of two students' numbers",
                             "O menor dos números de dois estudantes"};
constexpr Phrase kAimAges{"More joy between closer ages",
                          "Mais alegria entre idades mais próximas"};
constexpr Phrase kAimHobbies{"Hobbies in common, of twelve", "Passatempos em comum, entre doze"};
constexpr Phrase kAimOpposites{"Opinions that differ, of twelve",
                               "Opiniões diferentes, entre doze"};
constexpr Phrase kAimDivisors{"Greatest common divisors", "Máximos divisores comuns"};
constexpr Phrase kAimRemainders{"Sums, modulo 1000", "Somas, módulo 1000"};
constexpr Phrase kAimMagnets{"The inverse of a distance on a line",
                             "O inverso de uma distância em uma reta"};
constexpr Phrase kAimDesks{"More joy between nearer desks",
                           "Mais alegria entre carteiras mais próximas"};
constexpr Phrase kAimTastes{"Agreement on three tastes", "Afinidade em três gostos"};
constexpr Phrase kAimCousins{"More joy between closer kin",
                             "Mais alegria entre parentes mais próximos"};

}  // namespace gabarito::say::shower
