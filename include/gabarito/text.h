#pragma once

#include <string>

namespace gabarito {

enum class Language { kEnglish, kPortuguese };

// A message in both languages. Whoever shows it chooses one.
struct Text {
  std::string en;
  std::string pt;

  const std::string& in(Language language) const {
    return language == Language::kPortuguese ? pt : en;
  }
};

}  // namespace gabarito
