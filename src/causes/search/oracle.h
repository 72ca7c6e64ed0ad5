#pragma once

#include <span>

#include "causes/search/screen.h"

namespace gabarito {

// Inputs like the small tests, with the answers on which the right programs agree. Unless a
// validator has passed them they may be illegal, so they only help to choose among repairs, and are
// never shown. None without a right program.
Task<std::vector<Case>> cases_like(std::span<const Screen::Sample> tests, const AnswerKey& key,
                                   Runner& runner);

}  // namespace gabarito
