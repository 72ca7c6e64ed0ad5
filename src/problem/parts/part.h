// The programs that a problem brings. Each is someone else's code: it runs confined, under limits,
// and whatever goes wrong with it is the problem's fault.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "gabarito/error.h"
#include "program/runner.h"

namespace gabarito {

class PartFault : public ResourceError {
 public:
  using ResourceError::ResourceError;
};

struct Part {
  std::string path;                // as its author knows it
  Program program;                 // with no language, if it is in none of ours
  std::optional<Text> unreadable;  // or for this reason

  bool can_run() const { return program.language != nullptr; }
};

// Its language is that of its extension. Failing that, it may be a script or a binary.
Part part_of(const std::string& path, const std::string& bytes);

// How a contest system calls a checker, and hears its ruling.
struct Protocol {
  std::string_view name;
  std::string_view arguments;  // among the files input, output and answer; "./" is for feedback
  std::string_view right;      // exit statuses
  std::string_view wrong;
  bool prints_score = false;  // from 0 to 1, which is then the ruling
};

constexpr Protocol kTestlib{"testlib", "input output answer", "0", "1 2"};
constexpr Protocol kCmsChecker{"cms", "input answer output", "0", "", true};
constexpr Protocol kIcpcChecker{"icpc", "input answer ./", "42", "43"};
constexpr Protocol kBocaCompare{"boca", "output answer input", "4", "5 6"};
constexpr Protocol kMojCompare{"moj", "output answer input", "4 5", "6"};

struct Checker {
  Part part;
  Protocol protocol = kTestlib;
  Words flags;  // after the files
};

struct Validator {
  Part part;
  int status_if_legal = 0;
  bool takes_file = false;  // as its first argument, besides standard input
};

// A call of a generator.
struct Generation {
  std::shared_ptr<const Part> generator;
  Words arguments;
  std::string file;  // where it leaves the input, if it does not print it
};

// A program, and the verdicts that the problem says it may get.
struct Declared {
  Part part;
  std::string_view verdicts;  // with a space between them
};

constexpr std::string_view kAnyFailure = "WA TLE MLE OLE RE";

// The files that a program must use in place of its standard streams, where they are named.
struct FileNames {
  std::string input;
  std::string output;

  bool any() const { return !input.empty() || !output.empty(); }
  Job job_for(std::string text) const;
  // Puts what the program wrote in the place of what it printed.
  void take_output(Outcome& outcome) const;
};

struct Parts {
  std::optional<Part> solution;
  std::shared_ptr<const Part> generator;  // takes a seed and a size
  std::vector<Validator> validators;      // an input is legal if they all say so
  std::optional<Checker> checker;
  std::vector<Declared> declared;  // besides the solution
  Words foreign;                   // programs that are left out, for their language

  void note_if_foreign(const std::string& path);
};

// A generator's sizes run from 1 to this.
constexpr int kLargestSize = 100;

}  // namespace gabarito
