#pragma once

#include "text/phrase.h"

namespace gabarito::say {

constexpr Phrase kBestPlan{"Best plan ({}):", "Melhor plano ({}):"};
constexpr Phrase kYourPlan{"Your plan ({}):", "Seu plano ({}):"};
constexpr Phrase kOptimum{"Optimum: {}", "Ótimo: {}"};
constexpr Phrase kScoreOptimal{"Score: {}, which is the optimum", "Pontuação: {}, que é o ótimo"};
constexpr Phrase kScoreShort{"Score: {}, which is {} short of the optimum, {}",
                             "Pontuação: {}, a {} do ótimo, que é {}"};
constexpr Phrase kMoreRows{"… {} more rows (--all shows them) …",
                           "… mais {} linhas (--all mostra todas) …"};
constexpr Phrase kMoreNumbers{"… {} more …", "… mais {} …"};

constexpr Phrase kInputHeading{"Input", "Entrada"};
constexpr Phrase kOutputHeading{"Output", "Saída"};
constexpr Phrase kExample{"Example {}", "Exemplo {}"};
constexpr Phrase kLimits{"Limits: {} s and {} MB.", "Limites: {} s e {} MB."};

}  // namespace gabarito::say
