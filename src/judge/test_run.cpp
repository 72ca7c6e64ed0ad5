#include "judge/test_run.h"

#include <array>
#include <utility>

#include "judge/dialect.h"
#include "judge/tokens.h"

namespace gabarito {
namespace {

Verdict verdict_of(const TestRun& run, const AnswerKey& key) {
  const Outcome& outcome = run.outcome;
  switch (outcome.ending) {
    case Ending::kCpuLimit:
    case Ending::kWallLimit:
      return Verdict::kTLE;
    case Ending::kMemoryLimit:
      return Verdict::kMLE;
    case Ending::kOutputLimit:
      return Verdict::kOLE;
    default:
      break;
  }
  if (outcome.succeeded())
    return key.accepts(outcome.out, run.expected) ? Verdict::kAC : Verdict::kWA;
  // An allocation that is refused outright never shows as memory in use.
  const bool refused =
      run.threw(Exception::Kind::kMemory) || run.sign(Sign::Kind::kAllocationRefused) != nullptr;
  return refused ? Verdict::kMLE : Verdict::kRE;
}

std::string name_or_none(const std::optional<Exception>& exception) {
  return exception ? exception->name : "";
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 7> kNames{"AC", "WA", "TLE", "MLE", "OLE", "RE", "CE"};
  return kNames.at(static_cast<std::size_t>(verdict));
}

TestRun::TestRun(Outcome ran, std::string answer, const AnswerKey& key, Dialect dialect)
    : outcome(std::move(ran)),
      expected(std::move(answer)),
      exception(rules_of(dialect).exception(outcome)),
      verdict(verdict_of(*this, key)) {}

bool TestRun::fails_like(const TestRun& other) const {
  return verdict == other.verdict && outcome.ending == other.outcome.ending &&
         outcome.code == other.outcome.code && outcome.doubt == other.outcome.doubt &&
         name_or_none(exception) == name_or_none(other.exception);
}

bool is_number(std::string_view text, std::int64_t number) {
  return same_tokens(text, std::to_string(number));
}

}  // namespace gabarito
