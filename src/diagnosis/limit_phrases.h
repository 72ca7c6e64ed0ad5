#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kThen{"{}\n{}", "{}\n{}"};

// Time.
constexpr Phrase kWaits{
    "The program uses almost no CPU: it is asleep or waiting. A judge has no keyboard, and counts "
    "the wait too.",
    "O programa quase não usa a CPU: está dormindo ou esperando. O juiz não tem teclado, e conta a "
    "espera também."};
constexpr Phrase kDoesNotEnd{"The program does not end in time even on this small input ({}).",
                             "O programa não termina a tempo nem nesta entrada pequena ({})."};
constexpr Phrase kStuckInLoop{
    "The program stays in the loop on line {}. Check that every turn of it comes closer to the "
    "end.",
    "O programa não sai do laço da linha {}. Confira se toda volta dele chega mais perto do fim."};
constexpr Phrase kTimeInLoop{"Most of the time goes to the loop on line {}.",
                             "A maior parte do tempo vai para o laço da linha {}."};
constexpr Phrase kTimeInFunction{
    "Most of the time goes to the recursion of `{}`, on line {}.",
    "A maior parte do tempo vai para a recursão de `{}`, na linha {}."};
constexpr Phrase kTimeOnLine{"Most of the time goes to line {}.",
                             "A maior parte do tempo vai para a linha {}."};
constexpr Phrase kTimeInReading{
    "Most of the time goes to reading the input, on line {}. {}",
    "A maior parte do tempo vai para a leitura da entrada, na linha {}. {}"};
constexpr Phrase kReadFaster{"Read it in larger pieces.", "Leia em pedaços maiores."};
constexpr Phrase kReadFasterInCpp{
    "`cin` is faster after `ios::sync_with_stdio(false)`.",
    "O `cin` fica mais rápido depois de `ios::sync_with_stdio(false)`."};
constexpr Phrase kReadFasterInJava{"`BufferedReader` is much faster than `Scanner`.",
                                   "`BufferedReader` é bem mais rápido que `Scanner`."};
constexpr Phrase kTiming{"{} ms with {}", "{} ms com {}"};
constexpr Phrase kTimings{"{}, and {}", "{}, e {}"};
constexpr Phrase kTwiceTheInput{
    "Start-up aside, twice the input takes about {} times as long: {}.",
    "Descontada a inicialização, o dobro da entrada leva cerca de {} vezes o tempo: {}."};
constexpr Phrase kOneMore{
    "Start-up aside, just one more in the size takes about {} times as long: {}.",
    "Descontada a inicialização, só um a mais no tamanho já leva cerca de {} vezes o tempo: {}."};

// Output and memory.
constexpr Phrase kPrintsTooMuch{
    "Line {} prints far more than an answer takes. Check that the loop around it ends, and remove "
    "any debugging output.",
    "A linha {} imprime muito mais do que uma resposta. Confira se o laço em volta dela termina, e "
    "remova as saídas de depuração."};
constexpr Phrase kKeepsAllocating{
    "While the memory fills up, the program is busy allocating on line {}. Check the sizes, and "
    "keep only what is still needed.",
    "Enquanto a memória enche, o programa está ocupado alocando na linha {}. Confira os tamanhos e "
    "guarde só o que ainda for preciso."};
constexpr Phrase kArrayTakes{"`{}` has {} elements, which take at least {:.0f} MB.",
                             "`{}` tem {} elementos, que ocupam pelo menos {:.0f} MB."};
constexpr Phrase kArraysTake{"{} With the other arrays, that makes {:.0f} MB.",
                             "{} Com os outros vetores, são {:.0f} MB."};
constexpr Phrase kOverTheLimit{
    "{} The limit is {} MB. Size it by the input, or keep only the part that is still needed.",
    "{} O limite é de {} MB. Dimensione-o pela entrada, ou guarde só a parte que ainda for "
    "necessária."};

}  // namespace gabarito::say
