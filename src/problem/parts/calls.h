// How each kind of part is called. All of these throw PartFault.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/parts/part.h"
#include "program/cache.h"

namespace gabarito {

constexpr std::uint64_t kLargestInput = 64 * kMegabyte;
constexpr Limits kPartLimits{15, 20, 2048 * kMegabyte};

// Someone's words, to end a message with: a colon and a few indented lines, or nothing.
std::string quoted_below(std::string_view words);

// All that its outputs depend on, as a key.
std::string key_of(const Part& part, const Cache& cache);
std::string key_of(const Checker& checker, const Cache& cache);

// Once for each runner.
Task<std::size_t> build_part(Runner& runner, const Part& part);

// An outcome for each job, whatever its exit status. Once a run hits a limit, the rest are taken
// to have hit it too. A run that the runner doubts is a fault, however it ended.
Task<std::vector<Outcome>> run_part(Runner& runner, const Part& part, std::vector<Job> jobs,
                                    Limits limits = kPartLimits);

// Such as "exited with status 1".
Text how_it_ended(const Outcome& outcome, const Limits& limits = kPartLimits);
// "The problem's NAME failed on SUBJECT: how", and its own words.
Text fault_of(const Part& part, const Text& subject, const Outcome& outcome,
              const Limits& limits = kPartLimits);

// An exception gives the status 1 too, which must not pass for a ruling. An assertion is one.
bool has_thrown(const Part& part, const Outcome& outcome);

Task<std::vector<std::string>> generate(Runner& runner, std::vector<Generation> generations);

// What the validators hold against an input.
struct Objection {
  const Part* validator;
  Outcome outcome;

  // If not, it broke, and said nothing of the input.
  bool is_ruling() const;
  std::string words() const;
  // Against one of the problem's own tests.
  Text as_fault(const std::string& test) const;
};

// For each job: none if its input is legal.
Task<std::vector<std::optional<Objection>>> validate(Runner& runner,
                                                     const std::vector<Validator>& validators,
                                                     std::vector<Job> jobs);

struct Answered {
  std::string_view input;
  std::string_view output;
  std::string_view answer;
};

struct Ruling {
  double share = 0;           // of the test's points; 1 for a right output
  std::string words;          // the checker's
  std::optional<Text> fault;  // if the checker broke instead
};

// It does not ask again what the cache knows.
Task<std::vector<Ruling>> ask_checker(Runner& runner, const Checker& checker, Cache& cache,
                                      std::vector<Answered> outputs);

}  // namespace gabarito
