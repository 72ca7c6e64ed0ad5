#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/authoring/problem.h"
#include "problem/render/report.h"
#include "problem/tokens.h"

namespace gabarito {

struct Case {
  std::string input;
  std::string answer;  // with no white space at its end
  Grid grid;           // the input again; empty unless the problem has a shape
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

// A problem as the judge sees it, be it built in or a folder of tests: the judge asks for a part,
// and never for the kind of problem.
struct AnswerKey {
  std::string name;
  Text title;
  Allowance allowance;
  std::vector<NamedCase> suite;  // in the order of judging: small ones first
  // Worth 100 points in all, or else none has points. The first call may make every test.
  std::function<const std::vector<Group>&()> groups;
  Leeway leeway;

  bool accepts(std::string_view output, std::string_view answer) const {
    return same_tokens(output, answer, leeway);
  }

  // Each of the rest may be missing.
  std::function<NamedCase(std::uint64_t number)> fresh;  // a small random case
  std::function<std::string(std::string_view input)> solve;
  std::function<void(std::string_view input)> validate;  // throws InputError
  std::shared_ptr<const Inputs> shape;  // of its inputs, for cutting them down; it needs `solve`
  std::function<std::vector<Mistake>()> misreadings;  // these need a shape
  std::optional<Phrase> pace;                         // what the largest tests leave time for
  std::optional<Text> scope;                          // what the tests do not cover
  std::function<Plan(const Case& test)> best_plan;
  std::function<void(const Case& test, const Style& style, const Write& write)> explain;
  bool has_one_answer = false;  // for each input, as far as is known

  Case case_of(Grid grid) const {
    std::string input = shape->to_text(grid);
    std::string answer = solve(input);
    return {std::move(input), std::move(answer), std::move(grid)};
  }
};

// A built-in problem has every part: its generators give the inputs, and its solver the answers.
AnswerKey answer_key_of(const Problem& problem, const Overrides& overrides = {});

}  // namespace gabarito
