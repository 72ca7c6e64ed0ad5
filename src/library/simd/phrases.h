#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kUnsupportedIsa{"this processor lacks the chosen instruction set",
                                 "este processador não tem o conjunto de instruções escolhido"};

}  // namespace gabarito::say
