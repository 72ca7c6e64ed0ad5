#pragma once

#include <charconv>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.h"

namespace gabarito {

// A command's part of the command line. All of it throws UsageError.
class Arguments {
 public:
  Arguments(const Command& command, std::vector<std::string> words);

  const std::vector<std::string>& operands() const { return operands_; }
  const std::vector<std::string>& after_dashes() const { return after_dashes_; }

  bool has(const Flag& flag) const { return values_.contains(flag.name); }
  const std::string& required(const Flag& flag) const;
  std::string text(const Flag& flag, std::string_view otherwise) const;
  std::uint64_t whole(const Flag& flag, std::uint64_t min, std::uint64_t max,
                      std::uint64_t otherwise) const;
  double seconds(const Flag& flag, double otherwise) const;
  std::uint64_t bytes(const Flag& flag, std::uint64_t otherwise) const;

  [[noreturn]] void refuse(const Flag& flag, const Text& expected) const;
  // For an option that would have no effect. Does nothing unless it was given.
  void forbid(const Flag& flag, const Text& why) const;

 private:
  std::string help_;  // the command that lists the options
  std::vector<std::string> operands_;
  std::vector<std::string> after_dashes_;
  std::map<std::string_view, std::string> values_;
};

// Nothing unless all of the text is the number.
template <class T>
std::optional<T> parse_number(std::string_view text) {
  T value{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc{} && end == text.end() ? std::optional(value) : std::nullopt;
}

}  // namespace gabarito
