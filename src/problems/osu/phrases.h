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
    "The best total that ends in each song (♪) with each bonus. A cell is empty if no route gets "
    "that bonus here.",
    "O melhor total que termina em cada música (♪) com cada bônus. Uma célula fica vazia se "
    "nenhuma rota consegue esse bônus aqui."};
constexpr Phrase kBestBefore{"best before: {}", "melhor antes: {}"};
constexpr Phrase kBestNow{"best now: {}", "melhor agora: {}"};
constexpr Phrase kStep{"Sequence {}. {}", "Sequência {}. {}"};
constexpr Phrase kNewCombo{
    "The best cell starts a combo in ♪{}. It adds the taps to the best total before: {} + {} = {}.",
    "A melhor célula começa um combo na ♪{}. Ela soma os toques ao melhor total de antes: {} + {} "
    "= {}."};
constexpr Phrase kLongerCombo{
    "The best cell carries on the combo of ♪{}. It adds the taps and the bonus to what that song's "
    "cell +{} held before: {} + {} + {} = {}.",
    "A melhor célula continua o combo da ♪{}. Ela soma os toques e o bônus ao que a célula +{} "
    "dessa música tinha antes: {} + {} + {} = {}."};
constexpr Phrase kSomeSilent{
    "{} There are no taps in {}. Silence scores nothing and ends the combo, so it leaves a row "
    "empty.",
    "{} Não há toques em {}. O silêncio não vale nada e encerra o combo; por isso deixa a linha "
    "vazia."};
constexpr Phrase kAllSilent{
    "No song has taps. Silence scores nothing and ends every combo, so the table is empty. The "
    "points already won are kept: the best total is still {}.",
    "Nenhuma música tem toques. O silêncio não vale nada e encerra todos os combos; por isso a "
    "tabela fica vazia. Os pontos já ganhos não se perdem: o melhor total continua {}."};
constexpr Phrase kStepAnswer{
    "No sequences are left. The outlined cells are a route that earns the best total. Its taps "
    "plus its bonuses are the answer: {} + {} = {}.",
    "Acabaram as sequências. As células contornadas são uma rota que faz o melhor total. Seus "
    "toques mais seus bônus são a resposta: {} + {} = {}."};
constexpr Phrase kRouteTotal{"taps {} + bonus {} = {}", "toques {} + bônus {} = {}"};

constexpr Phrase kAimRandom{"Random taps", "Toques sorteados"};
constexpr Phrase kAimNoSilence{"No silence", "Sem silêncio"};
constexpr Phrase kAimLongCombos{"Long combos", "Combos longos"};
constexpr Phrase kAimTies{"Few taps, many ties", "Poucos toques, muitos empates"};
constexpr Phrase kAimSilences{"Many silences", "Muitos silêncios"};
constexpr Phrase kAimGreedyTrap{"Tempting peaks", "Picos tentadores"};
constexpr Phrase kAimRelay{"One best song at a time", "Uma música melhor de cada vez"};
constexpr Phrase kAimLastSong{"The last song is the best", "A última música é a melhor"};
constexpr Phrase kAimMax{"100 taps everywhere", "100 toques em tudo"};
constexpr Phrase kAimZero{"Nothing but silence", "Só silêncio"};

}  // namespace gabarito::say::osu
