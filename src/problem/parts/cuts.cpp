#include "problem/parts/cuts.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <set>
#include <vector>

#include "library/text/format.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

using Tokens = std::vector<std::string>;
using TokenLines = std::vector<Tokens>;

TokenLines lines_of(std::string_view text) {
  TokenLines lines;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find('\n'));
    const std::vector<std::string_view> tokens = split(line, " \t");
    lines.emplace_back(tokens.begin(), tokens.end());
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

std::string text_from(const TokenLines& lines) {
  std::string text;
  for (const Tokens& line : lines) {
    for (const std::string& token : line) text.append(token) += ' ';
    if (!line.empty()) text.pop_back();
    text += '\n';
  }
  return text;
}

std::optional<std::int64_t> whole_of(const std::string& token) {
  const std::int64_t value = std::atoll(token.c_str());
  return std::to_string(value) == token ? std::optional(value) : std::nullopt;
}

// A guess at what one number of the input counts.
struct Items {
  std::size_t length;
  std::optional<std::pair<std::size_t, std::size_t>> count;  // that number's line and place
  // Lines in which each row of that many tokens, and each word of that many letters, is such items.
  std::size_t from = 0;
  std::size_t to = 0;
  // A block in which each item takes `height` lines.
  std::size_t block = 0;
  std::size_t height = 0;

  // How many tokens of this line come before its items, if it holds them as tokens.
  std::optional<std::size_t> offset_in(const TokenLines& lines, std::size_t line) const {
    const std::size_t before = count && count->first == line ? count->second + 1 : 0;
    return lines[line].size() == before + length ? std::optional(before) : std::nullopt;
  }

  bool are_in(const TokenLines& lines, std::size_t line) const {
    const Tokens& tokens = lines[line];
    return offset_in(lines, line) || (!tokens.empty() && tokens.back().size() == length);
  }

  void drop(TokenLines& lines, std::size_t first, std::size_t run) const {
    const auto erase = [](auto& list, std::size_t start, std::size_t size) {
      list.erase(list.begin() + start, list.begin() + start + size);
    };
    for (std::size_t line = from; line < to; ++line) {
      if (const auto offset = offset_in(lines, line)) {
        erase(lines[line], *offset + first, run);
      } else if (are_in(lines, line)) {
        erase(lines[line].back(), first, run);
      }
    }
    if (count) lines[count->first][count->second] = std::to_string(length - run);
    erase(lines, block + first * height, run * height);
  }
};

bool starts_a_shape(const TokenLines& lines, std::size_t line) {
  return line < 3 || lines[line].size() != lines[line - 1].size();
}

void add_counted(std::vector<Items>& guesses, const TokenLines& lines, const Items& counted) {
  constexpr std::size_t kFew = 3;
  const std::size_t next = counted.count->first + 1;
  const std::size_t length = counted.length;
  std::vector<std::size_t> rows;
  std::set<std::size_t> blocks;
  for (std::size_t line = next - 1; line < lines.size(); ++line) {
    if (rows.size() < kFew && counted.are_in(lines, line)) rows.push_back(line);
    if (line >= next && blocks.size() < kFew && starts_a_shape(lines, line)) blocks.insert(line);
  }
  // The last lines; and the first, as if a tree's n - 1 edges had one more above them.
  if (next + length <= lines.size()) blocks.insert({next, lines.size() - length});
  if (next + length - 1 <= lines.size()) blocks.insert({next - 1, lines.size() - length});

  if (rows.size() > 1) guesses.push_back({length, counted.count, next - 1, lines.size()});
  for (const std::size_t row : rows) guesses.push_back({length, counted.count, row, row + 1});
  for (const std::size_t block : blocks) {
    const std::size_t rest = lines.size() - block;
    if (rest < length) continue;
    guesses.push_back({length, counted.count, 0, 0, block, 1});
    if (!rows.empty()) guesses.push_back({length, counted.count, next, lines.size(), block, 1});
    if (rest > length && rest % length == 0)
      guesses.push_back({length, counted.count, 0, 0, block, rest / length});
  }
}

std::vector<Items> guesses_at(const TokenLines& lines) {
  constexpr std::size_t kEnough = 60;
  constexpr std::size_t kMostCounts = 24;
  constexpr std::int64_t kMostItems = 100'000'000;  // more than any input holds
  constexpr std::size_t kPlaces = 3;                // a count is among the first tokens of its line
  std::vector<Items> guesses;
  for (std::size_t line = 0, counts = 0;
       line < lines.size() && guesses.size() < kEnough && counts < kMostCounts; ++line) {
    if (!starts_a_shape(lines, line)) continue;
    for (std::size_t place = 0; place < std::min(lines[line].size(), kPlaces); ++place, ++counts) {
      const std::int64_t length = whole_of(lines[line][place]).value_or(0);
      if (length > 1 && length <= kMostItems)
        add_counted(guesses, lines, {std::size_t(length), std::pair(line, place)});
    }
  }
  // And what no number counts.
  guesses.push_back({.length = lines.size(), .height = 1});
  for (std::size_t line = 0; line < std::min(lines.size(), kPlaces); ++line) {
    const Tokens& tokens = lines[line];
    guesses.push_back({tokens.size() == 1 ? tokens[0].size() : tokens.size(), {}, line, line + 1});
  }
  return guesses;
}

std::int64_t lowered(std::int64_t value, std::size_t step) {
  constexpr std::int64_t kSmall = 16;
  std::int64_t unit = 1;
  while (value / unit / 10 != 0) unit *= 10;
  const bool is_small = value > -kSmall && value < kSmall;
  const std::int64_t sign = std::clamp<std::int64_t>(value, -1, 1);
  const std::array choices{std::int64_t{0}, sign, value / 2, value - value % unit,
                           is_small ? value - sign : value - value / 8};
  return choices.at(step);
}

}  // namespace

// Halves, then quarters, and so on, of every guess in turn.
bool drop_items(std::string& input, std::size_t index) {
  constexpr std::size_t kMostPieces = 32;
  TokenLines lines = lines_of(input);
  const std::vector<Items> guesses = guesses_at(lines);
  for (std::size_t pieces = 2; pieces <= kMostPieces; pieces *= 2) {
    for (const Items& items : guesses) {
      if (pieces / 2 >= items.length) continue;
      const std::size_t run = (items.length + pieces - 1) / pieces;
      const std::size_t runs = (items.length + run - 1) / run;
      if (index < runs) {
        const std::size_t end = items.length - index * run;
        items.drop(lines, end - std::min(run, end), std::min(run, end));
        input = text_from(lines);
        return true;
      }
      index -= runs;
    }
  }
  return false;
}

// A failure often rests on how values compare, so all those below the first line go down together
// before any goes alone.
bool lower_numbers(std::string& input, std::size_t index) {
  constexpr std::size_t kSteps = 5;
  constexpr std::size_t kMostAlone = 200;
  TokenLines lines = lines_of(input);
  const std::size_t chosen = index / kSteps;
  std::size_t numbers = 0;
  for (Tokens& line : lines) {
    for (std::string& token : line) {
      const auto value = whole_of(token);
      if (value && (++numbers == chosen || (chosen == 0 && &line != lines.data())))
        token = std::to_string(lowered(*value, index % kSteps));
    }
  }
  input = text_from(lines);
  return chosen <= (numbers > kMostAlone ? 2 : numbers);
}

}  // namespace gabarito
