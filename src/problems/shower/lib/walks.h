#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "problems/shower/lib/arcs.h"
#include "problems/shower/lib/memories.h"
#include "problems/shower/lib/tolls.h"

namespace gabarito::shower {

// Prices and bounds are whole numbers of this fraction of a unit of worth, so they are exact.
constexpr std::int64_t kScale = 65536;
// No sum of these overflows. A toll's price is never negative.
constexpr std::int64_t kMaxPrice = std::int64_t{1} << 50U;
constexpr std::int64_t kMaxTollPrice = std::int64_t{1} << 36U;
using Prices = std::vector<std::int64_t>;  // of each student, then of each toll

// An upper bound on the joy of any queue, from an easier problem.
//
// A walk fills the places from the back like a queue, but may use a student again. It pays a
// price for each use and is given every student's price once. A true queue pays what it is given,
// so whatever the prices, the best walk is worth at least as much as the best queue.
//
//   best(place, s) = max over t of best(place - 1, t) + chats(place) * worth(s, t) - price(s)
//
// Here s and t are states (memories.h), and t must be among the arcs that are left (arcs.h). A step
// also pays its tolls, and gets their refunds (tolls.h).
class Walks {
 public:
  // With every arc, and no memory, toll or price.
  explicit Walks(const Pairs& pairs);
  Walks(const Pairs& pairs, Arcs arcs, Memories memories, Tolls tolls, const Prices& prices);

  static std::size_t most_states(int students, std::size_t bytes);

  // Finds the best walk from every state, in O(n^2 * states) at worst and far less as a rule.
  void set_prices(const Prices& prices);

  const Arcs& arcs() const { return arcs_; }
  const Memories& memories() const { return memories_; }
  const Tolls& tolls() const { return tolls_; }
  const Prices& prices() const { return prices_; }
  std::int64_t toll_price(int toll) const { return prices_[pairs_->size() + toll]; }
  // The steps taken so far. It stands in for a clock, so that every run goes the same way.
  std::size_t effort() const { return effort_; }

  // The best walk of all, scaled. It is negative if the arcs leave none.
  std::int64_t bound() const;
  // How far that is above `value`. Under kScale, it proves that no queue is worth more.
  std::int64_t gap(int value) const { return bound() - value * kScale; }
  Walk best_walk() const;

  // The most that `student` and those in front can add, scaled, after paying their prices.
  std::int64_t best(int place, int student, Students behind) const {
    return row(place)[memories_.state(student, behind)];
  }
  // What that includes of refunds for members of a set who are behind already, and so cannot stay.
  std::int64_t unearned(int place, int student, Students behind) const;

  struct Needs {
    Arcs arcs;          // of the walks that are worth at least the goal
    Memories memories;  // that keep some walk from coming within the margin of the best
  };
  Needs needs(int goal, std::int64_t margin) const;

 private:
  using Row = std::array<std::int64_t, kMaxStudents>;

  // A state for each student and memory, and a last one, never any good, for barred moves.
  std::size_t barred() const { return memories_.states(); }
  const std::int64_t* row(int place) const { return &best_[place * (barred() + 1)]; }
  // For each memory of `student`, the state that `next` is then in.
  const std::uint32_t* moves(int student, int next) const {
    return &moves_[memories_.first_state(student) * pairs_->size() +
                   next * memories_.states(student)];
  }

  // The refunds less the price and the fees, if the walk leaves all of the student's sets here.
  std::int64_t on_leaving(int place, int student) const;
  // What `student` adds at `place`, by who is next.
  Row gains(int place, int student) const;
  void fill(int place, int student, const Row& unburdened);
  Students missed_if_forgotten(int place, int student, std::size_t memory, std::int64_t need) const;
  int best_start() const;
  std::int64_t all_prices() const;

  const Pairs* pairs_;
  Arcs arcs_;
  Memories memories_;
  Tolls tolls_;
  Prices prices_;
  std::vector<Row> insides_;             // by toll and student: all bits set for a member
  std::vector<std::uint64_t> tolls_on_;  // by student: those that have a price, as a set
  std::vector<std::uint32_t> moves_;
  std::vector<std::int64_t> best_;  // by place and state
  std::vector<int> favourite_;      // by place and student: who set the floor last time
  std::size_t effort_ = 0;
};

}  // namespace gabarito::shower
