#pragma once

#include <string_view>

namespace gabarito {

// One that is built into gabarito (cmake/embed.cmake).
struct SourceFile {
  std::string_view name;
  std::string_view text;
};

}  // namespace gabarito
