#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "judge/program.h"
#include "problem/problem.h"

namespace gabarito {

enum class Verdict { kAC, kWA, kTLE, kMLE, kOLE, kRE, kCE };

std::string_view to_string(Verdict verdict);

// One run of the program on one input.
struct Trial {
  Verdict verdict;
  std::int64_t expected;
  Outcome outcome;

  // Whether the output is this number and white space, nothing else.
  bool printed(std::int64_t number) const;
  bool fails_like(const Trial& other) const;
};

// Runs a program, and keeps track of which known mistakes would have given all of its outputs.
class Examiner {
 public:
  Examiner(const Problem& problem, const Inputs& inputs, Program program,
           const std::filesystem::path& folder);

  // Takes a recipe, so that a large grid is not in memory during the run: the program would
  // inherit it, and seem to use that much more.
  Trial run(const std::function<Grid()>& make);
  Trial run(const Grid& grid) {
    return run([&] { return grid; });
  }

  const Program& program() const { return program_; }
  const std::vector<Mistake>& suspects() const { return suspects_; }

 private:
  std::int64_t write_input(const Grid& grid) const;

  const Problem& problem_;
  const Inputs& inputs_;
  Program program_;
  std::uint64_t static_bytes_;
  std::vector<Mistake> suspects_;
};

}  // namespace gabarito
