#pragma once

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <random>
#include <string_view>
#include <vector>

namespace gabarito::test {

// The same `count` of a slow set on every run, or all of it with GABARITO_ALL=1.
template <typename Item>
std::vector<Item> sample_of(const std::vector<Item>& all, int count) {
  const char* const wants_all = std::getenv("GABARITO_ALL");
  if (wants_all != nullptr && std::string_view(wants_all) == "1") return all;
  std::vector<Item> sample;
  std::sample(all.begin(), all.end(), std::back_inserter(sample), count, std::mt19937(1));
  return sample;
}

}  // namespace gabarito::test
