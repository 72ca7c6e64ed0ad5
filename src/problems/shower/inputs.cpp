#include <algorithm>
#include <numeric>

#include "problem/authoring/phrases.h"
#include "problem/authoring/reductions.h"
#include "problems/shower/emit_joy.h"
#include "problems/shower/lib/read.h"
#include "problems/shower/phrases.h"
#include "problems/shower/problem.h"

namespace gabarito::shower {
namespace {

void sparse(Size size, Random& random, const Emit& emit) {
  emit_joy(size, emit, [&](int, int) { return random.one_in(5) ? random.between(1, 20) : 0; });
}

void one_sided(Size size, Random& random, const Emit& emit) {
  const bool upwards = random.one_in(2);
  emit_joy(size, emit,
           [&](int i, int j) { return (i < j) == upwards ? random.between(0, 100) : 0; });
}

void cliques(Size size, Random& random, const Emit& emit) {
  Row group(size.rows);
  for (int& of_student : group) of_student = random.between(1, std::max(size.rows / 4, 1));
  emit_joy(size, emit, [&](int i, int j) {
    return group[i] == group[j] ? random.between(80'000, kMaxJoy) : random.between(0, 20'000);
  });
}

// A program that skips a single order fails only where that order is the one best queue. So the
// seed is read as the number of a permutation, and neighbours in it like each other more and more
// towards the back.
void one_queue(Size size, Random& random, const Emit& emit) {
  Row free_places(size.rows);
  std::iota(free_places.begin(), free_places.end(), 0);
  Row place;
  for (std::uint64_t number = random.seed(); !free_places.empty();) {
    const auto chosen = free_places.begin() + std::ptrdiff_t(number % free_places.size());
    number /= free_places.size();
    place.push_back(*chosen);
    free_places.erase(chosen);
  }
  emit_joy(size, emit, [&](int i, int j) {
    const int noise = random.between(0, 9);
    return std::abs(place[i] - place[j]) == 1 ? 100 * (place[i] + place[j]) + noise : noise;
  });
}

}  // namespace

Inputs inputs() {
  constexpr Size kContest{kContestStudents, kContestStudents};
  return {
      .size =
          [](std::int64_t n, std::optional<std::int64_t> m) {
            if (m && m != n) throw Error(say::kOneSize());
            kStudents.check(n, {});
            return Size{int(n), int(n)};
          },
      .usual_size = kContest,
      .header = [](Size) { return Row{}; },
      .describe = [](Size size) { return verbatim(formatted("{0} × {0}", size.rows)); },
      .families = {{"random", say::shower::kAimRandom, uniform<0, kMaxJoy>},
                   {"ties", say::shower::kAimTies, uniform<0, 2>},
                   {"sparse", say::shower::kAimSparse, sparse},
                   {"one-sided", say::shower::kAimOneSided, one_sided},
                   {"cliques", say::shower::kAimCliques, cliques},
                   {"one-queue", say::shower::kAimOneQueue, one_queue},
                   {"max", say::shower::kAimMax, uniform<kMaxJoy, kMaxJoy>},
                   {"zero", say::shower::kAimZero, uniform<0, 0>}},
      .hard_families = hard_families(),
      .suite = {{kContest, 1, {"zero", "max"}},
                {kContest, 12, {"sparse", "ties", "one-sided", "random", "cliques"}},
                {kContest, 120, {"one-queue"}}},
      .reductions = {lower_values},
  };
}

}  // namespace gabarito::shower
