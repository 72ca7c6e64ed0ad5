#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "judge/answer_key.h"
#include "judge/exception.h"

namespace gabarito {

enum class Verdict { kAC, kWA, kTLE, kMLE, kOLE, kRE, kCE };

std::string_view to_string(Verdict verdict);

// An outcome, held against the answer.
struct TestRun {
  TestRun(Outcome ran, std::string answer, const AnswerKey& key, Dialect dialect);

  bool threw(Exception::Kind kind) const { return exception && exception->kind == kind; }
  const Sign* sign(Sign::Kind kind) const { return find_sign(outcome.signs, kind); }
  bool fails_like(const TestRun& other) const;

  Outcome outcome;
  std::string expected;
  std::optional<Exception> exception;
  Verdict verdict;
};

struct Failure {
  Case test;
  TestRun run;
};

// Whether the text is this number and white space, nothing else.
bool is_number(std::string_view text, std::int64_t number);

}  // namespace gabarito
