#include <algorithm>
#include <numeric>

#include "problems/shower/limits.h"
#include "problems/shower/phrases.h"
#include "problems/shower/problem.h"

namespace gabarito::shower {
namespace {

// The rules for five as someone might have read them. The defaults are the right reading.
struct Reading {
  std::array<int, kContestStudents - 1> chats{1, 1, 2, 2};  // between each place and the next
  int front_counts = 1;
  int back_counts = 1;
  bool tries_all_orders = true;

  std::int64_t operator()(const Grid& joy) const {
    Row queue(kContestStudents);
    std::iota(queue.begin(), queue.end(), 0);
    int best = 0;
    do {
      int total = 0;
      for (std::size_t i = 0; i < chats.size(); ++i) {
        total += chats[i] * (front_counts * joy[queue[i]][queue[i + 1]] +
                             back_counts * joy[queue[i + 1]][queue[i]]);
      }
      best = std::max(best, total);
    } while (tries_all_orders && std::next_permutation(queue.begin(), queue.end()));
    return best;
  }
};

}  // namespace

std::vector<Mistake> mistakes() {
  return {
      {"one-way", say::shower::kOneWay(), Reading{.back_counts = 0}},
      {"one-way", say::shower::kOneWay(), Reading{.front_counts = 0}},
      {"one-way", say::shower::kOneWay(), Reading{.front_counts = 2, .back_counts = 0}},
      {"pairs-once", say::shower::kPairsOnce(), Reading{.chats = {1, 1, 1, 1}}},
      {"first-round", say::shower::kFirstRound(), Reading{.chats = {1, 0, 1, 0}}},
      {"one-order", say::shower::kOneOrder(), Reading{.tries_all_orders = false}},
  };
}

}  // namespace gabarito::shower
