#include "problems/shower/lib/annealing.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <utility>

#include "problems/shower/limits.h"

namespace gabarito::shower {
namespace {

// The students from place `begin` up to `end`.
struct Piece {
  int begin;
  int end;
  bool reversed = false;
};
// A queue cut up and put together again, front first.
using Change = std::array<Piece, 5>;

// Two pieces, either of them perhaps reversed or empty, trade places around a third.
Change random_change(int size, std::uint64_t bits) {
  const auto below = [&](int limit) {
    const auto number = static_cast<int>((bits & 0x3FFU) * limit >> 10U);
    bits >>= 10U;
    return number;
  };
  const int one = below(size);
  const int other = below(size);
  const int begin = std::min(one, other);
  const int end = std::max(one, other) + 1;
  const int longest = below(2) == 0 ? 2 : size;
  const int left = begin + below(std::min(longest, end - begin) + 1);
  const int right = end - below(std::min(longest, end - left) + 1);
  const int turns = below(8);
  return {{{0, begin},
           {right, end, has(turns, 0)},
           {left, right, has(turns, 1)},
           {begin, left, has(turns, 2)},
           {end, size}}};
}

// A queue that values any change in constant time. Twice the chats at place p are p + p % 2, so
// three running sums give the worth of a piece wherever it goes.
class Lineup {
 public:
  Lineup(const Pairs& pairs, std::vector<int> students)
      : pairs_(pairs), students_(std::move(students)) {
    add_up();
  }

  const std::vector<int>& students() const { return students_; }

  int value_after(const Change& change) const {
    int twice = 0;
    for (int place = 0, last = 0; const auto& [begin, end, reversed] : change) {
      if (begin == end) continue;
      twice += 2 * chats(place) * pairs_(last, students_[reversed ? end - 1 : begin]);
      const int all = sums_[end - 1].all - sums_[begin].all;
      const int odd = sums_[end - 1].odd - sums_[begin].odd;
      const int moment = sums_[end - 1].moment - sums_[begin].moment;
      const int shift = reversed ? place + end : place - begin;
      twice += shift * all + (reversed ? -moment : moment) + (shift % 2 == 0 ? odd : all - odd);
      last = students_[reversed ? begin : end - 1];
      place += end - begin;
    }
    return twice / 2;
  }

  void make(const Change& change) {
    const std::vector<int> old = students_;
    for (auto to = students_.begin(); const auto& [begin, end, reversed] : change) {
      to = reversed ? std::reverse_copy(old.begin() + begin, old.begin() + end, to)
                    : std::copy(old.begin() + begin, old.begin() + end, to);
    }
    add_up();
  }

 private:
  struct Sums {
    int all, odd, moment;  // of each pair's worth: plain, at odd places, and times its place
  };

  void add_up() {
    for (int place = 1; place < pairs_.size(); ++place) {
      const int worth = pairs_(students_[place - 1], students_[place]);
      const auto [all, odd, moment] = sums_[place - 1];
      sums_[place] = {all + worth, odd + place % 2 * worth, moment + place * worth};
    }
  }

  const Pairs& pairs_;
  std::vector<int> students_;
  std::array<Sums, kMaxStudents> sums_{};
};

}  // namespace

Queue anneal(const Pairs& pairs, const Queue& start, std::size_t steps, std::uint64_t seed) {
  std::mt19937_64 random(seed);
  // No one temperature suits every matrix, so the seeds take turns among several.
  double heat = std::pow(0.3, seed % 4) * pairs.ceiling() / pairs.size() / 30;
  const double cooling = std::pow(0.05, 1 / static_cast<double>(steps));
  Lineup lineup(pairs, start.students);
  Queue best = start;
  for (int value = start.value; steps > 0; --steps, heat *= cooling) {
    const Change change = random_change(pairs.size(), random());
    const int loss = value - lineup.value_after(change);
    if (loss > 10 * heat) continue;
    if (loss > 0 && loss > heat * std::exponential_distribution()(random)) continue;
    lineup.make(change);
    value -= loss;
    if (value > best.value) best = {value, lineup.students()};
  }
  return best;
}

}  // namespace gabarito::shower
