#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/phrases.h"
#include "problem/authoring/problem.h"
#include "program/progress.h"

namespace gabarito {

constexpr Flag kLang{"--lang", "en|pt", say::kLangFlag};
constexpr Flag kForce{"--force", "", say::kForceFlag};

// The flags behind Invocation::options, after a command's own.
std::vector<Flag> with_solver_flags(std::vector<Flag> flags);

// What a command has to work with.
class Invocation {
 public:
  Invocation(Problems problems, const Arguments& arguments, Console& console)
      : problems(problems), arguments(arguments), console(console) {}

  // Named by the first operand.
  const Problem& problem() const;
  const Problem* find_problem() const;  // null if there is none of that name
  bool names_a_path() const;            // in place of a built-in problem

  // Named by the second operand, or else standard input.
  std::unique_ptr<Source> open_input() const;
  std::string input_name() const;
  // "FILE:LINE:COLUMN: message"
  void tell(const InputError& error) const;

  Options options() const;
  // For a problem that is not built in.
  void forbid_solver_flags() const;
  Progress progress() const;

  const Problems problems;
  const Arguments& arguments;
  Console& console;

 private:
  bool reads_standard_input() const;
};

// A line for each, with its title and its other names.
std::string list_problems(Problems problems, Language language);

}  // namespace gabarito
