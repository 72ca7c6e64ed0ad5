#pragma once

#include "library/text/phrase.h"

namespace gabarito::say::osu {

constexpr Phrase kTitle{"Playing osu!", "Jogando osu!"};
constexpr Phrase kStory{
    "In a rhythm game, N songs play at the same time. Each is cut into M sequences of equal "
    "length, and sequence j of song i has T[i][j] taps. You play exactly one song during each "
    "sequence, and between two sequences you may change song.\n"
    "A sequence with taps scores its taps plus a combo bonus. The bonus is the number of sequences "
    "just before it that you played in the same song and that all had taps, but it is never more "
    "than {0} for one sequence. A sequence with no taps scores nothing, not even a bonus, and ends "
    "the combo. Changing song ends it too.\n"
    "For instance, the song 5 3 2 0 1 3 scores 5 + (3 + 1) + (2 + 2) + 0 + 1 + (3 + 1) = 18. Find "
    "the greatest total you can score.",
    "Em um jogo de ritmo, N músicas tocam ao mesmo tempo. Cada uma é dividida em M sequências de "
    "mesma duração, e a sequência j da música i tem T[i][j] toques. Você joga exatamente uma "
    "música em cada sequência e pode trocar de música entre duas sequências.\n"
    "Uma sequência com toques vale seus toques mais um bônus de combo. O bônus é o número de "
    "sequências imediatamente anteriores que você jogou na mesma música, todas com toques, mas "
    "nunca passa de {0} por sequência. Uma sequência sem toques não vale nada, nem bônus, e "
    "encerra "
    "o combo. Trocar de música também o encerra.\n"
    "Por exemplo, a música 5 3 2 0 1 3 vale 5 + (3 + 1) + (2 + 2) + 0 + 1 + (3 + 1) = 18. Descubra "
    "o maior total possível."};
constexpr Phrase kInput{
    "The first line has N and M (1 ≤ N ≤ {}, 1 ≤ M ≤ {}). Each of the next N lines has the M "
    "values "
    "of one song (0 ≤ T[i][j] ≤ {}). In the tests, N × M ≤ {}.",
    "A primeira linha contém N e M (1 ≤ N ≤ {}, 1 ≤ M ≤ {}). Cada uma das N linhas seguintes "
    "contém "
    "os M valores de uma música (0 ≤ T[i][j] ≤ {}). Nos testes, N × M ≤ {}."};
constexpr Phrase kOutput{"One integer: the greatest total.", "Um inteiro: o maior total."};
constexpr Phrase kAtMost{"N ≤ {} and M ≤ {}.", "N ≤ {} e M ≤ {}."};
constexpr Phrase kSource{
    "Retold from the contest problem “Jogando osu!”, whose cap on a combo we read as a cap for "
    "each sequence.",
    "Recontado a partir do problema “Jogando osu!”, cujo teto de combo lemos como um teto por "
    "sequência."};

constexpr Phrase kStretches{"Stretches", "Trechos"};
constexpr Phrase kFrom{"from", "de"};
constexpr Phrase kTo{"to", "até"};
constexpr Phrase kSongHeading{"song", "música"};
constexpr Phrase kTapsHeading{"taps", "toques"};
constexpr Phrase kBonus{"bonus", "bônus"};
constexpr Phrase kCombo{"combo", "combo"};
constexpr Phrase kStarts{"starts", "começa"};
constexpr Phrase kAfterChange{"reset by a change of song", "zerado pela troca de música"};
constexpr Phrase kAfterSilence{"starts again", "recomeça"};
constexpr Phrase kSilence{"reset by silence", "zerado pelo silêncio"};
constexpr Phrase kTapsCaption{"The taps of each song (♪), by sequence.",
                              "Os toques de cada música (♪), por sequência."};
constexpr Phrase kCaption{
    "{} The outlined cells are played, and a dashed link is a change of song.",
    "{} As células contornadas são jogadas, e uma ligação tracejada é uma troca de música."};
constexpr Phrase kHowToPlay{
    "{} Choose a cell to play it, or a ♪ to stay in that song from there on.",
    "{} Escolha uma célula para jogá-la, ou um ♪ para ficar nessa música dali em diante."};
constexpr Phrase kSongs{"Songs", "Músicas"};
constexpr Phrase kSequences{"Sequences", "Sequências"};
constexpr Phrase kCellName{"song {}, sequence {}, taps: {}", "música {}, sequência {}, toques: {}"};
constexpr Phrase kPlayOn{"song {} from sequence {} on", "música {} da sequência {} em diante"};

constexpr Phrase kStepCaption{
    "The best total for each song (♪) and bonus. An empty cell is impossible.",
    "O melhor total para cada música (♪) e bônus. Uma célula vazia é impossível."};
constexpr Phrase kFirstStep{
    "Sequence 1. There is no combo yet, so a song with taps fills only its cell +0. {}",
    "Sequência 1. Ainda não há combo; então uma música com toques só preenche sua célula +0. {}"};
constexpr Phrase kStep{
    "Sequence {}. In a song with taps, a new combo (+0) is the best total before, {}, plus the "
    "taps. The old combos move one cell to the right, as far as +5, and earn the taps and that "
    "cell's bonus. {}",
    "Sequência {}. Em uma música com toques, um combo novo (+0) vale o melhor total anterior, {}, "
    "mais os toques. Os combos antigos andam uma célula para a direita, até a +5, e ganham os "
    "toques e o bônus dessa célula. {}"};
constexpr Phrase kStepBest{"The best total is now {}.", "O melhor total agora é {}."};
constexpr Phrase kStepAnswer{"That was the last sequence, and the best total is the answer: {}.",
                             "Essa foi a última sequência, e o melhor total é a resposta: {}."};

constexpr Phrase kAimRandom{"taps from 0 to 100", "toques de 0 a 100"};
constexpr Phrase kAimNoSilence{"taps from 1 to 100", "toques de 1 a 100"};
constexpr Phrase kAimLongCombos{"taps from 95 to 100, so staying in a song pays",
                                "toques de 95 a 100: compensa ficar na música"};
constexpr Phrase kAimTies{"taps from 0 to 2, so many plans tie",
                          "toques de 0 a 2: muitos planos empatam"};
constexpr Phrase kAimSilences{"silent cells and wholly silent sequences",
                              "células silenciosas e sequências todas em silêncio"};
constexpr Phrase kAimGreedyTrap{"peaks worth about as much as the combo they would break",
                                "picos que valem quase o mesmo que o combo que quebrariam"};
constexpr Phrase kAimRelay{"one route of 100s that changes song every 50 sequences",
                           "uma rota de 100s que troca de música a cada 50 sequências"};
constexpr Phrase kAimLastSong{"only the last song is worth playing",
                              "só vale a pena jogar a última música"};
constexpr Phrase kAimMax{"100 everywhere: the greatest total", "100 em tudo: o maior total"};
constexpr Phrase kAimZero{"no taps at all", "nenhum toque"};

}  // namespace gabarito::say::osu
