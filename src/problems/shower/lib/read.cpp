// The matrix has no header: its size is the square root of the count. The lines serve as a check
// on that, and to place the blame when the count is no square.
#include "problems/shower/lib/read.h"

#include <algorithm>
#include <cmath>

#include "library/input/reader.h"

namespace gabarito::shower {
namespace {

struct Line {
  Position start;
  std::size_t length;
};

std::vector<Line> lines_of(const std::vector<Number>& numbers) {
  std::vector<Line> lines;
  for (const Number& number : numbers) {
    if (lines.empty() || lines.back().start.line != number.position.line) {
      lines.push_back({number.position, 0});
    }
    ++lines.back().length;
  }
  return lines;
}

// The commonest length; among equals, the one nearest to the number of lines.
std::size_t usual_length(const std::vector<Line>& lines) {
  const auto standing = [&](const Line& line) {
    return std::pair(std::ranges::count(lines, line.length, &Line::length),
                     -std::abs(std::ssize(lines) - std::ptrdiff_t(line.length)));
  };
  return std::ranges::max(lines, {}, standing).length;
}

// Whether the lines are the first rows of a larger matrix, zero diagonal and all.
bool is_cut_off(const std::vector<Number>& numbers, const std::vector<Line>& lines) {
  const std::size_t width = lines.front().length;
  if (lines.size() == 1 || numbers.size() >= width * width || lines.back().length > width) {
    return false;
  }
  for (std::size_t i = 0; i < numbers.size(); i += width + 1) {
    if (numbers[i].value != 0) return false;
  }
  return std::all_of(lines.begin(), lines.end() - 1,
                     [&](const Line& line) { return line.length == width; });
}

InputError not_square(const std::vector<Line>& lines, std::size_t count, Position end) {
  const std::size_t width = usual_length(lines);
  for (std::size_t row = 0; row < lines.size() && width > 1; ++row) {
    const auto& [start, length] = lines[row];
    if (row == width) return {start, say::kOneTooMany(width, width, say::shower::kJoys)};
    if (length != width) {
      return {{start.line, 1}, say::kWrongLength(length, width, say::shower::kJoys)};
    }
  }
  return {end, say::shower::kNotSquare(count)};
}

std::size_t side_of(const std::vector<Number>& numbers, Position end) {
  const std::vector<Line> lines = lines_of(numbers);
  const std::size_t width = lines.front().length;
  if (is_cut_off(numbers, lines)) {
    const Position last = numbers.back().position;
    throw InputError(last, say::shower::kCutOff(lines.size(), width));
  }
  const auto side = static_cast<std::size_t>(std::sqrt(numbers.size()));
  if (side * side != numbers.size()) throw not_square(lines, numbers.size(), end);
  return side;
}

Joy read_joy(Reader& reader) {
  constexpr std::size_t kMost = std::size_t{kMaxStudents} * kMaxStudents;
  std::vector numbers{reader.require(kJoy)};
  while (const auto number = reader.next(kJoy)) {
    if (numbers.size() == kMost) {
      throw InputError(number->position, say::shower::kTooLarge(kMost, kMaxStudents));
    }
    numbers.push_back(*number);
  }

  const std::size_t side = side_of(numbers, reader.tokenizer().position());
  Joy joy(side);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    if (i % (side + 1) == 0) check_diagonal(numbers[i]);
    joy[i / side].push_back(numbers[i].value);
  }
  return joy;
}

}  // namespace

void check_diagonal(Number entry) {
  if (entry.value == 0) return;
  throw InputError(entry.position, say::kFound(entry.value, say::shower::kZeroDiagonal));
}

void check(const Joy& joy) {
  const std::int64_t side = std::ssize(joy);
  kStudents.check(side, {});
  for (std::int64_t i = 0; i < side; ++i) {
    if (std::ssize(joy[i]) != side) {
      throw InputError({i + 1, 1}, say::kWrongLength(joy[i].size(), side, say::shower::kJoys));
    }
    for (std::int64_t j = 0; j < side; ++j) kJoy.check(joy[i][j], {i + 1, j + 1});
    check_diagonal({joy[i][i], {i + 1, i + 1}});
  }
}

Joy read(Source& source, const Options& options) { return with_reader(source, options, read_joy); }

}  // namespace gabarito::shower
