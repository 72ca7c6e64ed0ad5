#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kCannotWrite{"cannot write {}: {}", "não foi possível escrever {}: {}"};
constexpr Phrase kAlreadyExists{"{} already exists; --force replaces it",
                                "{} já existe; --force substitui"};
constexpr Phrase kNotRestored{
    "could neither replace {} nor restore it; what it lacks is in {}",
    "não foi possível substituir nem restaurar {}; o que falta ali está em {}"};
constexpr Phrase kInTheWay{"{} is in the way, and even --force does not replace such a thing",
                           "{} está no caminho, e nem --force substitui algo assim"};
constexpr Phrase kNotAPackage{
    "{} is not an earlier package, since it lacks {}, so even --force leaves it alone",
    "{} não é um pacote exportado antes, pois não tem {}; nem --force mexe nessa pasta"};

}  // namespace gabarito::say
