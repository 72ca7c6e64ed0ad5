// Tests a problem itself.
#pragma once

#include <string>
#include <vector>

#include "class/check/slips.h"

namespace gabarito {

struct Checkup {
  std::string problem;
  std::size_t tests = 0;
  std::size_t programs = 0;  // that were judged
  std::vector<Text> faults;
  std::vector<Text> notes;       // what could not be checked, and what is odd but no fault
  std::optional<Part> solution;  // if it passes, and slips were made in it
  SlipCount slips;
};

struct CheckOptions {
  double slip_seconds = 30;
  // A contest's package may hold programs for other compilers than this machine's.
  bool is_from_a_contest = false;
  Progress progress = ignore_progress;
};

// Its inputs are legal, its generator repeats itself, each of its programs gets the verdict that it
// declares, and then how many slips its tests catch.
Task<Checkup> check(const AnswerKey& key, Runner& runner, CheckOptions options);

// `path` is the problem as the user named it.
std::string checkup_text(const Checkup& checkup, const std::string& path, const Style& style);
std::string checkup_json(const Checkup& checkup, Language language);

}  // namespace gabarito
