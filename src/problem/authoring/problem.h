#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "gabarito/options.h"
#include "gabarito/source.h"
#include "library/input/strict_reader.h"
#include "problem/authoring/explanation.h"
#include "problem/authoring/inputs.h"
#include "program/source_file.h"

namespace gabarito {

// What a contest allows a solution, in every problem.
constexpr int kContestSeconds = 1;
constexpr int kContestMegabytes = 256;

// An input that has been read.
class Instance {
 public:
  virtual ~Instance() = default;

  virtual Solution solve(const Options& options) const = 0;
  // By the rules alone. Throws PlanError.
  virtual Explanation play(const Plan& plan) const = 0;

  // The input alone.
  virtual Picture draw(const View& view) const = 0;
  // Where a player starts: legal, and made with no thought.
  virtual Plan first_plan() const = 0;
  // Of the editorial's algorithm; none if the input is too large for it.
  virtual int steps() const = 0;
  virtual Step step(int index, const View& view) const = 0;
};

// Plain text, with a line for each paragraph.
struct Statement {
  Text story;
  std::string_view diagram;  // in fixed-width ASCII, shown after the story
  Text input;
  Text output;
  Text source;
  std::vector<std::string_view> examples;
  std::optional<Text> scope;                 // what the tests do not cover
  Picture (*figure)(const View&) = nullptr;  // takes the diagram's place in a page
};

// What a teacher would say, from the least to the most telling. A line is a paragraph, and
// `backticks` mark code.
struct Lesson {
  std::vector<Phrase> hints;
  Phrase idea;
  Phrase proof;
  Phrase cost;
  Phrase comment;  // opens each accepted solution
  // What the largest tests leave time for, without giving the method away.
  std::optional<Phrase> pace;
};

// A share of the marks, earned by passing every test that it admits.
struct Subtask {
  std::string_view name;
  int points;
  Text limits;  // a sentence
  std::function<bool(const Grid&)> admits;
};

using Solver = std::function<std::int64_t(const Grid&)>;

// A wrong reading of the statement, as a solver.
struct Mistake {
  std::string_view id;  // variants of one mistake share it
  Text advice;
  Solver solve;
  // Code that points to this mistake, among others that give the same outputs. Each word and mark
  // has a space on both sides.
  std::vector<std::string_view> clues;
  // This mistake and another at once, by the other's place in the list.
  std::map<std::size_t, Solver> with;
};

// All that the commands know of a problem. The parts are made on demand, to keep start-up short.
struct Problem {
  std::string_view name;
  std::array<std::string_view, 2> aliases;
  Phrase title;
  std::int64_t (*solve)(Source& source, const Options& options);
  std::unique_ptr<Instance> (*load)(Source& source, const Options& options);
  void (*validate)(StrictReader& reader);  // all but the end of the file
  Statement (*statement)();
  Lesson (*lesson)();
  Inputs (*inputs)();
  std::vector<Subtask> (*subtasks)();  // worth 100 in all; the last admits every test
  std::vector<Mistake> (*mistakes)();
  // accepted.cpp, accepted.py, validator.cpp and any number of wrong_*.cpp
  std::span<const SourceFile> standalone;

  std::int64_t answer(std::string_view input) const;
  std::string_view standalone_file(std::string_view file_name) const;
  // The same, with an accepted solution under its comment.
  std::string commented_file(std::string_view file_name, Language language) const;
};

// The last subtask of every problem.
Subtask whole_problem(std::string_view name, int points);

using Problems = std::span<const Problem* const>;

// Plays out a solver's plan. Throws Error unless it scores what the solver claims.
Explanation verify(const Instance& instance, const Solution& solution);

}  // namespace gabarito
