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

// A subtask, as the judge sees it: points for passing all of these tests.
struct Group {
  std::string name;
  Text about;
  double points;
  std::vector<std::size_t> tests;  // places in the suite
};

// For each test, before the language's own allowance.
struct Allowance {
  double seconds;
  std::uint64_t memory;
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
  // Worth 100 points in all.
  virtual const std::vector<Group>& groups() const = 0;
  // A small random input; none where there are only given tests.
  virtual std::optional<NamedCase> fresh(std::uint64_t number) const = 0;
  virtual bool accepts(std::string_view output, std::string_view answer) const = 0;
  // For shrinking, misreadings and plans. Null for given tests.
  virtual const Problem* problem() const = 0;
};

}  // namespace gabarito
