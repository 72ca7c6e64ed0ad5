#include "problems/shower/lib/held_karp.h"

#include <algorithm>
#include <utility>

namespace gabarito::shower {

Queue held_karp(const Pairs& pairs) {
  const int size = pairs.size();
  std::vector<int> table(size * only(size - 1));
  // `before` never holds `last`, so that bit is squeezed out, which halves the table.
  const auto best = [&](Students before, int last) -> int& {
    const Students below = before & (only(last) - 1);
    return table[last * only(size - 1) + below + (before - below) / 2];
  };
  // The best end of the queue `placed`, if `next` is to follow it `times` times in chat.
  const auto best_end = [&](Students placed, int next, int times) {
    std::pair<int, int> choice{0, 0};
    for (Students rest = placed; rest != 0; rest &= rest - 1) {
      const int last = lowest(rest);
      choice =
          std::max(choice, {best(placed - only(last), last) + times * pairs(last, next), last});
    }
    return choice;
  };

  for (Students before = 1; before < pairs.everyone(); ++before) {
    const int times = chats(std::popcount(before));
    for (Students rest = pairs.everyone() - before; rest != 0; rest &= rest - 1) {
      best(before, lowest(rest)) = best_end(before, lowest(rest), times).first;
    }
  }

  auto [value, last] = best_end(pairs.everyone(), 0, 0);
  Queue queue{value, std::vector<int>(size)};
  Students before = pairs.everyone();
  for (int place = size - 1; place >= 0; --place) {
    queue.students[place] = last;
    before -= only(last);
    last = best_end(before, last, chats(place)).second;
  }
  return queue;
}

}  // namespace gabarito::shower
