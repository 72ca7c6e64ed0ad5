// Of thousands of edits, some pass a handful of tests by chance. So a repair is believed only if
// the tests that it passes hold more information than it takes to pick that edit.
#pragma once

#include <set>
#include <span>

#include "causes/search/screen.h"
#include "program/edits/editor.h"

namespace gabarito {

// How hard this answer is to guess, in bits, from the program's own output and the other answers.
double bits_in(const Screen::Sample& failure, std::span<const Screen::Sample> cases);

// For mending the failures, but for some, and for keeping the rest right.
double bits_for_passing(const Screen& screen, const std::set<std::size_t>& but_for = {});
double bits_to_pick(const std::vector<const Edit*>& edits);

// Whether it does away with a reading, or with the last use of a value that is read.
bool ignores_input(const Edit& edit, const Syntax& syntax, const Variables& variables);

}  // namespace gabarito
