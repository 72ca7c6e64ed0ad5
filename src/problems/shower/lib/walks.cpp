#include "problems/shower/lib/walks.h"

#include <algorithm>
#include <functional>

namespace gabarito::shower {
namespace {

constexpr std::int64_t kNever = INT64_MIN / 2;

std::vector<int> best_friends(const Pairs& pairs, int student, int count) {
  std::vector<int> others;
  for (int other = 0; other < pairs.size(); ++other) {
    if (other != student) others.push_back(other);
  }
  std::ranges::stable_sort(others, std::greater{},
                           [&](int other) { return pairs(student, other); });
  others.resize(count);
  return others;
}

}  // namespace

Walks::Walks(const Pairs& pairs, int friends)
    : pairs_(pairs),
      memories_(only(friends)),
      stride_(pairs.size() * memories_ + 1),
      best_(pairs.size() * stride_, kNever) {
  std::fill_n(best_.begin(), stride_ - 1, 0);
  for (int student = 0; student < pairs.size(); ++student) {
    friends_.push_back(best_friends(pairs, student, friends));
  }
  moves_.resize(pairs.size() * (stride_ - 1));
  for (int student = 0; student < pairs.size(); ++student) {
    for (std::size_t memory = 0; memory < memories_; ++memory) {
      Students barred = only(student);
      for (int i = 0; i < friends; ++i) barred |= has(memory, i) ? only(friends_[student][i]) : 0;
      for (int next = 0; next < pairs.size(); ++next) {
        moves_[(student * pairs.size() + next) * memories_ + memory] =
            has(barred, next) ? stride_ - 1 : state(next, barred);
      }
    }
  }
}

std::size_t Walks::bytes(int students, int friends) {
  return only(friends) * students * students * (sizeof(std::uint32_t) + sizeof(std::int64_t));
}

void Walks::set_prices(const Prices& prices) {
  prices_ = prices;
  for (int place = 1; place < pairs_.size(); ++place) {
    for (int student = 0; student < pairs_.size(); ++student) fill(place, student);
  }
}

// Remembering more never helps. So the fullest memory gives a floor for all the others, and only
// the few moves that beat it with an empty memory need to be tried for each.
void Walks::fill(int place, int student) {
  const std::int64_t* const ahead = &best_[(place - 1) * stride_];
  std::int64_t* const best = &best_[place * stride_ + student * memories_];

  std::int64_t floor = kNever;
  for (int next = 0; next < pairs_.size(); ++next) {
    floor =
        std::max(floor, gain(place, student, next) + ahead[moves(student, next)[memories_ - 1]]);
  }
  std::fill_n(best, memories_, floor);
  for (int next = 0; next < pairs_.size(); ++next) {
    const std::int64_t step = gain(place, student, next);
    const std::uint32_t* const to = moves(student, next);
    if (step + ahead[to[0]] <= floor) continue;
    for (std::size_t memory = 0, count = memories_; memory < count; ++memory) {
      best[memory] = std::max(best[memory], step + ahead[to[memory]]);
    }
  }
}

std::int64_t Walks::bound() const {
  const int start = best_start();
  std::int64_t bound = ahead(pairs_.size() - 1, start, 0) - prices_[start];
  for (const std::int64_t price : prices_) bound += price;
  return bound;
}

std::vector<int> Walks::uses() const {
  std::vector<int> uses(pairs_.size());
  std::size_t at = state(best_start(), 0);
  for (int place = pairs_.size() - 1;; --place) {
    const auto student = static_cast<int>(at / memories_);
    ++uses[student];
    if (place == 0) return uses;
    const std::int64_t goal = best_[place * stride_ + at];
    const std::size_t memory = at % memories_;
    for (int next = 0;; ++next) {
      at = moves(student, next)[memory];
      if (gain(place, student, next) + best_[(place - 1) * stride_ + at] == goal) break;
    }
  }
}

std::size_t Walks::state(int student, Students remembered) const {
  std::size_t memory = 0;
  for (int i = 0; const int other : friends_[student]) {
    memory |= static_cast<Students>(has(remembered, other)) << i++;
  }
  return student * memories_ + memory;
}

int Walks::best_start() const {
  const auto worth = [&](int student) {
    return ahead(pairs_.size() - 1, student, 0) - prices_[student];
  };
  int best = 0;
  for (int student = 1; student < pairs_.size(); ++student) {
    if (worth(student) > worth(best)) best = student;
  }
  return best;
}

}  // namespace gabarito::shower
