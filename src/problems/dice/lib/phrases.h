#pragma once

#include "library/text/phrase.h"

namespace gabarito::say::dice {

constexpr Phrase kDiceCount{"a number of dice", "um número de dados"};
constexpr Phrase kFace{"a face", "uma face"};
constexpr Phrase kFaces{"faces", "faces"};
constexpr Phrase kDie{"a die", "um dado"};
constexpr Phrase kRepeatedFace{
    "found {} twice on one die, expected each of 1 to 6 once",
    "encontrei {} duas vezes no mesmo dado, mas esperava de 1 a 6 uma vez cada"};
constexpr Phrase kPlanShape{"the value that faces the table", "o valor voltado para a mesa"};
constexpr Phrase kAnyOrderPlanShape{
    "the value that faces the table, then the dice from the bottom up",
    "o valor voltado para a mesa, depois os dados de baixo para cima"};

}  // namespace gabarito::say::dice
