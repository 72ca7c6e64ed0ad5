#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kCannotRun{"cannot run {}: {}", "não foi possível executar {}: {}"};
constexpr Phrase kCannotWrite{"cannot write {}: {}", "não foi possível escrever {}: {}"};
constexpr Phrase kAlreadyExists{"{} already exists; --force replaces it",
                                "{} já existe; --force substitui"};

}  // namespace gabarito::say
