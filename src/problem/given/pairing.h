#pragma once

#include <string>
#include <vector>

#include "problem/given/entry.h"
#include "problem/parts/part.h"

namespace gabarito {

struct GivenTest {
  std::string name;  // from the input's path
  Entry input;
  std::optional<Entry> answer;        // or else the solution gives it
  std::optional<Generation> made_by;  // in place of `input`
  bool is_example = false;
  Words validator_arguments;
};

// Each input with its answer, if it has one, by their names (test_names.h). Throws UsageError if a
// file that looks like a test cannot be used.
std::vector<GivenTest> pair_up(const std::vector<Entry>& entries);

// The places of those in a folder such as "a/b/", or of the test "a/b" itself.
std::vector<std::size_t> tests_in(std::string_view folder, const std::vector<GivenTest>& tests);

// Its bytes, as a program on Linux expects them: UTF-8 with no mark, and LF.
std::string text_of(const Entry& entry);

// "PATH: why"
[[noreturn]] void refuse(std::string_view path, const Text& why);

}  // namespace gabarito
