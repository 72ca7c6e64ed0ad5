#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "gabarito/source.h"
#include "library/input/field.h"

namespace gabarito {

// Reads as a judge's validator does: single spaces, LF after every line, no leading zeros.
class StrictReader {
 public:
  explicit StrictReader(Source& source) : source_(source) {}

  // One whole line of `count` numbers, valid until the next call.
  const std::vector<Number>& line(std::int64_t count, const Field& field);

  Number number(const Field& field);
  void space() { expect(' ', say::kOneSpace); }
  void line_feed() { expect('\n', say::kLineFeed); }
  void end_of_file() { expect(std::nullopt, say::kEndOfFile); }

 private:
  std::optional<char> peek();
  void advance();
  void expect(std::optional<char> byte, const Phrase& name);
  Text describe_next();

  Source& source_;
  std::vector<char> buffer_ = std::vector<char>(std::size_t{1} << 16U);
  std::string_view unread_;
  bool ended_ = false;
  Position position_;
  std::vector<Number> line_;
};

}  // namespace gabarito
