#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kPoints{"points", "pontos"};
constexpr Phrase kTotal{"total", "total"};
constexpr Phrase kNumbered{"{} {}", "{} {}"};
constexpr Phrase kPartOnly{"{} {} to {}, of {}.", "{} {} a {}, de {}."};
constexpr Phrase kNoOtherLimits{"No further limits.", "Sem restrições adicionais."};
constexpr Phrase kNoSuchMove{"that move does not fit this input",
                             "essa jogada não cabe nesta entrada"};
constexpr Phrase kOneSize{"found two sizes, expected one",
                          "encontrei dois tamanhos, mas esperava um"};
constexpr Phrase kScorerDisagrees{
    "internal error: the solver found {}, but its plan scores {}; please report this input",
    "erro interno: o resolvedor encontrou {}, mas seu plano vale {}; por favor, relate esta "
    "entrada"};
constexpr Phrase kPlanImpossible{
    "internal error: the solver's plan cannot be played ({}); please report this input",
    "erro interno: o plano do resolvedor é impossível ({}); por favor, relate esta entrada"};

}  // namespace gabarito::say
