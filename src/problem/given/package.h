#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/answer_key.h"
#include "problem/given/pairing.h"
#include "program/cache.h"
#include "program/progress.h"

namespace gabarito {

struct GivenStatement {
  Text markdown;                  // empty if it has none that can be read
  std::vector<Entry> images;      // by their paths from the statement's folder
  std::optional<Entry> document;  // such as a PDF
};

// A problem as its files tell it, before any of its programs has run. Every format is read into
// one of these (problem/formats).
struct Package {
  std::string name;
  Text title;
  GivenStatement statement;
  std::optional<double> seconds;
  std::optional<std::uint64_t> memory;
  std::map<const ProgrammingLanguage*, double> seconds_by_language;
  FileNames files;
  Leeway leeway;
  std::vector<GivenTest> tests;
  std::vector<Group> groups;  // by places in `tests`; at least one
  Parts parts;
  // A contest system has judged by it, so its tests are taken as legal.
  bool is_from_a_contest = false;
  bool knows_right_outputs = false;

  // Those that the statement shows.
  std::vector<GivenTest> examples() const;
  // Throws UsageError unless it has tests with their answers, or the parts that make them.
  void require_tests() const;
};

// Makes the tests, with the package's own programs where it needs them. The suite goes by the size
// of the input, so the first test to fail is the smallest that does. Every test is read once, so
// that a damaged one is found now. The key refers to `cache`. Throws UsageError or PartFault.
Task<AnswerKey> answer_key_of(Package package, Runner& runner, Cache& cache,
                              Progress progress = ignore_progress);

}  // namespace gabarito
