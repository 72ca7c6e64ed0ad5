#pragma once

#include <string>
#include <vector>

#include "problem/authoring/problem.h"

namespace gabarito {

// The whole program, for these problems. `words` leaves out the program's name.
int run_cli(Problems problems, std::vector<std::string> words);

}  // namespace gabarito
