#include "problem/authoring/reductions.h"
#include "problems/osu/lib/read.h"
#include "problems/osu/phrases.h"
#include "problems/osu/problem.h"

namespace gabarito::osu {
namespace {

template <int low, int high>
void uniform(Size size, Random& random, const Emit& emit) {
  emit_cells(size, emit, [&](int, int) { return random.between(low, high); });
}

void silences(Size size, Random& random, const Emit& emit) {
  std::vector<bool> silent(size.columns);
  for (int j = 0; j < size.columns; ++j) silent[j] = random.one_in(8);
  emit_cells(size, emit,
             [&](int, int j) { return silent[j] || random.one_in(4) ? 0 : random.between(1, 12); });
}

// Leaving a full combo for one sequence costs 20.
void greedy_trap(Size size, Random& random, const Emit& emit) {
  emit_cells(size, emit, [&](int, int) {
    return random.one_in(3 * size.rows) ? random.between(12, 34) : random.between(9, 11);
  });
}

// Off the route a cell is at least 21 worse, which no combo repays. So with two songs or more and
// M a multiple of 50, the answer is 105 M - 15 M / 50.
void relay(Size size, Random& random, const Emit& emit) {
  constexpr int kLeg = 50;
  Row carrier{random.between(0, size.rows - 1)};
  while (std::ssize(carrier) * kLeg < size.columns) {
    carrier.push_back((carrier.back() + random.between(1, std::max(size.rows - 1, 1))) % size.rows);
  }
  emit_cells(size, emit, [&](int i, int j) {
    return carrier[j / kLeg] == i ? kMaxTaps : random.between(0, kMaxTaps - 21);
  });
}

void last_song(Size size, Random& random, const Emit& emit) {
  emit_cells(size, emit, [&](int i, int) {
    return i == size.rows - 1 ? random.between(50, kMaxTaps) : random.between(0, 9);
  });
}

std::vector<Batch> suite() {
  std::vector<Batch> batches;
  for (const Size size : std::initializer_list<Size>{{1, 1},
                                                     {1, 2},
                                                     {2, 1},
                                                     {1, 3},
                                                     {2, 2},
                                                     {2, 3},
                                                     {3, 3},
                                                     {1, 7},
                                                     {1, 8},
                                                     {2, 5},
                                                     {5, 2},
                                                     {2, 8},
                                                     {3, 7},
                                                     {2, 13},
                                                     {4, 10},
                                                     {3, 25},
                                                     {9, 20}}) {
    batches.push_back({size});
  }
  batches.push_back({{3, 60}, 5, {"long-combos", "greedy-trap", "silences", "ties"}});
  batches.push_back({{40, 300}});
  batches.push_back({{kMaxSongs, 1}, 1, {"last-song"}});
  batches.push_back({{1, kMaxSequences}, 1, {"random", "max"}});
  batches.push_back({{1000, kMaxSuiteCells / 1000}, 1, {"random", "long-combos"}});
  batches.push_back({{kMaxSongs, kMaxSuiteCells / kMaxSongs}, 1, {"last-song"}});
  batches.push_back(
      {{kMaxSuiteCells / kMaxSequences, kMaxSequences}, 1, {"greedy-trap", "long-combos"}});
  return batches;
}

}  // namespace

Inputs inputs() {
  return {
      .size =
          [](std::int64_t n, std::optional<std::int64_t> m) {
            kSongs.check(n, {});
            kSequences.check(m.value_or(n), {});
            return Size{int(n), int(m.value_or(n))};
          },
      .usual_size = {3, 12},
      .header =
          [](Size size) {
            return Row{size.rows, size.columns};
          },
      .describe =
          [](Size size) { return verbatim(formatted("N = {}, M = {}", size.rows, size.columns)); },
      .families = {{"random", say::osu::kAimRandom, uniform<0, kMaxTaps>},
                   {"no-silence", say::osu::kAimNoSilence, uniform<1, kMaxTaps>},
                   {"long-combos", say::osu::kAimLongCombos, uniform<kMaxTaps - 5, kMaxTaps>},
                   {"ties", say::osu::kAimTies, uniform<0, 2>},
                   {"silences", say::osu::kAimSilences, silences},
                   {"greedy-trap", say::osu::kAimGreedyTrap, greedy_trap},
                   {"relay", say::osu::kAimRelay, relay},
                   {"last-song", say::osu::kAimLastSong, last_song},
                   {"max", say::osu::kAimMax, uniform<kMaxTaps, kMaxTaps>},
                   {"zero", say::osu::kAimZero, uniform<0, 0>}},
      .suite = suite(),
      .reductions = {drop_rows, drop_columns, lower_values},
  };
}

}  // namespace gabarito::osu
