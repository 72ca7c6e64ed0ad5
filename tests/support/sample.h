#pragma once

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <random>
#include <string_view>
#include <vector>

namespace gabarito::test {

inline bool wants_all() {
  const char* const value = std::getenv("GABARITO_ALL");
  return value != nullptr && std::string_view(value) == "1";
}

// The same `count` of a slow set on every run, or all of it with GABARITO_ALL=1.
template <typename Item>
std::vector<Item> sample_of(const std::vector<Item>& all, int count) {
  if (wants_all()) return all;
  std::vector<Item> sample;
  std::sample(all.begin(), all.end(), std::back_inserter(sample), count, std::mt19937(1));
  return sample;
}

}  // namespace gabarito::test
