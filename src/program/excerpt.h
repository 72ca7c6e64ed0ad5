#pragma once

#include <string>
#include <string_view>

// Someone else's text, cut to size. No cut falls inside a character.
namespace gabarito {

// At most `bytes` of its start, or of both its ends.
std::string_view start_of(std::string_view text, std::size_t bytes);
std::string ends_of(std::string_view text, std::size_t bytes);

// Valid UTF-8 that is safe on a terminal, with a space for each break between its lines.
std::string one_line(std::string_view text);

// What fits a glance: its first and last lines, as valid UTF-8 that is safe on a terminal.
// `cut_mark` is the line that stands for what is left out.
std::string excerpt(std::string_view text, std::size_t first_lines, std::size_t last_lines = 0,
                    std::string_view cut_mark = "…");

// From 1, and without its line break. Empty if there is no such line.
std::string_view line_of(std::string_view text, int number);

// The first line of some code, as it was typed, trimmed and cut to `bytes`, as safe as an excerpt.
std::string glimpse(std::string_view code, std::size_t bytes = 70);

// The name of a source file, as a tool can be given it. Tools print it in their messages, where a
// sign would pass for their own punctuation, and they would take a leading dash for an option.
std::string plain_name(std::string_view path);

}  // namespace gabarito
