#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gabarito {

// The pieces between separators, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// Whether any of the clues is in the text.
bool mentions(std::string_view text, const std::vector<std::string_view>& clues);

// Whether `word` is among `words`, which have a space between them.
bool is_one_of(std::string_view word, std::string_view words);

// With `to` in place of every `from`.
std::string replaced(std::string_view text, std::string_view from, std::string_view to);

std::string lower_case(std::string_view ascii);

// In decimal: "nan", "inf" and "0x1" are words.
std::optional<double> real_of(std::string_view token);

// The length of their longest common subsequence.
template <class Sequence>
std::size_t in_common(const Sequence& one, const Sequence& other) {
  std::vector<std::size_t> row(other.size() + 1);
  for (const auto& item : one) {
    for (std::size_t j = 1, diagonal = 0; j < row.size(); ++j) {
      const std::size_t best = item == other[j - 1] ? diagonal + 1 : std::max(row[j], row[j - 1]);
      diagonal = std::exchange(row[j], best);
    }
  }
  return row.back();
}

// Whether one may be a slip of the fingers for the other.
bool looks_like(std::string_view one, std::string_view other);

}  // namespace gabarito
