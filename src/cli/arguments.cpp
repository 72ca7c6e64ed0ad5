// CLI11 splits the words. Their values are checked here, because its own messages have only
// English.
#include "cli/arguments.h"

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/phrases.h"
#include "library/input/field.h"
#include "library/system/memory.h"
#include "library/text/search.h"

namespace gabarito {

Arguments::Arguments(const Command& command, std::vector<std::string> words)
    : help_(command.name.empty() ? "gabarito --help"
                                 : formatted("gabarito {} --help", command.name)) {
  if (const auto dashes = std::ranges::find(words, "--");
      command.takes_command && dashes != words.end()) {
    after_dashes_.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }

  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  app.option_defaults()->take_last();
  app.add_option("operands", operands_)->take_all();
  for (const Flag& flag : command.flags) {
    const std::string names = formatted("{},{}", flag.name, flag.short_name);
    flag.value.empty() ? app.add_flag(names) : app.add_option(names);
  }
  try {
    app.parse(std::vector(words.rbegin(), words.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    // An option takes whatever word follows it, so only the last word can lack its value.
    throw UsageError(say::kMissingValue(words.back(), help_));
  }

  for (const std::string& extra : app.remaining()) {
    if (extra != "--") throw UsageError(say::kUnknownOption(quote(extra), help_));
  }
  if (operands_.size() > command.most_operands) {
    throw UsageError(say::kUnexpected(quote(operands_[command.most_operands]), help_));
  }

  for (const Flag& flag : command.flags) {
    const std::vector<std::string>& given = app.get_option(std::string(flag.name))->results();
    if (given.empty()) continue;
    if (flag.value.empty() && given.back() != "true") {
      throw UsageError(say::kTakesNoValue(flag.name, help_));
    }
    values_[flag.name] = given.back();
    const auto choices = split(flag.value, "|");
    if (choices.size() > 1 && std::ranges::count(choices, given.back()) == 0) {
      refuse(flag, say::kOneOf(joined(choices, ", ")));
    }
  }
}

const std::string& Arguments::required(const Flag& flag) const {
  if (!has(flag) || values_.at(flag.name).empty()) {
    throw UsageError(say::kMissingOption(flag.name, help_));
  }
  return values_.at(flag.name);
}

std::string Arguments::text(const Flag& flag, std::string_view otherwise) const {
  return has(flag) ? values_.at(flag.name) : std::string(otherwise);
}

std::uint64_t Arguments::whole(const Flag& flag, std::uint64_t min, std::uint64_t max,
                               std::uint64_t otherwise) const {
  if (!has(flag)) return otherwise;
  const auto value = parse_number<std::uint64_t>(required(flag));
  if (!value || *value < min || *value > max) refuse(flag, say::kWholeNumber(min, max));
  return *value;
}

double Arguments::seconds(const Flag& flag, double otherwise) const {
  if (!has(flag)) return otherwise;
  const auto value = parse_number<double>(required(flag));
  if (!value || !(*value >= 0 && *value <= 1e9)) refuse(flag, say::kSeconds());
  return *value;
}

std::uint64_t Arguments::bytes(const Flag& flag, std::uint64_t otherwise) const {
  if (!has(flag)) return otherwise;
  std::string size = required(flag);
  try {
    CLI::AsSizeValue(false)(size);  // rewrites it as a count of bytes
  } catch (const CLI::ValidationError&) {
    refuse(flag, say::kBytes());
  }
  const std::uint64_t value = parse_number<std::uint64_t>(size).value_or(0);
  if (value < kMegabyte) refuse(flag, say::kBytes());
  return std::min(value, kMegabyte << 30U);  // beyond any machine, and safe to add to
}

void Arguments::refuse(const Flag& flag, const Text& expected) const {
  throw UsageError(say::kBadValue(flag.name, say::kFound(quote(text(flag, "")), expected)));
}

void Arguments::forbid(const Flag& flag, const Text& why) const {
  if (has(flag)) throw UsageError(say::kNoEffect(flag.name, why));
}

}  // namespace gabarito
