#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace gabarito {

// SplitMix64 with its own ranges, because the standard distributions differ by platform. For the
// same reason, draw once a statement: the order in which arguments are evaluated differs too.
class Random {
 public:
  explicit Random(std::uint64_t seed) : seed_(seed), state_(seed) {}

  std::uint64_t seed() const { return seed_; }

  // Both ends included.
  int between(int low, int high) {
    const auto count = static_cast<std::uint64_t>(high - low) + 1;
    return low + static_cast<int>((next() >> 32U) * count >> 32U);
  }

  bool one_in(int chances) { return between(1, chances) == 1; }

  void shuffle(std::vector<int>& items) {
    for (auto i = static_cast<int>(items.size()) - 1; i > 0; --i) {
      std::swap(items[i], items[between(0, i)]);
    }
  }

 private:
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EB;
    return bits ^ bits >> 31U;
  }

  std::uint64_t seed_;
  std::uint64_t state_;
};

}  // namespace gabarito
