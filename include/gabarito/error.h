#pragma once

#include <cstdint>
#include <exception>
#include <utility>

#include "gabarito/text.h"

namespace gabarito {

// The base of all that the library throws, std::bad_alloc aside. what() is the English message.
class Error : public std::exception {
 public:
  explicit Error(Text message) : message_(std::move(message)) {}

  const Text& message() const { return message_; }
  const char* what() const noexcept override { return message_.en.c_str(); }

 private:
  Text message_;
};

// Counted from 1. In text, columns count characters. In a typed value, they are the row and the
// entry at fault.
struct Position {
  std::int64_t line = 1;
  std::int64_t column = 1;

  friend bool operator==(const Position&, const Position&) = default;
};

// The data breaks the problem's rules or limits.
class InputError : public Error {
 public:
  InputError(Position position, Text message) : Error(std::move(message)), position_(position) {}

  Position position() const { return position_; }

 private:
  Position position_;
};

// The plan cannot be played. The message names the place.
class PlanError : public Error {
 public:
  using Error::Error;
};

// The request cannot be met as made: a file that is not there, an instruction set that the
// processor lacks.
class UsageError : public Error {
 public:
  using Error::Error;
};

// The work could not be finished: I/O failed, or memory, disk or time ran out.
class ResourceError : public Error {
 public:
  using Error::Error;
};

}  // namespace gabarito
