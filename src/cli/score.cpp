#include <array>
#include <climits>
#include <filesystem>
#include <istream>
#include <nlohmann/json.hpp>

#include "cli/phrases.h"
#include "cli/present.h"
#include "library/input/tokenizer.h"
#include "library/input/utf8_source.h"
#include "library/system/memory.h"

namespace gabarito {
namespace {

using Json = nlohmann::json;

constexpr Field kEntry{say::kPlanNumber, 0, INT_MAX};

// A plan that refuses to outgrow its share of the memory, since a file may never end.
class Entries {
 public:
  explicit Entries(const Options& options)
      : most_(std::max<std::size_t>(options.memory / 16, 1'000'000)) {}

  void add(int entry) {
    if (plan.size() == most_) throw PlanError(say::kPlanTooLong(most_));
    plan.push_back(entry);
  }

  Plan plan;

 private:
  std::size_t most_;
};

// For the JSON parser, which then needs no copy of a file that can be far larger than its plan.
class SourceBuffer : public std::streambuf {
 public:
  explicit SourceBuffer(Source& source) : source_(source) {}

  // The parser keeps the text of what it is in the middle of, so that may not go on for ever.
  void note_progress() { unparsed_ = 0; }

 private:
  int_type underflow() override {
    if (unparsed_ > 4 * kMegabyte) throw PlanError(say::kOddJson());
    setg(bytes_.data(), bytes_.data(), bytes_.data() + source_.read(bytes_));
    unparsed_ += egptr() - gptr();
    return gptr() == egptr() ? traits_type::eof() : traits_type::to_int_type(*gptr());
  }

  Utf8Source source_;  // PowerShell's > saves explain's JSON as UTF-16
  std::array<char, 4096> bytes_{};
  std::size_t unparsed_ = 0;
};

int to_entry(const Json& entry, std::size_t index) {
  if (entry.is_number_unsigned() && entry.get<std::uint64_t>() <= INT_MAX) return entry.get<int>();
  const std::string found = entry.is_primitive() ? entry.dump() : "JSON";
  throw PlanError(say::kPlanEntry(index + 1, say::kFound(found, kEntry.describe())));
}

// From an object with a "plan", or from a bare list.
void from_json(SourceBuffer& text, std::string_view problem, Entries& entries) {
  constexpr int kDeepest = 64;
  const bool bare = text.sgetc() == '[';
  Json key = bare ? "plan" : "";
  const auto keep = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (depth > kDeepest) throw PlanError(say::kOddJson());
    if (event == Json::parse_event_t::key) text.note_progress();
    if (depth == 1 && event == Json::parse_event_t::key) key = value;
    if (key != "plan") return depth == 0 || (depth == 1 && key == "problem");
    if (depth < (bare ? 1 : 2)) return true;
    entries.add(to_entry(value, entries.plan.size()));
    text.note_progress();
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
  if (entries.plan.empty()) throw PlanError(say::kNoPlanInJson());
}

// Numbers, unless the first thing after any blanks opens JSON.
Plan from_source(Source& source, std::string_view problem, const Options& options) {
  SourceBuffer buffer(source);
  Entries entries(options);
  try {
    Tokenizer tokenizer(Tokenizer::Titles::kRefused);
    for (bool blank = true; buffer.sgetc() != EOF; buffer.sbumpc()) {
      const auto byte = static_cast<char>(buffer.sgetc());
      if (blank && (byte == '{' || byte == '[')) {
        from_json(buffer, problem, entries);
        break;
      }
      blank = blank && is_separator(byte);
      std::string_view text(&byte, 1);
      if (const auto number = tokenizer.next(text, kEntry)) entries.add(number->value);
      buffer.note_progress();
    }
    if (const auto number = tokenizer.finish(kEntry)) entries.add(number->value);
  } catch (const InputError& error) {
    throw PlanError(
        say::kPlanPlace(error.position().line, error.position().column, error.message()));
  }
  return std::move(entries.plan);
}

// A plan of one number stays a plan, even beside a file of that name.
bool names_file(const std::string& argument) {
  if (argument.find_first_not_of("0123456789 ") == std::string::npos) return false;
  std::error_code too_long;
  const bool one_word = argument.find_first_of(" \n[{") == std::string::npos;
  return std::filesystem::exists(argument, too_long) ||
         (one_word && !is_digit(argument[0]) && argument[0] != '-');
}

// From numbers, from the JSON that explain wrote, or from a file that holds either.
Plan read_plan(const std::string& argument, std::string_view problem, const Options& options) {
  if (names_file(argument)) {
    FileSource file(argument);
    return from_source(file, problem, options);
  }
  TextSource text(argument);
  return from_source(text, problem, options);
}

constexpr Flag kPlan{"--plan", "\"2 3 1\"", say::kPlanFlag};

Status run_score(Invocation& call) {
  const Problem& problem = call.problem();
  const Options options = call.options();
  const Plan plan = read_plan(call.arguments.required(kPlan), problem.name, options);
  const auto instance = problem.load(*call.open_input(), options);
  Report report{problem, call.input_name(), plan, instance->play(plan)};
  report.optimum = verify(*instance, instance->solve(options)).value;
  present(call, report);
  return kDone;
}

}  // namespace

Command score_command() {
  return {"score",
          say::kScoreOperands,
          2,
          say::kScore,
          with_solver_flags({kPlan, kReportFormat, kAll}),
          run_score};
}

}  // namespace gabarito
