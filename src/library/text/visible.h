// Some characters act instead of showing: they move a terminal's cursor, reverse the text after
// them or hide. In someone else's text they are spelled out. Tabs and line feeds stay.
#pragma once

#include <string>
#include <string_view>

namespace gabarito {

// Valid UTF-8, with each such character written as <U+202E>.
std::string visible(std::string_view text);

// The same JSON, with each such character written as an escape.
std::string visible_json(std::string_view json);

// A document of nlohmann/json, as every command prints one.
template <class Json>
std::string json_text(const Json& json) {
  return visible_json(json.dump(2, ' ', false, Json::error_handler_t::replace)) + "\n";
}

}  // namespace gabarito
