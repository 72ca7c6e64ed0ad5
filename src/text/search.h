#pragma once

#include <string_view>
#include <vector>

namespace gabarito {

// The pieces between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// Whether any of the clues is in the text.
bool mentions(std::string_view text, const std::vector<std::string_view>& clues);

// Whether `word` is among `words`, which have a space between them.
bool is_one_of(std::string_view word, std::string_view words);

}  // namespace gabarito
