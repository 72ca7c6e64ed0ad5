#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "problems/shower/lib/blend.h"
#include "problems/shower/lib/pairs.h"
#include "problems/shower/limits.h"

namespace gabarito::shower {

constexpr std::size_t kMostTolls = 64;
constexpr int kHighestFee = 16;

// What stops a walk from staying in a set for more places than the set has students. It pays a fee
// at each place in the set. On leaving, or at the front, it gets back the fees of the longest stay
// that could have ended there. So a true queue never loses by a toll, whatever its price.
class Toll {
 public:
  using Fees = std::array<int, kMaxStudents>;  // by place

  Toll(Students set, const Fees& fees);

  Students set() const { return set_; }
  // For `places` places from this one towards the back.
  int fees(int place, int places = 1) const {
    return before_[std::min(place + places, kMaxStudents)] - before_[place];
  }
  int refund(int place) const { return fees(place, size_); }
  // Its fees less its refunds.
  int cost_of(const Walk& walk) const;

 private:
  Students set_;
  int size_;
  std::array<int, kMaxStudents + 1> before_{};
};
using Tolls = std::vector<Toll>;

// At most so many tolls that would cost the blend dearly, each on a set of its own.
Tolls tolls_against(const Blend& blend, std::size_t most);

}  // namespace gabarito::shower
