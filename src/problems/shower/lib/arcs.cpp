#include "problems/shower/lib/arcs.h"

#include <algorithm>

namespace gabarito::shower {
namespace {

Students twins_of(const Pairs& pairs, int student) {
  Students twins = pairs.everyone() - only(student);
  for (const int twin : Members(twins)) {
    for (const int other : Members(pairs.everyone() - only(student) - only(twin))) {
      if (pairs(student, other) != pairs(twin, other)) twins &= ~only(twin);
    }
  }
  return twins;
}

}  // namespace

Arcs::Arcs(const Pairs& pairs) : size_(pairs.size()), in_front_(size_ * size_) {
  for (int student = 0; student < size_; ++student) {
    const Students twins = twins_of(pairs, student);
    const Students lower = twins & (only(student) - 1);
    higher_twins_.push_back(twins - lower);
    // Only the next twin down can be a neighbour, and every twin needs room on the proper side.
    for (int place = std::max(count(lower), 1); place < size_ - count(twins - lower); ++place) {
      in_front(place, student) = pairs.everyone() - only(student) - twins + std::bit_floor(lower);
    }
  }
}

Arcs Arcs::with(int place, int student) const {
  Arcs rest = *this;
  for (int at = 1; at <= place; ++at) {
    for (int other = 0; other < size_; ++other) {
      const bool may_stand = (at == place) == (other == student);
      rest.in_front(at, other) &= may_stand ? ~only(student) : 0;
    }
  }
  return rest;
}

std::vector<Students> Arcs::neighbours(int place) const {
  std::vector<Students> neighbours(size_);
  for (int student = 0; student < size_; ++student) {
    Students ahead = 0;
    for (int at = 1; at <= place; ++at) ahead |= in_front(at, student);
    neighbours[student] |= ahead;
    for (const int other : Members(ahead)) neighbours[other] |= only(student);
  }
  return neighbours;
}

}  // namespace gabarito::shower
