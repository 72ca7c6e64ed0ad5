#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kBadPackageName{
    "contest systems name a problem after its package, and allow only a–z and 0–9; consider "
    "renaming {}",
    "os sistemas de competição dão ao problema o nome do pacote e só aceitam a–z e 0–9; considere "
    "renomear {}"};

}  // namespace gabarito::say
