#pragma once

#include "library/text/phrase.h"

namespace gabarito::say::osu {

constexpr Phrase kNoCap{"This looks like a combo bonus that does not stop at 5.",
                        "Parece que o bônus de combo não para em 5."};
constexpr Phrase kEarlyBonus{
    "This looks like a bonus in the first sequence of a combo. The bonuses are 0, 1, 2 and so on.",
    "Parece haver bônus na primeira sequência do combo. Os bônus são 0, 1, 2 e assim por diante."};
constexpr Phrase kBonusOnSilence{
    "This looks like a bonus for a sequence with no taps. Such a sequence scores nothing at all.",
    "Parece haver bônus em uma sequência sem toques. Ela não vale nada."};
constexpr Phrase kSurvivesSilence{
    "This looks like a combo that survives a sequence with no taps. Silence resets it.",
    "Parece que o combo sobrevive a uma sequência sem toques. O silêncio o zera."};
constexpr Phrase kSurvivesChange{
    "This looks like a combo that survives a change of song. Changing resets it.",
    "Parece que o combo sobrevive à troca de música. A troca o zera."};
constexpr Phrase kGreedy{
    "This looks like a greedy choice of the best song for each sequence. A weaker sequence can pay "
    "later, through its combo.",
    "Parece uma escolha gulosa da melhor música em cada sequência. Uma sequência mais fraca pode "
    "compensar depois, pelo combo."};
constexpr Phrase kOneSong{
    "This looks like one song played from start to end. You may change song between sequences.",
    "Parece que uma só música é jogada do início ao fim. É permitido trocar entre as sequências."};
constexpr Phrase kWrongCap{"This looks like a combo bonus that stops at {}. It goes up to 5.",
                           "Parece que o bônus de combo para em {}. Ele vai até 5."};
constexpr Phrase kCappedInAll{
    "This looks like a cap of 5 on all the bonuses of a combo together. The cap is for each "
    "sequence: 0, 1, 2, 3, 4, 5, 5 and so on.",
    "Parece que o teto de 5 vale para a soma dos bônus de um combo. O teto é por sequência: 0, 1, "
    "2, 3, 4, 5, 5 e assim por diante."};
constexpr Phrase kWraps{
    "This looks like a bonus that goes back to 0 after its cap. It stays at 5 for as long as the "
    "combo lasts.",
    "Parece que o bônus volta a 0 depois do teto. Ele continua em 5 enquanto o combo durar."};
constexpr Phrase kLateBonus{
    "This looks like a bonus that starts one sequence late. The second sequence of a combo already "
    "earns 1.",
    "Parece que o bônus começa uma sequência atrasado. A segunda sequência de um combo já ganha "
    "1."};
constexpr Phrase kNoBonus{"This looks like taps alone, with no combo bonus added.",
                          "Parece que só os toques são somados, sem o bônus de combo."};
constexpr Phrase kFlatBonus{
    "This looks like a bonus of {} whenever a combo goes on. The bonus grows: 0, 1, 2, up to 5.",
    "Parece que o bônus é {} sempre que o combo continua. O bônus cresce: 0, 1, 2, até 5."};
constexpr Phrase kSilenceStarts{
    "This looks like a sequence with no taps counted as the first of a combo. The sequence after "
    "it earns no bonus.",
    "Parece que uma sequência sem toques conta como a primeira de um combo. A sequência seguinte "
    "não ganha bônus."};
constexpr Phrase kSongsAdded{
    "This looks like the scores of all the songs added together. You play only one song in each "
    "sequence.",
    "Parece que os pontos de todas as músicas são somados. Você joga uma só música em cada "
    "sequência."};
constexpr Phrase kOneTotal{
    "This looks like one best total kept for each song, with its combo. A smaller total with a "
    "longer combo can overtake it later.",
    "Parece que só o melhor total de cada música é guardado, com seu combo. Um total menor com um "
    "combo mais longo pode ultrapassá-lo depois."};
constexpr Phrase kFixedStart{
    "This looks like a game that always starts in song 1. It may start in any song.",
    "Parece que o jogo sempre começa na música 1. Ele pode começar em qualquer música."};
constexpr Phrase kEndsInFirst{
    "This looks like a game that always ends in song 1. It may end in any song.",
    "Parece que o jogo sempre termina na música 1. Ele pode terminar em qualquer música."};
constexpr Phrase kEndsInLast{
    "This looks like a game that always ends in song N. It may end in any song.",
    "Parece que o jogo sempre termina na música N. Ele pode terminar em qualquer música."};
constexpr Phrase kLastLeftOut{"This looks like a total that leaves out the last sequence.",
                              "Parece que o total deixa a última sequência de fora."};
constexpr Phrase kBySequence{
    "This looks like taps read one sequence at a time. Each line of the input is one whole song.",
    "Parece que os toques são lidos uma sequência por vez. Cada linha da entrada é uma música "
    "inteira."};
constexpr Phrase kSizesSwapped{
    "This looks like N and M swapped. The first number counts the songs, and the second the "
    "sequences.",
    "Parece que N e M estão trocados. O primeiro número conta as músicas, e o segundo, as "
    "sequências."};

}  // namespace gabarito::say::osu
