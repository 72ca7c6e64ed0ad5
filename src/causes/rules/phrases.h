#pragma once

#include "program/cause.h"

namespace gabarito::say {

constexpr Phrase kWarning{"The compiler warns: {0}", "O compilador alerta: {0}"};
constexpr Phrase kPassedByLuck{
    "The program passed, but on test {} it does something that the language leaves undefined, so "
    "it may fail on another judge.\n{}",
    "O programa passou, mas no teste {} ele faz algo que a linguagem deixa indefinido, e por isso "
    "pode falhar em outro juiz.\n{}"};
constexpr Phrase kThen{"{}\n{}", "{}\n{}"};
constexpr Phrase kDoesNotEnd{"The program does not end in time even on this small input ({}).",
                             "O programa não termina a tempo nem nesta entrada pequena ({})."};
constexpr Phrase kTiming{"{} ms with {}", "{} ms com {}"};
constexpr Phrase kTimings{"{}, and {}", "{}, e {}"};
constexpr Phrase kTwiceTheInput{
    "Start-up aside, twice the input takes about {} times as long: {}.",
    "Descontada a inicialização, o dobro da entrada leva cerca de {} vezes o tempo: {}."};
constexpr Phrase kOneMore{
    "Start-up aside, just one more in the size takes about {} times as long: {}.",
    "Descontada a inicialização, só um a mais no tamanho já leva cerca de {} vezes o tempo: {}."};
constexpr Phrase kFailsOn{"The program fails on {} of {} inputs tried.",
                          "O programa falha em {} de {} entradas testadas."};
constexpr Phrase kNextSentence{"{} {}", "{} {}"};
constexpr Phrase kRightWhenever{"It is right on all {} that have {}.",
                                "Ele acerta todas as {} que têm {}."};
constexpr Phrase kWrongOnlyWhen{"They are exactly those with {}.", "São exatamente as que têm {}."};
constexpr Phrase kStartsWith{"{} as the first number", "{} como primeiro número"};
constexpr Phrase kAZero{"a zero", "um zero"};
constexpr Phrase kANegative{"a negative number", "um número negativo"};
constexpr Phrase kEveryTime{"{} Whenever it fails, {}.", "{} Sempre que falha, {}."};
constexpr Phrase kPrintsNothing{"it prints nothing", "ele não imprime nada"};
constexpr Phrase kPrintsOnly{"it prints `{}`", "ele imprime `{}`"};
constexpr Phrase kHigherBy{"its answer is too high by exactly {:.0f}",
                           "a resposta fica exatamente {:.0f} acima da certa"};
constexpr Phrase kLowerBy{"its answer is too low by exactly {:.0f}",
                          "a resposta fica exatamente {:.0f} abaixo da certa"};
constexpr Phrase kTooHigh{"its answer is too high", "a resposta é maior que a certa"};
constexpr Phrase kTooLow{"its answer is too low", "a resposta é menor que a certa"};

}  // namespace gabarito::say

namespace gabarito::rule {

constexpr Rule kOtherLanguage = Id{"other-language"}.says(
    "This was compiled as {0}, but it looks like {1}. Choose that language, or end the file's name "
    "as its programs do.",
    "Isto foi compilado como {0}, mas parece {1}. Escolha essa linguagem, ou dê ao arquivo a "
    "extensão dela.");
constexpr Rule kOtherError = Id{"other-error"}.says(
    "The compiler refuses this. Start here: the later errors often come from the first.",
    "O compilador recusa isto. Comece por aqui: os erros seguintes costumam vir do primeiro.");
constexpr Rule kNoLineEnd = Id{"no-line-end"}.says(
    "The last line of this test has no line break after it, and with one the program is right. "
    "Read in a way that works in both cases.",
    "A última linha deste teste não termina com quebra de linha, e com ela o programa acerta. Faça "
    "a leitura de um jeito que funcione nos dois casos.");
constexpr Rule kRecursesWithoutEnd = Id{"recurses-without-end"}.says(
    "The recursive call on line {} goes on until the stack runs out, even on this small input. "
    "Check that each call comes closer to the case that stops it.",
    "A chamada recursiva da linha {} continua até a pilha estourar, mesmo nesta entrada pequena. "
    "Confira se cada chamada chega mais perto do caso que a encerra.");
constexpr Rule kRecursesTooDeep = Id{"recurses-too-deep"}.says(
    "The recursive call on line {} goes so deep that the stack runs "
    "out. Check that the recursion ends; if it does, use a loop.",
    "A chamada recursiva da linha {} vai tão fundo que a pilha "
    "estoura. Confira se a recursão termina; se termina, use um laço.");
constexpr Rule kSpreadsTooMany = Id{"spreads-too-many"}.says(
    "On line {}, `{}` makes each element an argument, and so many overflow the stack. Use a loop.",
    "Na linha {}, `{}` transforma cada elemento em um argumento, e tantos assim estouram a pilha. "
    "Use um laço.");
constexpr Rule kFillsStack = Id{"fills-stack"}.says(
    "The array declared on line {} does not fit on the stack. Check its size.",
    "O vetor declarado na linha {} não cabe na pilha. Confira o tamanho dele.");
constexpr Rule kMemoryRunsOut = Id{"memory-runs-out"}.says(
    "The memory runs out while line {} asks for more. The limit is {} MB "
    "in all: check the sizes, and keep only what is still needed.",
    "A memória acaba quando a linha {} pede mais. O limite é de {} MB no "
    "total: confira os tamanhos e guarde só o que ainda for preciso.");
constexpr Rule kIsStopped = Id{"is-stopped"}.says("Line {3} stops the program with an error.",
                                                  "A linha {3} interrompe o programa com um erro.");
constexpr Rule kWaits = Id{"waits"}.says(
    "The program uses almost no CPU: it is asleep or waiting. A judge has no "
    "keyboard, and counts the wait too.",
    "O programa quase não usa a CPU: está dormindo ou esperando. O juiz não tem "
    "teclado, e conta a espera também.");
constexpr Rule kStuckInLoop = Id{"stuck-in-loop"}.says(
    "The program stays in the loop on line {}. Check that every turn of it comes closer to the "
    "end.",
    "O programa não sai do laço da linha {}. Confira se toda volta dele chega mais perto do fim.");
constexpr Rule kTimeInLoop =
    Id{"time-in-loop"}.says("Most of the time goes to the loop on line {}.",
                            "A maior parte do tempo vai para o laço da linha {}.");
constexpr Rule kTimeInFunction =
    Id{"time-in-function"}.says("Most of the time goes to the recursion of `{}`, on line {}.",
                                "A maior parte do tempo vai para a recursão de `{}`, na linha {}.");
constexpr Rule kTimeOnLine = Id{"time-on-line"}.says("Most of the time goes to line {}.",
                                                     "A maior parte do tempo vai para a linha {}.");
constexpr Rule kReadFaster = Id{"slow-reading"}.says(
    "Most of the time goes to reading the input, on line {}. Read it in larger pieces.",
    "A maior parte do tempo vai para a leitura da entrada, na linha {}. Leia em pedaços maiores.");
constexpr Rule kPrintsTooMuch = Id{"prints-too-much"}.says(
    "Line {} prints far more than an answer takes. Check that the loop "
    "around it ends, and remove any debugging output.",
    "A linha {} imprime muito mais do que uma resposta. Confira se o "
    "laço em volta dela termina, e remova as saídas de depuração.");
constexpr Rule kKeepsAllocating = Id{"keeps-allocating"}.says(
    "While the memory fills up, the program is busy allocating on line {}. Check the sizes, and "
    "keep only what is still needed.",
    "Enquanto a memória enche, o programa está ocupado alocando na linha {}. Confira os tamanhos e "
    "guarde só o que ainda for preciso.");
constexpr Rule kGrowsTooFast = Id{"grows-too-fast"}.says("{}", "{}");

}  // namespace gabarito::rule
