#pragma once

#include <cstdio>
#include <cstdlib>
#include <vector>

// The package format's exit codes for an input validator.
constexpr int kValid = 42;
constexpr int kInvalid = 43;

inline void require(bool condition, const char* expected) {
  if (condition) return;
  std::fprintf(stderr, "expected %s\n", expected);
  std::exit(kInvalid);
}

// One line of `count` numbers from `low` to `high`: single spaces, no leading zeros, then LF.
inline std::vector<int> read_line(int count, int low, int high) {
  std::vector<int> numbers;
  for (int i = 0; i < count; ++i) {
    long long value = 0;
    int digits = 0;
    int byte = std::getchar();
    for (; byte >= '0' && byte <= '9' && value <= high; byte = std::getchar(), ++digits) {
      require(digits == 0 || value > 0, "no leading zero");
      value = value * 10 + (byte - '0');
    }
    require(digits > 0 && low <= value && value <= high, "a number within the limits");
    require(byte == (i + 1 < count ? ' ' : '\n'), "one space between numbers and LF after them");
    numbers.push_back(static_cast<int>(value));
  }
  return numbers;
}

inline int finish() {
  require(std::getchar() == EOF, "the end of the file");
  return kValid;
}
