#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kFailsOn{"The program fails on {} of {} inputs tried.",
                          "O programa falha em {} de {} entradas testadas."};
constexpr Phrase kNextSentence{"{} {}", "{} {}"};
constexpr Phrase kRightWhenever{"It is right on all {} that have {}.",
                                "Ele acerta todas as {} que têm {}."};
constexpr Phrase kWrongOnlyWhen{"They are exactly those with {}.", "São exatamente as que têm {}."};

constexpr Phrase kEveryTime{"{} Whenever it fails, {}.", "{} Sempre que falha, {}."};
constexpr Phrase kPrintsNothing{"it prints nothing", "ele não imprime nada"};
constexpr Phrase kPrintsOnly{"it prints `{}`", "ele imprime `{}`"};
constexpr Phrase kHigherBy{"its answer is too high by exactly {:.0f}",
                           "a resposta fica exatamente {:.0f} acima da certa"};
constexpr Phrase kLowerBy{"its answer is too low by exactly {:.0f}",
                          "a resposta fica exatamente {:.0f} abaixo da certa"};
constexpr Phrase kTwice{"its answer is twice the right one", "a resposta é o dobro da certa"};
constexpr Phrase kTooHigh{"its answer is too high", "a resposta é maior que a certa"};
constexpr Phrase kTooLow{"its answer is too low", "a resposta é menor que a certa"};

}  // namespace gabarito::say
