#include "problems/shower/lib/memories.h"

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <utility>

namespace gabarito::shower {

Memories::Memories(int students) : watches_(students), first_(students + 1) {
  std::iota(first_.begin(), first_.end(), 0);
}

// The memories with one more in a count follow those without, in the same order.
void Memories::add_moves(int student, int next, std::vector<std::uint32_t>& moves) const {
  const std::size_t first = moves.size();
  const std::size_t barred = states();
  moves.push_back(next == student ? barred : state(next, only(student)));
  for (const auto& [set, block] : watches_[student]) {
    const std::size_t step = stride(next, set);
    const int others = count(set & ~only(student));
    for (int used = 1; used <= others; ++used) {
      const bool used_up = used == others && has(set, next);
      for (std::size_t i = first; i < first + block; ++i) {
        moves.push_back(used_up || moves[i] == barred ? barred : moves[i] + used * step);
      }
    }
  }
}

void Memories::watch(Students set, Students watchers, std::size_t most_states) {
  if (states() + added_states(set, watchers) > most_states) return;
  for (const int watcher : Members(watchers)) {
    const std::size_t added = added_states(set, only(watcher));
    if (added > 0) watches_[watcher].push_back({set, states(watcher)});
    for (std::size_t later = watcher + 1; later < first_.size(); ++later) first_[later] += added;
  }
}

void Memories::learn_from(std::span<const Walk> walks, std::size_t most_states) {
  // A walk came back to a student, because some on the way did not watch them.
  using Circle = std::pair<Students, Students>;
  std::map<Circle, double> harms;
  for (const Walk& walk : walks) {
    for (auto back = static_cast<int>(walk.size()) - 1; back > 0; --back) {
      const Students student = only(walk[back]);
      Students forgetful = 0;
      int place = back - 1;
      for (; place >= 0 && walk[place] != walk[back]; --place) {
        if (stride(walk[place], student) == 0) forgetful |= only(walk[place]);
      }
      // Short circles near the back do the most harm.
      if (place >= 0) harms[{student, forgetful}] += 1.0 * chats(back) / (back - place);
    }
  }
  std::vector<std::pair<double, Circle>> bargains;
  bargains.reserve(harms.size());
  for (const auto& [circle, harm] : harms) {
    const auto cost = static_cast<double>(added_states(circle.first, circle.second));
    bargains.emplace_back(harm / cost, circle);
  }
  std::ranges::sort(bargains, std::greater{});
  for (const auto& [_, circle] : bargains) watch(circle.first, circle.second, most_states);
}

std::size_t Memories::stride(int student, Students set) const {
  const auto found = std::ranges::find(watches_[student], set, &Watch::set);
  return found == watches_[student].end() ? 0 : found->stride;
}

std::size_t Memories::added_states(Students set, Students watchers) const {
  std::size_t added = 0;
  for (const int watcher : Members(watchers)) {
    if (stride(watcher, set) == 0) added += count(set & ~only(watcher)) * states(watcher);
  }
  return added;
}

}  // namespace gabarito::shower
