#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kPicture{"[picture {}", "[figura {}"};
constexpr Phrase kTimeLimitLine{"Time limit: {:g} s.", "Limite de tempo: {:g} s."};
constexpr Phrase kMemoryLimitLine{"Memory limit: {} MB.", "Limite de memória: {} MB."};
constexpr Phrase kInputFileLine{"Input file: {}.", "Arquivo de entrada: {}."};
constexpr Phrase kOutputFileLine{"Output file: {}.", "Arquivo de saída: {}."};
constexpr Phrase kStatementIsIn{"The statement is in the file {}.",
                                "O enunciado está no arquivo {}."};

}  // namespace gabarito::say
