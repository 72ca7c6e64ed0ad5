#pragma once

#include <string>
#include <string_view>

namespace gabarito {

// These keep text as text in a page.
std::string escape_html(std::string_view text);
std::string escape_markdown(std::string_view text);
std::string escape_tex(std::string_view text);

}  // namespace gabarito
