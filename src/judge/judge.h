#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/diagnosis.h"
#include "judge/shrink.h"

namespace gabarito {

struct TestResult {
  std::string name;
  Verdict verdict;
  Usage usage;
};

struct Submission {
  std::filesystem::path source;
  std::vector<std::string> command;  // in place of a source
  Limits limits;
  double stress_seconds = 0;
  double shrink_seconds = 0;
  std::function<void(const TestResult&)> on_test;
  std::function<void(const Text& task, double fraction_done)> on_progress;
};

struct Judgement {
  Verdict verdict = Verdict::kAC;
  Limits limits{};
  std::vector<TestResult> tests;  // up to the first failure
  std::size_t stress_cases = 0;   // passed beyond the suite
  Text compiler_words;
  std::optional<Failure> counterexample;
  bool shrunk = false;
  std::optional<Trial> differing_run;  // on the counterexample
  std::optional<Advice> mistake;
  std::vector<Advice> hints;
};

Judgement judge(const Problem& problem, const Submission& submission);

}  // namespace gabarito
