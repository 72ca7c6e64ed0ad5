#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "gabarito/shower.h"

// Inside the solver, students and places count from 0.
namespace gabarito::shower {

using Students = std::uint64_t;  // a set

constexpr Students only(int student) { return Students{1} << static_cast<unsigned>(student); }
constexpr bool has(Students set, int student) { return (set & only(student)) != 0; }
// Most sets counted in a hurry have one member or none, and plain x86-64 is slow to count more.
constexpr int count(Students set) {
  return (set & (set - 1)) == 0 ? static_cast<int>(set != 0) : std::popcount(set);
}

// For looping over a set, lowest student first.
class Members {
 public:
  explicit Members(Students set) : rest_(set) {}

  Members begin() const { return *this; }
  static Members end() { return Members(0); }
  int operator*() const { return std::countr_zero(rest_); }
  void operator++() { rest_ &= rest_ - 1; }
  bool operator==(const Members&) const = default;

 private:
  Students rest_;
};

// How often the student at `place` chats with the one in front.
constexpr int chats(int place) { return (place + 1) / 2; }

struct Queue {
  int value = 0;              // in the units of Pairs
  std::vector<int> students;  // front first
};

// The worth of one chat to each pair, less the least of any pair and divided by the greatest
// common divisor. Every queue has the same number of chats, so their ranking is unchanged, and a
// bound can be rounded down to a larger step.
class Pairs {
 public:
  explicit Pairs(const Joy& joy);

  int size() const { return size_; }
  Students everyone() const { return ~Students{0} >> static_cast<unsigned>(64 - size_); }
  int operator()(int a, int b) const { return worth_[a * size_ + b]; }

  // Whether every pair within the set is worth 0.
  bool strangers(Students set) const;

  // No queue is worth more: it is as if every chat were the best one.
  int ceiling() const;
  std::int64_t to_joy(int value) const;

 private:
  int size_;
  std::vector<int> worth_;
  std::vector<Students> friends_;
  int least_ = 0;
  int step_ = 0;
};

// The students by number.
Queue in_order(const Pairs& pairs);

}  // namespace gabarito::shower
