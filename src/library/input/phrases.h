#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kCannotOpen{"cannot open {}: {}", "não foi possível abrir {}: {}"};
constexpr Phrase kCannotRead{"cannot read the input: {}", "não foi possível ler a entrada: {}"};
constexpr Phrase kReading{"reading", "lendo"};
constexpr Phrase kSkippedTitles{"title lines skipped above the data: {}",
                                "linhas de título ignoradas acima dos dados: {}"};

constexpr Phrase kFound{"found {}, expected {}", "encontrei {}, mas esperava {}"};
constexpr Phrase kInRange{"{} from {} to {}", "{} de {} a {}"};
constexpr Phrase kTimes{"{} × {} {}", "{} × {} {}"};
constexpr Phrase kEndOfFile{"the end of the file", "o fim do arquivo"};
constexpr Phrase kEndsEarly{"found the end of the file after {} of the {} {}, expected {} × {}",
                            "encontrei o fim do arquivo após {} de {} {}, mas esperava {} × {}"};
constexpr Phrase kOneTooMany{
    "found one number too many, expected the end of the file after {} × {} {}",
    "encontrei um número a mais, mas esperava o fim do arquivo após {} × {} {}"};
constexpr Phrase kWrongLength{"found a line of length {}, expected {} {}",
                              "encontrei uma linha de tamanho {}, mas esperava {} {}"};
constexpr Phrase kSwapped{
    "found {1} × {0} {2} in the lines below, expected {0} × {1} as this header says; "
    "are its numbers swapped?",
    "encontrei {1} × {0} {2} nas linhas abaixo, mas esperava {0} × {1} como diz este cabeçalho; "
    "os dois números estão invertidos?"};

constexpr Phrase kPlanEntry{"plan, number {}: {}", "plano, número {}: {}"};
constexpr Phrase kPlanLength{"plan: found length {}, expected {} ({})",
                             "plano: o tamanho é {}, mas deveria ser {} ({})"};
constexpr Phrase kPlanRepeats{
    "found {} again (it is also number {}), expected each one once",
    "encontrei {} de novo (é também o número {}), mas esperava cada um uma vez"};

constexpr Phrase kOneSpace{"one space", "um espaço"};
constexpr Phrase kLineFeed{"the end of the line (LF)", "o fim da linha (LF)"};
constexpr Phrase kLeadingZero{"a leading zero", "um zero à esquerda"};
constexpr Phrase kByteOrderMark{"a byte-order mark", "uma marca de ordem de bytes (BOM)"};
constexpr Phrase kUtf16{"UTF-16 text", "texto em UTF-16"};
constexpr Phrase kCarriageReturn{"a CR, as in Windows line ends",
                                 "um CR, como nos fins de linha do Windows"};
constexpr Phrase kNotAscii{"a character outside ASCII", "um caractere fora do ASCII"};
constexpr Phrase kWithRemark{"{} ({})", "{} ({})"};

}  // namespace gabarito::say
