// Sets are grown from each student, along the pairs that the blend uses most. Where more of the
// blend is inside a set than leaves it in time, a fee would tell.
#include "problems/shower/lib/tolls.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace gabarito::shower {
namespace {

using ByPlace = std::array<double, kMaxStudents>;

// How much of a blend has each student, and each pair, at each place.
struct Traffic {
  explicit Traffic(const Blend& blend)
      : size(static_cast<int>(blend.front().walk.size())),
        students(size),
        pairs(size * size),
        bonds(size * size) {
    for (const auto& [walk, _, share] : blend) {
      for (int place = 0; place < size; ++place) {
        students[walk[place]][place] += share;
        if (place == 0) continue;
        for (const int pair :
             {walk[place] * size + walk[place - 1], walk[place - 1] * size + walk[place]}) {
          pairs[pair][place] += share;
          bonds[pair] += share * chats(place);
        }
      }
    }
  }

  int size;
  std::vector<ByPlace> students;
  std::vector<ByPlace> pairs;
  std::vector<double> bonds;  // over all places
};

struct Overstay {
  Students set = 0;
  ByPlace excess{};
  double harm = 0;
};

class GrowingSet {
 public:
  explicit GrowingSet(const Traffic& traffic) : traffic_(traffic) {}

  // Returns who outside is now bound to it most.
  int add(int student) {
    const int size = traffic_.size;
    for (int place = 0; place < size; ++place) {
      inside_[place] += traffic_.students[student][place];
      leaving_[place] += traffic_.students[student][place];
    }
    for (const int member : Members(set_)) {
      if (traffic_.bonds[student * size + member] == 0) continue;
      const ByPlace& stays = traffic_.pairs[student * size + member];
      std::ranges::transform(leaving_, stays, leaving_.begin(), std::minus{});
    }
    set_ |= only(student);
    for (int other = 0; other < size; ++other) {
      pull_[other] = has(set_, other) ? -1 : pull_[other] + traffic_.bonds[student * size + other];
    }
    return static_cast<int>(std::ranges::max_element(pull_) - pull_.begin());
  }

  Overstay overstay() const {
    Overstay found{set_};
    const int longest = count(set_);
    double in_time = 0;
    for (int place = 0; place < traffic_.size; ++place) {
      in_time += leaving_[place] - (place < longest ? 0 : leaving_[place - longest]);
      const double excess = found.excess[place] = std::max(inside_[place] - in_time, 0.);
      found.harm += excess * excess * chats(place);
    }
    found.harm /= std::sqrt(longest);
    return found;
  }

 private:
  const Traffic& traffic_;
  Students set_ = 0;
  ByPlace inside_{};
  ByPlace leaving_{};
  std::array<double, kMaxStudents> pull_{};
};

// Those that do more harm than the sets just before and after them, the worst first.
std::vector<Overstay> overstays(const Traffic& traffic) {
  constexpr double kLeastHarm = 1e-4;
  std::vector<Overstay> peaks;
  for (int seed = 0; seed < traffic.size; ++seed) {
    GrowingSet set(traffic);
    Overstay last;
    bool rising = false;
    for (int members = 1, next = seed; members < traffic.size; ++members) {
      next = set.add(next);
      const Overstay now = set.overstay();
      if (rising && now.harm <= last.harm && last.harm > kLeastHarm) peaks.push_back(last);
      rising = now.harm > last.harm;
      last = now;
    }
  }
  std::ranges::stable_sort(peaks, std::greater{}, &Overstay::harm);
  return peaks;
}

}  // namespace

Toll::Toll(Students set, const Fees& fees) : set_(set), size_(count(set)) {
  std::partial_sum(fees.begin(), fees.end(), before_.begin() + 1);
}

int Toll::cost_of(const Walk& walk) const {
  int cost = 0;
  for (int place = 0; place < std::ssize(walk); ++place) {
    if (!has(set_, walk[place])) continue;
    cost += fees(place) - (place > 0 && has(set_, walk[place - 1]) ? 0 : refund(place));
  }
  return cost;
}

Tolls tolls_against(const Blend& blend, std::size_t most) {
  Tolls tolls;
  if (blend.empty()) return tolls;
  for (const auto& [set, excess, _] : overstays(Traffic(blend))) {
    if (tolls.size() == most) break;
    if (std::ranges::count(tolls, set, &Toll::set) > 0) continue;
    Toll::Fees fees{};
    std::ranges::transform(excess, fees.begin(), [worst = std::ranges::max(excess)](double here) {
      return static_cast<int>(std::lround(here / worst * kHighestFee));
    });
    tolls.emplace_back(set, fees);
  }
  return tolls;
}

}  // namespace gabarito::shower
