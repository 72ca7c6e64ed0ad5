#include "problems/shower/lib/walks.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace gabarito::shower {
namespace {

constexpr std::int64_t kNever = INT64_MIN / 2;

}  // namespace

Walks::Walks(const Pairs& pairs)
    : Walks(pairs, Arcs(pairs), Memories(pairs.size()), {}, Prices(pairs.size())) {}

Walks::Walks(const Pairs& pairs, Arcs arcs, Memories memories, Tolls tolls, const Prices& prices)
    : pairs_(&pairs),
      arcs_(std::move(arcs)),
      memories_(std::move(memories)),
      tolls_(std::move(tolls)),
      best_(pairs.size() * (barred() + 1), kNever),
      favourite_(pairs.size() * pairs.size()) {
  for (const Toll& toll : tolls_) {
    Row& inside = insides_.emplace_back();
    for (const int member : Members(toll.set())) inside[member] = -1;
  }
  moves_.reserve(pairs.size() * memories_.states());
  for (const int student : Members(pairs.everyone())) {
    for (const int next : Members(pairs.everyone())) memories_.add_moves(student, next, moves_);
  }
  effort_ = 8 * moves_.size();
  set_prices(prices);
}

std::size_t Walks::most_states(int students, std::size_t bytes) {
  const std::size_t each = students * (sizeof(std::uint32_t) + sizeof(std::int64_t));
  return std::min<std::size_t>(bytes / each, UINT32_MAX);
}

void Walks::set_prices(const Prices& prices) {
  prices_ = prices;
  tolls_on_.assign(pairs_->size(), 0);
  for (int toll = 0; toll < std::ssize(tolls_); ++toll) {
    if (toll_price(toll) == 0) continue;
    for (const int member : Members(tolls_[toll].set())) tolls_on_[member] |= only(toll);
  }
  const Members everyone(pairs_->everyone());
  for (const int student : everyone) {
    std::fill_n(&best_[memories_.first_state(student)], memories_.states(student),
                on_leaving(0, student));
  }
  Row unburdened{};
  for (int place = 1; place < pairs_->size(); ++place) {
    for (const int next : everyone) unburdened[next] = row(place - 1)[memories_.first_state(next)];
    for (const int student : everyone) fill(place, student, unburdened);
  }
}

std::int64_t Walks::on_leaving(int place, int student) const {
  std::int64_t balance = -prices_[student];
  for (const int toll : Members(tolls_on_[student])) {
    balance += toll_price(toll) * (tolls_[toll].refund(place) - tolls_[toll].fees(place));
  }
  return balance;
}

// Every refund is counted, and then taken off those with whom the walk would not leave.
Walks::Row Walks::gains(int place, int student) const {
  const int size = pairs_->size();
  const std::int64_t for_all = on_leaving(place, student);
  Row gains;
  const std::uint64_t times = std::uint32_t(kScale * chats(place));  // narrow, to multiply in lanes
  for (int next = 0; next < size; ++next) {
    gains[next] = for_all + std::int64_t(times * std::uint32_t((*pairs_)(student, next)));
  }
  for (const int toll : Members(tolls_on_[student])) {
    const std::int64_t refund = toll_price(toll) * tolls_[toll].refund(place);
    if (refund == 0) continue;
    for (int next = 0; next < size; ++next) gains[next] -= insides_[toll][next] & refund;
  }
  return gains;
}

// Remembering more never helps. So the fullest memory gives a floor for all the others, and only
// the few moves that beat it when `unburdened` by any memory need to be tried for each.
void Walks::fill(int place, int student, const Row& unburdened) {
  const Students arcs = arcs_.in_front(place, student);
  if (arcs == 0) return;
  const std::int64_t* const ahead = row(place - 1);
  const std::size_t states = memories_.states(student);
  const Row gain = gains(place, student);
  const auto worth = [&](int next, std::size_t memory) {
    return gain[next] + ahead[moves(student, next)[memory]];
  };

  int& favourite = favourite_[place * pairs_->size() + student];
  std::int64_t floor = kNever;
  if (has(arcs, favourite)) floor = std::max(floor, worth(favourite, states - 1));
  Students rivals = 0;
  for (const int next : Members(arcs)) {
    if (gain[next] + unburdened[next] <= floor) continue;
    rivals |= only(next);
    if (worth(next, states - 1) > floor) floor = worth(favourite = next, states - 1);
  }
  effort_ += count(arcs) + 8 * count(rivals) + states / 2 + 16 * (1 + count(tolls_on_[student]));

  std::int64_t* const best = &best_[place * (barred() + 1) + memories_.first_state(student)];
  std::fill_n(best, states, floor);
  for (const int next : Members(rivals)) {
    if (worth(next, 0) <= floor) continue;
    const std::uint32_t* const to = moves(student, next);
    for (std::size_t memory = 0; memory < states; ++memory) {
      best[memory] = std::max(best[memory], gain[next] + ahead[to[memory]]);
    }
    effort_ += states + 8;
  }
}

std::int64_t Walks::bound() const {
  return best(pairs_->size() - 1, best_start(), 0) + all_prices();
}

Walk Walks::best_walk() const {
  Walk walk(pairs_->size(), best_start());
  std::size_t state = memories_.first_state(walk.back());
  for (int place = pairs_->size() - 1; place > 0; --place) {
    const int student = walk[place];
    const std::size_t memory = state - memories_.first_state(student);
    const std::int64_t goal = row(place)[state];
    const Row gain = gains(place, student);
    for (const int next : Members(arcs_.in_front(place, student))) {
      walk[place - 1] = next;
      state = moves(student, next)[memory];
      if (gain[next] + row(place - 1)[state] == goal) break;
    }
  }
  return walk;
}

// With k members of a set behind, this stay ends at least k places sooner than the longest could.
std::int64_t Walks::unearned(int place, int student, Students behind) const {
  std::int64_t sum = 0;
  for (const int toll : Members(tolls_on_[student])) {
    sum += toll_price(toll) * tolls_[toll].fees(place + 1, count(behind & tolls_[toll].set()));
  }
  return sum;
}

// Goes from the back, with the best that those behind each state add.
Walks::Needs Walks::needs(int goal, std::int64_t margin) const {
  const std::int64_t to_reach_goal = goal * kScale - all_prices();
  const std::int64_t to_come_near = bound() - margin - all_prices();
  const Members everyone(pairs_->everyone());
  Arcs arcs = arcs_;
  std::vector<Students> watched(pairs_->size());
  std::vector<std::int64_t> behind(barred() + 1, kNever);
  for (const int student : everyone) behind[memories_.first_state(student)] = 0;
  for (int place = pairs_->size() - 1; place > 0; --place) {
    std::vector<std::int64_t> further(barred() + 1, kNever);
    for (const int student : everyone) {
      const Row gain = gains(place, student);
      const std::size_t first = memories_.first_state(student);
      Students used = 0;
      for (std::size_t memory = 0; memory < memories_.states(student); ++memory) {
        const std::int64_t so_far = behind[first + memory];
        if (so_far == kNever || so_far + row(place)[first] < to_reach_goal) continue;
        watched[student] |= missed_if_forgotten(place, student, memory, to_come_near - so_far);
        for (const int next : Members(arcs_.in_front(place, student))) {
          const std::int64_t with = so_far + gain[next];
          const std::size_t to = moves(student, next)[memory];
          if (with + row(place - 1)[to] >= to_reach_goal) used |= only(next);
          further[to] = std::max(further[to], with);
        }
      }
      arcs.in_front(place, student) = used;
    }
    behind = std::move(further);
  }
  return {arcs, Memories(watched)};
}

// Those in this memory without whom the best from here would rise, to `need` or more.
Students Walks::missed_if_forgotten(int place, int student, std::size_t memory,
                                    std::int64_t need) const {
  const std::int64_t* const best = row(place) + memories_.first_state(student);
  Students missed = 0;
  for (int bit = 0; const int other : Members(memories_.watched(student))) {
    const std::int64_t without = best[memory & ~only(bit++)];
    if (without > best[memory] && without >= need) missed |= only(other);
  }
  return missed;
}

int Walks::best_start() const {
  const int back = pairs_->size() - 1;
  int start = 0;
  for (const int student : Members(pairs_->everyone())) {
    if (best(back, student, 0) > best(back, start, 0)) start = student;
  }
  return start;
}

std::int64_t Walks::all_prices() const {
  return std::reduce(prices_.begin(), prices_.begin() + pairs_->size());
}

}  // namespace gabarito::shower
