#pragma once

#include <string>
#include <string_view>

#include "gabarito/text.h"

// The frame and the styles of a page that needs no other file.
namespace gabarito {

std::string page_start(std::string_view title, Language language);
constexpr std::string_view kPageEnd = "</main>\n</body>\n</html>\n";

// <tag>text</tag>, with the text escaped.
std::string element(std::string_view tag, std::string_view text);

}  // namespace gabarito
