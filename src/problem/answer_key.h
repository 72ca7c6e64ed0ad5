#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/authoring/problem.h"
#include "problem/parts/calls.h"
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
  bool is_example = false;
  Words validator_arguments;
};

// What the program earns on the test at this place in the suite: 1 if it passes, and otherwise 0,
// unless a checker gives it a part.
using Earns = std::function<double(std::size_t test)>;

// A subtask, as the judge sees it.
struct Group {
  std::string name;
  Text about;
  std::optional<double> points;    // none if nobody has said
  std::vector<std::size_t> tests;  // places in the suite
  // The part of the points that is earned, from 0 to 1. Without it, they are for passing every
  // test. The judge runs each test that it asks about.
  std::function<double(const Earns&)> share;
};

// For each test, before the language's own allowance.
struct Allowance {
  double seconds;
  std::uint64_t memory;
  // Where nobody has stated the limit.
  bool seconds_assumed = false;
  bool memory_assumed = false;
  std::optional<double> solution_seconds;  // on its slowest test, if `seconds` follows from that
  std::optional<Text> why_not_timed;
  // With the language's allowance, for those that the problem gives a limit of their own.
  std::map<const ProgrammingLanguage*, double> seconds_by_language;

  double seconds_for(const ProgrammingLanguage& language) const;
};

// What the user sets in place of the problem's own.
struct Overrides {
  std::optional<double> seconds;
  std::optional<std::uint64_t> memory;
  std::optional<double> tolerance;    // absolute or relative
  std::optional<std::string> points;  // "0,30,70" or "equal"
};

// A numbered list of changes that make a case simpler, the boldest first. Makes the change of that
// number, which may do nothing, and leaves the answer stale. Returns false past the end of the
// list.
using Simplify = std::function<bool(Case& test, std::size_t index)>;

// A problem as the judge sees it, be it built in or a folder: the judge asks for a part,
// and never for the kind of problem.
struct AnswerKey {
  std::string name;
  Text title;
  Allowance allowance;
  std::vector<NamedCase> suite;  // in the order of judging: small ones first
  // Worth 100 points in all, or else none has points. The first call may make every test.
  std::function<const std::vector<Group>&()> groups;
  Leeway leeway;

  FileNames files;

  // By the checker, or else by the tokens.
  Task<std::vector<Ruling>> rule_on(Runner& runner, const std::vector<Answered>& outputs) const;

  // Each of the rest may be missing.
  std::function<Task<std::vector<Ruling>>(Runner&, const std::vector<Answered>&)> checker;
  // Random cases, by their numbers. They are small, unless a generator is given its `size`.
  std::function<Task<std::vector<NamedCase>>(Runner&, std::uint64_t first, std::size_t count,
                                             int size)>
      fresh;
  std::vector<Simplify> simplifications;
  // Gives each simplified case its answer, or drops it if it may be illegal.
  std::function<Task<std::vector<std::optional<Case>>>(Runner&, std::vector<Case>)> complete;
  std::function<Parts(Language comments)> parts;
  // The search for a cause learns from these. No report quotes them.
  std::vector<Part> right_programs;
  std::string statement;
  std::function<std::string(std::string_view input)> solve;  // with no process
  std::function<void(std::string_view input)> validate;      // throws InputError
  std::shared_ptr<const Inputs> shape;                       // of its inputs; it needs `solve`
  std::function<std::vector<Mistake>()> misreadings;         // these need a shape
  std::optional<Phrase> pace;  // what the largest tests leave time for
  std::optional<Text> scope;   // what the tests do not cover
  std::function<Plan(const Case& test)> best_plan;
  std::function<void(const Case& test, const Style& style, const Write& write)> explain;
  bool knows_right_outputs = false;  // all of them: there is one for each input, or a checker

  bool can_shrink() const { return fresh || complete; }

  Case case_of(Grid grid) const {
    std::string input = shape->to_text(grid);
    std::string answer = solve(input);
    return {std::move(input), std::move(answer), std::move(grid)};
  }
};

constexpr int kAnySmallSize = 0;

// A built-in problem has every part: its generators give the inputs, and its solver the answers.
AnswerKey answer_key_of(const Problem& problem, const Overrides& overrides = {});

}  // namespace gabarito
