#pragma once

#include "library/text/phrase.h"

namespace gabarito::say {

constexpr Phrase kBadPoints{
    "found {} among the points, expected numbers such as 0,30,70, or the word equal",
    "encontrei {} entre os pontos, mas esperava números como 0,30,70 ou a palavra equal"};
constexpr Phrase kPointsForEach{
    "found the points {}, expected one number for each of these subtasks: {}",
    "encontrei os pontos {}, mas esperava um número para cada uma destas subtarefas: {}"};
constexpr Phrase kPointsTotal{"the points add up to {}, expected 100",
                              "os pontos somam {}, mas deveriam somar 100"};

}  // namespace gabarito::say
