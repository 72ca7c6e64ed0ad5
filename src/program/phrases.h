#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kToolBroke{"no verdict: {} {}\n{}", "sem veredito: {} {}\n{}"};
constexpr Phrase kToolFailed{"failed without finding a fault in the program",
                             "falhou sem apontar um erro no programa"};
constexpr Phrase kToolKilled{"was killed by signal {}", "foi encerrado pelo sinal {}"};
constexpr Phrase kToolOverran{
    "This program takes more than {:g} s of CPU or {} MB to compile.",
    "Este programa precisa de mais de {:g} s de CPU ou de {} MB para compilar."};
constexpr Phrase kOr{"{} or {}", "{} ou {}"};

}  // namespace gabarito::say
