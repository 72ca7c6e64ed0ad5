#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "authoring/inputs.h"

namespace gabarito {

struct Problem;

struct Case {
  std::string input;
  std::string answer;  // with no white space at its end
  Grid grid;           // the input again; empty for a given test
};

// Made on demand, since a batch of large cases would fill the memory.
using Recipe = std::function<Case()>;

struct NamedCase {
  std::string name;
  Recipe make;
};

// Whether the program passes the test at this place in the suite.
using Passes = std::function<bool(std::size_t test)>;

// A subtask, as the judge sees it.
struct Group {
  std::string name;
  Text about;
  std::optional<double> points;    // none if nobody has said
  std::vector<std::size_t> tests;  // places in the suite
  // The part of the points that is earned, from 0 to 1. Without it, they are for passing every
  // test. The judge runs each test that it asks about.
  std::function<double(const Passes&)> share;
};

// For each test, before the language's own allowance.
struct Allowance {
  double seconds;
  std::uint64_t memory;
  // Where nobody has stated the limit.
  bool seconds_assumed = false;
  bool memory_assumed = false;
};

// What the user sets in place of the problem's own.
struct Overrides {
  std::optional<double> seconds;
  std::optional<std::uint64_t> memory;
  std::optional<double> tolerance;    // absolute or relative
  std::optional<std::string> points;  // "0,30,70" or "equal"
};

// All that the judge asks of a problem, be it built in or a folder of tests.
class AnswerKey {
 public:
  AnswerKey() = default;
  AnswerKey(const AnswerKey&) = delete;  // its recipes refer to it
  AnswerKey& operator=(const AnswerKey&) = delete;
  virtual ~AnswerKey() = default;

  virtual std::string name() const = 0;
  virtual Allowance allowance() const = 0;
  // In the order of judging: small ones first.
  virtual const std::vector<NamedCase>& suite() const = 0;
  // Worth 100 points in all, or else none has points.
  virtual const std::vector<Group>& groups() const = 0;
  // A small random input; none where there are only given tests.
  virtual std::optional<NamedCase> fresh(std::uint64_t number) const = 0;
  virtual bool accepts(std::string_view output, std::string_view answer) const = 0;
  // For shrinking, misreadings and plans. Null for given tests.
  virtual const Problem* problem() const = 0;
};

}  // namespace gabarito
