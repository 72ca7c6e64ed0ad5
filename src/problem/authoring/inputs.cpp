#include "problem/authoring/inputs.h"

#include <charconv>
#include <iterator>
#include <sstream>

namespace gabarito {

Grid Family::make(Size size, std::uint64_t seed) const {
  Grid grid;
  Random random(seed);
  generate(size, random, [&](const Row& row) { grid.push_back(row); });
  return grid;
}

std::vector<Family> Inputs::all_families() const {
  std::vector<Family> all = families;
  all.insert(all.end(), hard_families.begin(), hard_families.end());
  return all;
}

std::string Inputs::to_text(const Grid& grid) const {
  std::string text;
  append_row(text, header(size_of(grid)));
  for (const Row& row : grid) append_row(text, row);
  return text;
}

Grid Inputs::to_grid(std::string_view text) const {
  Grid grid;
  std::istringstream lines{std::string(text)};
  for (std::string line; std::getline(lines, line);) {
    std::istringstream numbers(line);
    grid.emplace_back(std::istream_iterator<int>(numbers), std::istream_iterator<int>());
  }
  if (!header(usual_size).empty()) grid.erase(grid.begin());
  return grid;
}

void append_row(std::string& text, const Row& row) {
  if (row.empty()) return;
  constexpr std::size_t kWidest = 12;
  const std::size_t start = text.size();
  text.resize(start + row.size() * kWidest);
  char* at = &text[start];
  for (const int value : row) {
    at = std::to_chars(at, at + kWidest, value).ptr;
    *at++ = ' ';
  }
  at[-1] = '\n';
  text.resize(at - text.data());
}

}  // namespace gabarito
