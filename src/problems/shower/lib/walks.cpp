#include "problems/shower/lib/walks.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "problems/shower/limits.h"

namespace gabarito::shower {
namespace {

constexpr std::int64_t kNever = INT64_MIN / 2;

}  // namespace

Walks::Walks(const Pairs& pairs, Arcs arcs, Memories memories, const Prices& prices)
    : pairs_(&pairs),
      arcs_(std::move(arcs)),
      memories_(std::move(memories)),
      best_(pairs.size() * (barred() + 1), kNever),
      favourite_(pairs.size() * pairs.size()) {
  moves_.reserve(pairs.size() * memories_.states());
  for (const int student : Members(pairs.everyone())) {
    for (const int next : Members(pairs.everyone())) memories_.add_moves(student, next, moves_);
  }
  set_prices(prices);
}

std::size_t Walks::most_states(int students, std::size_t bytes) {
  const std::size_t each = students * (sizeof(std::uint32_t) + sizeof(std::int64_t));
  return std::min<std::size_t>(bytes / each, UINT32_MAX);
}

void Walks::set_prices(const Prices& prices) {
  prices_ = prices;
  const Members everyone(pairs_->everyone());
  for (const int student : everyone) {
    std::fill_n(&best_[memories_.first_state(student)], memories_.states(student),
                -prices_[student]);
  }
  std::array<std::int64_t, kMaxStudents> unburdened{};
  for (int place = 1; place < pairs_->size(); ++place) {
    for (const int next : everyone) unburdened[next] = row(place - 1)[memories_.first_state(next)];
    for (const int student : everyone) fill(place, student, unburdened.data());
  }
}

// Remembering more never helps. So the fullest memory gives a floor for all the others, and only
// the few moves that beat it when `unburdened` by any memory need to be tried for each.
void Walks::fill(int place, int student, const std::int64_t* unburdened) {
  const std::int64_t* const ahead = row(place - 1);
  const std::size_t states = memories_.states(student);
  const Students arcs = arcs_.in_front(place, student);
  const auto worth = [&](int next, std::size_t memory) {
    return gain(place, student, next) + ahead[moves(student, next)[memory]];
  };

  int& favourite = favourite_[place * pairs_->size() + student];
  std::int64_t floor = has(arcs, favourite) ? worth(favourite, states - 1) : kNever;
  Students rivals = 0;
  for (const int next : Members(arcs)) {
    if (gain(place, student, next) + unburdened[next] <= floor) continue;
    rivals |= only(next);
    if (worth(next, states - 1) > floor) floor = worth(favourite = next, states - 1);
  }
  effort_ += count(arcs) + 8 * count(rivals) + states / 2;

  std::int64_t* const best = &best_[place * (barred() + 1) + memories_.first_state(student)];
  std::fill_n(best, states, floor - prices_[student]);
  for (const int next : Members(rivals)) {
    if (worth(next, 0) <= floor) continue;
    const std::int64_t step = gain(place, student, next) - prices_[student];
    const std::uint32_t* const to = moves(student, next);
    for (std::size_t memory = 0; memory < states; ++memory) {
      best[memory] = std::max(best[memory], step + ahead[to[memory]]);
    }
    effort_ += states + 8;
  }
}

Walk Walks::best_walk() const {
  Walk walk(pairs_->size(), best_start());
  std::size_t state = memories_.first_state(walk.back());
  for (int place = pairs_->size() - 1; place > 0; --place) {
    const int student = walk[place];
    const std::size_t memory = state - memories_.first_state(student);
    const std::int64_t goal = row(place)[state] + prices_[student];
    for (const int next : Members(arcs_.in_front(place, student))) {
      walk[place - 1] = next;
      state = moves(student, next)[memory];
      if (gain(place, student, next) + row(place - 1)[state] == goal) break;
    }
  }
  return walk;
}

// Goes from the back, with the best that those behind each state add.
Arcs Walks::arcs_reaching(int goal) const {
  const std::int64_t needed = goal * kScale - all_prices();
  const Members everyone(pairs_->everyone());
  Arcs kept = arcs_;
  std::vector<std::int64_t> behind(barred(), kNever);
  for (const int student : everyone) behind[memories_.first_state(student)] = 0;
  for (int place = pairs_->size() - 1; place > 0; --place) {
    std::vector<std::int64_t> further(barred(), kNever);
    for (const int student : everyone) {
      Students used = 0;
      for (std::size_t memory = 0; memory < memories_.states(student); ++memory) {
        const std::int64_t so_far = behind[memories_.first_state(student) + memory];
        if (so_far == kNever) continue;
        for (const int next : Members(arcs_.in_front(place, student))) {
          const std::int64_t with = so_far + gain(place, student, next) - prices_[student];
          const std::size_t to = moves(student, next)[memory];
          if (with + row(place - 1)[to] < needed) continue;
          used |= only(next);
          further[to] = std::max(further[to], with);
        }
      }
      kept.in_front(place, student) = used;
    }
    behind = std::move(further);
  }
  return kept;
}

int Walks::best_start() const {
  const int back = pairs_->size() - 1;
  int start = 0;
  for (const int student : Members(pairs_->everyone())) {
    if (best(back, student, 0) > best(back, start, 0)) start = student;
  }
  return start;
}

std::int64_t Walks::all_prices() const { return std::reduce(prices_.begin(), prices_.end()); }

}  // namespace gabarito::shower
