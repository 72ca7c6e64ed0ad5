#pragma once

#include <string>
#include <string_view>
#include <type_traits>

#include "gabarito/text.h"
#include "library/text/format.h"

namespace gabarito {

// An entry of the catalogue. Namespace `say` holds every sentence that a user can see, with one
// phrases.h for each folder. An entry does not compile unless it has both languages, with the
// same number of blanks.
class Phrase {
 public:
  consteval Phrase(std::string_view en, std::string_view pt) : en_(en), pt_(pt) {
    if (en.empty() || pt.empty() || blanks(en) != blanks(pt)) throw "the languages differ";
  }

  // Fills the blanks. An argument may itself be a Phrase or a Text.
  template <class... Args>
  Text operator()(const Args&... args) const {
    return {fill(en_, in(Language::kEnglish, args)...),
            fill(pt_, in(Language::kPortuguese, args)...)};
  }

  constexpr std::string_view in(Language language) const {
    return language == Language::kPortuguese ? pt_ : en_;
  }

 private:
  static consteval int blanks(std::string_view text) {
    int count = 0;
    for (const char c : text) count += c == '{' ? 1 : 0;
    return count;
  }

  template <class T>
  static decltype(auto) in(Language language, const T& argument) {
    if constexpr (std::is_same_v<T, Text> || std::is_same_v<T, Phrase>) {
      return argument.in(language);
    } else {
      return argument;
    }
  }

  template <class... Args>
  static std::string fill(std::string_view format, const Args&... args) {
    return vformatted(format, fmt::make_format_args(args...));
  }

  std::string_view en_;
  std::string_view pt_;
};

// Text that reads the same in both languages.
inline Text verbatim(const std::string& text) { return {text, text}; }

}  // namespace gabarito
