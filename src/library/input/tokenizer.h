#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "library/input/field.h"

namespace gabarito {

constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

constexpr bool is_separator(char byte) {
  return byte == ' ' || byte == '\n' || byte == '\r' || byte == '\t' || byte == ',' || byte == ';';
}

// Turns UTF-8 into numbers, a byte at a time. It is the definition of what an input may look
// like, and the only code that refuses a byte: the kernels either accept a block or leave it here.
class Tokenizer {
 public:
  enum class Titles { kSkipped, kRefused };
  explicit Tokenizer(Titles titles = Titles::kSkipped) : seen_data_(titles == Titles::kRefused) {}

  // Consumes `bytes` up to the end of the next number. If they run out first it returns nothing,
  // and the number may go on in the next call.
  std::optional<Number> next(std::string_view& bytes, const Field& field);
  // The number that the input ends in, if any.
  std::optional<Number> finish(const Field& field);

  // Of the next byte.
  Position position() const { return position_; }
  // Passes over text that a kernel has read.
  void jump_to(Position position) { position_ = position; }

  std::int64_t title_lines() const { return title_lines_; }

 private:
  void add_to_title(char byte, const Field& field);
  void advance(char byte);
  bool drop_no_break_space();

  Position position_;
  Position token_start_;
  std::string token_;  // or the start of a title
  std::int64_t title_lines_ = 0;
  bool in_title_ = false;
  bool seen_data_;
  bool after_carriage_return_ = false;
};

}  // namespace gabarito
