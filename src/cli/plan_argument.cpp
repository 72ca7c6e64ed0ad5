#include "cli/plan_argument.h"

#include <climits>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "cli/phrases.h"
#include "input/read_all.h"
#include "input/reader.h"

namespace gabarito {
namespace {

using Json = nlohmann::json;

constexpr Field kEntry{say::kPlanNumber, 0, INT_MAX};

// Decoded, since PowerShell's > saves explain's JSON as UTF-16.
std::string contents_of(const std::filesystem::path& path) {
  FileSource file(path);
  Utf8Source source(file);
  return read_all(source);
}

Plan from_json(const std::string& text, std::string_view problem) {
  const auto skip_steps = [](int depth, Json::parse_event_t event, const Json& key) {
    return depth != 1 || event != Json::parse_event_t::key || key == "plan" || key == "problem";
  };
  Json json;
  try {
    json = Json::parse(text, skip_steps);
  } catch (const Json::parse_error& error) {
    throw PlanError(say::kBrokenJson(error.byte));
  } catch (const Json::out_of_range&) {
    throw PlanError(say::kNoPlanInJson());
  }
  if (json.contains("problem") && json["problem"] != std::string(problem)) {
    throw PlanError(say::kOtherProblem(json["problem"].dump(), quote(problem)));
  }
  const Json& list = json.is_object() ? json["plan"] : json;
  if (!list.is_array()) throw PlanError(say::kNoPlanInJson());

  Plan plan;
  for (const Json& entry : list) {
    if (!entry.is_number_unsigned() || entry.get<std::uint64_t>() > INT_MAX) {
      const std::string found = entry.is_primitive() ? entry.dump() : entry.type_name();
      throw PlanError(say::kPlanEntry(plan.size() + 1, say::kFound(found, kEntry.describe())));
    }
    plan.push_back(entry.get<int>());
  }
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

bool is_json(std::string_view text) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  return start != std::string_view::npos && (text[start] == '{' || text[start] == '[');
}

// A plan of one number stays a plan, even beside a file of that name.
bool names_file(const std::string& argument) {
  if (is_json(argument) || argument.find_first_not_of("0123456789 ") == std::string::npos)
    return false;
  std::error_code too_long;
  return std::filesystem::exists(argument, too_long) ||
         (argument.find(' ') == std::string::npos && !is_digit(argument.front()) &&
          argument.front() != '-');
}

}  // namespace

Plan read_plan(const std::string& argument, std::string_view problem) {
  const std::string text = names_file(argument) ? contents_of(argument) : argument;
  return is_json(text) ? from_json(text, problem) : from_numbers(text);
}

}  // namespace gabarito
