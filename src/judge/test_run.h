#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "problem/answer_key.h"
#include "program/messages/crash.h"

namespace gabarito {

enum class Verdict { kAC, kWA, kTLE, kMLE, kOLE, kRE, kCE };

std::string_view to_string(Verdict verdict);

// An outcome, held against the answer.
struct TestRun {
  TestRun(Outcome ran, std::string answer, Ruling ruling, const Program& program);

  bool threw(Crash::Kind kind) const { return crash && crash->kind == kind; }
  const Sign* sign(Sign::Kind kind) const { return find_sign(outcome.signs, kind); }
  bool fails_like(const TestRun& other) const;

  Outcome outcome;
  std::string expected;
  Ruling ruling;  // on its output, if it succeeded
  std::optional<Crash> crash;
  Verdict verdict;
};

struct Failure {
  Case test;
  TestRun run;
};

// Runs one build of a program and checks its answers.
struct Tester {
  // As with Runner::run, the list may end early after a run that did not succeed, or before
  // one on which the checker broke. If that is the first, it throws PartFault.
  Task<std::vector<TestRun>> run(std::vector<Recipe> recipes) const;
  Task<TestRun> run_one(const Case& test) const;

  const AnswerKey& key;
  Runner& runner;
  const Program& program;
  std::size_t build;
  Limits limits;
  std::function<void(const Recipe&, const TestRun&)> on_run;
};

}  // namespace gabarito
