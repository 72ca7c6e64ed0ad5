#include "cli/plan_argument.h"

#include <array>
#include <cctype>
#include <climits>
#include <filesystem>
#include <istream>
#include <nlohmann/json.hpp>

#include "cli/phrases.h"
#include "input/tokenizer.h"
#include "input/utf8_source.h"

namespace gabarito {
namespace {

using Json = nlohmann::json;

constexpr Field kEntry{say::kPlanNumber, 0, INT_MAX};

// For the JSON parser, which then needs no copy of a file that can be far larger than its plan.
class SourceBuffer : public std::streambuf {
 public:
  explicit SourceBuffer(Source& source) : source_(source) {}

 private:
  int_type underflow() override {
    setg(bytes_.data(), bytes_.data(), bytes_.data() + source_.read(bytes_));
    return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
  }

  Utf8Source source_;  // PowerShell's > saves explain's JSON as UTF-16
  std::array<char, 4096> bytes_{};
};

int to_entry(const Json& entry, std::size_t index) {
  if (entry.is_number_unsigned() && entry.get<std::uint64_t>() <= INT_MAX) return entry.get<int>();
  const std::string found = entry.is_primitive() ? entry.dump() : "JSON";
  throw PlanError(say::kPlanEntry(index + 1, say::kFound(found, kEntry.describe())));
}

// From an object with a "plan", or from a bare list.
Plan from_json(std::streambuf& text, std::string_view problem) {
  const bool bare = text.sgetc() == '[';
  Plan plan;
  Json key = bare ? "plan" : "";
  const auto keep = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth == 1 && event == Json::parse_event_t::key) key = value;
    if (key != "plan") return depth == 0 || key == "problem";
    if (depth < (bare ? 1 : 2)) return true;
    plan.push_back(to_entry(value, plan.size()));
    return false;
  };
  try {
    std::istream stream(&text);
    const Json json = Json::parse(stream, keep);
    if (json.contains("problem") && json["problem"] != std::string(problem)) {
      throw PlanError(say::kOtherProblem(json["problem"].dump(), quote(problem)));
    }
  } catch (const Json::parse_error& error) {
    throw PlanError(say::kBrokenJson(error.byte));
  } catch (const Json::out_of_range&) {
    throw PlanError(say::kNoPlanInJson());
  }
  if (plan.empty()) throw PlanError(say::kNoPlanInJson());
  return plan;
}

Plan from_numbers(std::string_view text) {
  Plan plan;
  try {
    Tokenizer tokenizer(Tokenizer::Titles::kRefused);
    while (const auto number = tokenizer.next(text, kEntry)) plan.push_back(number->value);
    if (const auto number = tokenizer.finish(kEntry)) plan.push_back(number->value);
  } catch (const InputError& error) {
    throw PlanError(
        say::kPlanPlace(error.position().line, error.position().column, error.message()));
  }
  return plan;
}

Plan from_source(Source& source, std::string_view problem) {
  SourceBuffer buffer(source);
  std::string text;
  while (std::isspace(buffer.sgetc()) != 0) text += static_cast<char>(buffer.sbumpc());
  if (buffer.sgetc() == '{' || buffer.sgetc() == '[') return from_json(buffer, problem);
  return from_numbers(text.append(std::istreambuf_iterator<char>(&buffer), {}));
}

// A plan of one number stays a plan, even beside a file of that name.
bool names_file(const std::string& argument) {
  if (argument.find_first_not_of("0123456789 ") == std::string::npos) return false;
  std::error_code too_long;
  const bool one_word = argument.find_first_of(" \n[{") == std::string::npos;
  return std::filesystem::exists(argument, too_long) ||
         (one_word && !is_digit(argument[0]) && argument[0] != '-');
}

}  // namespace

Plan read_plan(const std::string& argument, std::string_view problem) {
  if (names_file(argument)) {
    FileSource file(argument);
    return from_source(file, problem);
  }
  TextSource text(argument);
  return from_source(text, problem);
}

}  // namespace gabarito
