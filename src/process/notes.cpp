#include "process/notes.h"

#include <array>
#include <utility>

#include "text/search.h"

namespace gabarito {

void read_notes(std::string_view notes, std::vector<Sign>& signs) {
  constexpr std::array<std::pair<std::string_view, Sign::Kind>, 5> kWords{{
      {"allocation-refused ", Sign::Kind::kAllocationRefused},
      {"stack-overflow ", Sign::Kind::kStackOverflow},
      {"missing-return ", Sign::Kind::kMissingReturn},
      {"opened-file ", Sign::Kind::kOpenedFile},
      {"wanted-file ", Sign::Kind::kWantedFile},
  }};
  for (const std::string_view line : split(notes, "\n")) {
    for (const auto& [word, kind] : kWords) {
      if (line.starts_with(word)) signs.push_back({kind, std::string(line.substr(word.size()))});
    }
  }
}

}  // namespace gabarito
