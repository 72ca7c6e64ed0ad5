#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/authoring/picture.h"

// The frame and the styles of a page that needs no other file.
namespace gabarito {

std::string_view language_tag(Language language);
std::string page_start(std::string_view title, Language language);
constexpr std::string_view kPageEnd = "</main>\n</body>\n</html>\n";

// The CSS that pictures need, given the page's colours.
std::string_view picture_styles();
std::string pictures_html(const std::vector<Picture>& pictures);

// A line is a paragraph, and `backticks` mark code.
std::string prose_html(std::string_view text);
// <tag>text</tag>, with the text escaped.
std::string element(std::string_view tag, std::string_view text);

}  // namespace gabarito
