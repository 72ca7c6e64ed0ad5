#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gabarito {

// The pieces between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// Whether any of the clues is in the text.
bool mentions(std::string_view text, const std::vector<std::string_view>& clues);

// Whether `word` is among `words`, which have a space between them.
bool is_one_of(std::string_view word, std::string_view words);

// With `to` in place of every `from`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

std::string lower_case(std::string_view ascii);

}  // namespace gabarito
