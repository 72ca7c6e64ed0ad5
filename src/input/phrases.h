#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kCannotOpen{"cannot open {}: {}", "não foi possível abrir {}: {}"};
constexpr Phrase kCannotRead{"cannot read the input: {}", "não foi possível ler a entrada: {}"};
constexpr Phrase kReading{"reading", "lendo"};
constexpr Phrase kSkippedTitles{"title lines skipped above the data: {}",
                                "linhas de título ignoradas acima dos dados: {}"};

constexpr Phrase kFound{"found {}, expected {}", "encontrou {}, esperava {}"};
constexpr Phrase kInRange{"{} from {} to {}", "{} de {} a {}"};
constexpr Phrase kTimes{"{} × {} {}", "{} × {} {}"};
constexpr Phrase kEndOfFile{"the end of the file", "o fim do arquivo"};
constexpr Phrase kEndsEarly{"found the end of the file after {} of the {} {}, expected {} × {}",
                            "encontrou o fim do arquivo após {} de {} {}, esperava {} × {}"};
constexpr Phrase kOneTooMany{
    "found one number too many, expected the end of the file after {} × {} {}",
    "encontrou um número a mais, esperava o fim do arquivo após {} × {} {}"};
constexpr Phrase kWrongLength{"found a line of length {}, expected {} {}",
                              "encontrou uma linha de tamanho {}, esperava {} {}"};
constexpr Phrase kSwapped{
    "found {1} × {0} {2} in the lines below, expected {0} × {1} as this header says; "
    "are its numbers swapped?",
    "encontrou {1} × {0} {2} nas linhas abaixo, esperava {0} × {1} como diz este cabeçalho; "
    "seus números estão trocados?"};

constexpr Phrase kPlanEntry{"plan, number {}: {}", "plano, número {}: {}"};
constexpr Phrase kPlanLength{"plan: found length {}, expected {} ({})",
                             "plano: encontrou tamanho {}, esperava {} ({})"};
constexpr Phrase kPlanRepeats{
    "found {} again (it is also number {}), expected each one once",
    "encontrou {} de novo (é também o número {}), esperava cada um uma vez"};

constexpr Phrase kOneSpace{"one space", "um espaço"};
constexpr Phrase kLineFeed{"the end of the line (LF)", "o fim da linha (LF)"};
constexpr Phrase kLeadingZero{"a leading zero", "um zero à esquerda"};

}  // namespace gabarito::say
