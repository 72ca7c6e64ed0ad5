#pragma once

#include <vector>

#include "problems/shower/lib/pairs.h"

namespace gabarito::shower {

// Who may still stand just in front of whom, at each place.
//
// Twins are students whom everyone else likes equally. They can trade places at no cost, so only
// the queues that have them in order, highest at the back, are searched.
class Arcs {
 public:
  explicit Arcs(const Pairs& pairs);

  Students in_front(int place, int student) const { return in_front_[place * size_ + student]; }
  Students& in_front(int place, int student) { return in_front_[place * size_ + student]; }

  // Those that leave this place to this student, and no place further to the front.
  Arcs with(int place, int student) const;

  // By student: who may be beside them, at this place or further to the front.
  std::vector<Students> neighbours(int place) const;

  Students higher_twins(int student) const { return higher_twins_[student]; }

 private:
  int size_;
  std::vector<Students> in_front_;
  std::vector<Students> higher_twins_;
};

}  // namespace gabarito::shower
