#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "problems/shower/lib/blend.h"
#include "problems/shower/lib/pairs.h"

namespace gabarito::shower {

// What stops a walk from circling among good friends. Each student watches a few others, and
// remembers which of them the walk has used: the student behind, and any that this one remembers.
// Nobody who is remembered may come next. A state is a student with a memory.
//
// These are the ng-routes of Baldacci, Mingozzi and Roberti (2011), grown on demand as by Roberti
// and Mingozzi (2014).
class Memories {
 public:
  // Nobody watches anybody.
  explicit Memories(int students) : Memories(std::vector<Students>(students)) {}
  // For each student, whom they watch.
  explicit Memories(std::vector<Students> watched);

  Students watched(int student) const { return watched_[student]; }

  // A student's states are numbered together, with a bit for each one watched.
  std::size_t states() const { return first_.back(); }
  std::size_t states(int student) const { return first_[student + 1] - first_[student]; }
  std::size_t first_state(int student) const { return first_[student]; }
  std::size_t state(int student, Students behind) const {
    std::size_t state = first_[student];
    for (unsigned bit = 0; const int other : Members(watched_[student])) {
      state += std::size_t(has(behind, other)) << bit++;
    }
    return state;
  }

  // Appends, for each memory of `student`, the state that `next` is then in; states() if barred.
  void add_moves(int student, int next, std::vector<std::uint32_t>& moves) const;

  // Bars the circles that the blend makes most, for as few new states as it can.
  void learn_from(const Blend& blend, std::size_t most_states);

 private:
  std::size_t states_of(Students watchers) const;

  std::vector<Students> watched_;
  std::vector<std::size_t> first_{0};
};

}  // namespace gabarito::shower
