#pragma once

#include <cstddef>
#include <cstdint>

#include "problems/shower/lib/sweep.h"

namespace gabarito::shower {

enum class Ties { kAny, kByTheRule };

// Closes in on the optimum from both sides: better queues from below (annealing.h, sweep.h) and
// better bounds from above (walks.h, tightening.h), until the two meet.
class Search {
 public:
  Search(const Pairs& pairs, Ties ties, const Options& options);

  // Stops short when the options' time or memory is used up. If it throws std::bad_alloc, what has
  // been found is still true.
  void run();

  const Queue& best() const { return best_; }
  int bound() const { return bound_; }
  bool proven() const { return bound_ == best_.value; }
  bool finished() const { return proven() && ties_ == Ties::kAny; }
  bool out_of_time() const { return deadline_.passed(); }

 private:
  std::size_t narrow_the_gap(Walks& walks);
  std::size_t improve(const Walks& walks, std::size_t width, std::size_t effort, const Stop& stop);
  void lower_bound_to(std::int64_t scaled);
  std::size_t widest() const;

  const Pairs& pairs_;
  Ties ties_;  // kAny, once they are broken
  const Options& options_;
  Deadline deadline_;
  Queue best_;
  int bound_;
  std::uint64_t annealings_ = 0;
};

}  // namespace gabarito::shower
