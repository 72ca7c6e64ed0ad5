#pragma once

#include <string>
#include <vector>

#include "given/entry.h"

namespace gabarito {

struct GivenTest {
  std::string name;  // the input's path, less .in
  Entry input;
  Entry answer;
};

// Each NAME.in with its NAME.ans, NAME.sol or NAME.out; and each inK with its outK, as in OBI's
// older zips. Throws UsageError if there is none, or if one lacks its other half.
std::vector<GivenTest> pair_up(const std::vector<Entry>& entries);

// Its bytes, as a program on Linux expects them: UTF-8 with no mark, and LF.
std::string text_of(const Entry& entry);

// "PATH: why"
[[noreturn]] void refuse(std::string_view path, const Text& why);

}  // namespace gabarito
