#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace gabarito {

// {fmt} is compiled once, behind this function, instead of in every file or in a shared library.
std::string vformatted(std::string_view format, fmt::format_args args);

template <class... Args>
std::string formatted(fmt::format_string<const Args&...> format, const Args&... args) {
#if FMT_VERSION >= 100000
  const fmt::string_view view = format.get();
#else
  const fmt::string_view view = format;
#endif
  return vformatted({view.data(), view.size()}, fmt::make_format_args(args...));
}

template <class Range>
std::string joined(const Range& items, std::string_view separator) {
  std::string text;
  for (std::string_view gap; const auto& item : items) {
    text += formatted("{}{}", gap, item);
    gap = separator;
  }
  return text;
}

// In quotes, with control characters and broken UTF-8 escaped, so that it is safe on a terminal.
inline std::string quote(std::string_view text) { return formatted("{:?}", text); }

}  // namespace gabarito
