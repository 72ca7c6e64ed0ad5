#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "problems/shower/lib/pairs.h"

namespace gabarito::shower {

// Students by place, front first. Unlike a queue, it may use some twice and others never.
using Walk = std::vector<int>;

// What stops a walk from circling among good friends. Each student watches a few sets, and counts
// how often the walk has used each: the count comes from the student behind, or starts afresh if
// that one does not watch the set. Nobody may come next from a set that is used up.
// A state is a student with a memory of such counts.
//
// With sets of one, these are the ng-routes of Baldacci, Mingozzi and Roberti (2011), grown on
// demand as by Roberti and Mingozzi (2014).
class Memories {
 public:
  // Nobody watches anybody.
  explicit Memories(int students);

  // A student's states are numbered together, from the empty memory to the fullest.
  std::size_t states() const { return first_.back(); }
  std::size_t states(int student) const { return first_[student + 1] - first_[student]; }
  std::size_t first_state(int student) const { return first_[student]; }
  std::size_t state(int student, Students behind) const {
    std::size_t state = first_[student];
    for (const auto& [set, stride] : watches_[student]) state += count(behind & set) * stride;
    return state;
  }

  // Appends, for each memory of `student`, the state that `next` is then in; states() if barred.
  void add_moves(int student, int next, std::vector<std::uint32_t>& moves) const;

  // Does nothing if it would make more than `most_states`.
  void watch(Students set, Students watchers, std::size_t most_states);
  // Bars the circles that these walks make most, for as few new states as it can.
  void learn_from(std::span<const Walk> walks, std::size_t most_states);

 private:
  struct Watch {
    Students set;
    std::size_t stride;  // what one more in the count adds to the state's number
  };

  std::size_t stride(int student, Students set) const;  // 0 if it is not watched
  std::size_t added_states(Students set, Students watchers) const;

  std::vector<std::vector<Watch>> watches_;
  std::vector<std::size_t> first_;
};

}  // namespace gabarito::shower
