// Ways to make an input smaller with no knowledge of its format. They only guess, so a validator
// must pass the result. Each is a numbered list of changes, the boldest first: it makes the change
// of that number, which may do nothing, and returns false past the end of the list.
#pragma once

#include <cstddef>
#include <string>

namespace gabarito {

// Drops lines, numbers or letters, and lowers the number that seems to count them.
bool drop_items(std::string& input, std::size_t index);

// Moves whole numbers towards 0.
bool lower_numbers(std::string& input, std::size_t index);

}  // namespace gabarito
