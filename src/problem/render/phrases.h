#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kBestPlan{"Best plan ({}):", "Melhor plano ({}):"};
constexpr Phrase kYourPlan{"Your plan ({}):", "Seu plano ({}):"};
constexpr Phrase kOptimum{"Optimum: {}", "Ótimo: {}"};
constexpr Phrase kScoreOptimal{"Score: {}, which is the optimum", "Pontuação: {}, que é o ótimo"};
constexpr Phrase kScoreShort{"Score: {0}, which is {1} short of the optimum, {2}",
                             "Pontuação: {0} (o ótimo é {2}; diferença de {1})"};
constexpr Phrase kMoreRows{"… {} more rows (--all shows them) …",
                           "… mais {} linhas (--all mostra todas) …"};
constexpr Phrase kMoreNumbers{"… {} more …", "… mais {} …"};

constexpr Phrase kInputHeading{"Input", "Entrada"};
constexpr Phrase kOutputHeading{"Output", "Saída"};
constexpr Phrase kSubtasksHeading{"Subtasks", "Subtarefas"};
constexpr Phrase kOurSubtasks{
    "These subtasks are our own, not the source's. Where partial marks are given, a "
    "program earns a subtask by passing all of its tests.",
    "Estas subtarefas são nossas, e não do problema original. Onde há pontuação parcial, um "
    "programa ganha uma subtarefa quando passa em todos os testes dela."};
constexpr Phrase kSubtaskLine{"Subtask {} ({} points): {}", "Subtarefa {} ({} pontos): {}"};
constexpr Phrase kExample{"Example {}", "Exemplo {}"};
constexpr Phrase kHintNumber{"Hint {} of {}", "Dica {} de {}"};
constexpr Phrase kLimits{"Limits: {} s and {} MB.", "Limites: {} s e {} MB."};

}  // namespace gabarito::say
