#include "problems/shower/lib/memories.h"

#include <algorithm>
#include <functional>
#include <map>
#include <utility>

namespace gabarito::shower {
namespace {

// A walk came back to a student, because some on the way did not watch them.
using Circle = std::pair<int, Students>;

std::map<Circle, double> harms_in(const Blend& blend, const std::vector<Students>& watched) {
  std::map<Circle, double> harms;
  for (const auto& [walk, _, share] : blend) {
    for (auto back = static_cast<int>(walk.size()) - 1; back > 0; --back) {
      Students forgetful = 0;
      int place = back - 1;
      for (; place >= 0 && walk[place] != walk[back]; --place) {
        if (!has(watched[walk[place]], walk[back])) forgetful |= only(walk[place]);
      }
      // Short circles near the back do the most harm.
      if (place >= 0 && forgetful != 0)
        harms[{walk[back], forgetful}] += share * chats(back) / (back - place);
    }
  }
  return harms;
}

}  // namespace

Memories::Memories(std::vector<Students> watched) : watched_(std::move(watched)) {
  for (const Students others : watched_) first_.push_back(first_.back() + only(count(others)));
}

// The memories that hold one more student follow those that do not, in the same order.
void Memories::add_moves(int student, int next, std::vector<std::uint32_t>& moves) const {
  const std::size_t first = moves.size();
  const std::size_t barred = states();
  moves.push_back(next == student ? barred : state(next, only(student)));
  for (const int other : Members(watched_[student])) {
    const std::size_t step = state(next, only(other)) - first_[next];
    for (std::size_t i = first, end = moves.size(); i < end; ++i) {
      moves.push_back(other == next || moves[i] == barred ? barred : moves[i] + step);
    }
  }
}

void Memories::learn_from(const Blend& blend, std::size_t most_states) {
  const std::map<Circle, double> harms = harms_in(blend, watched_);
  std::vector<std::pair<double, Circle>> bargains;
  bargains.reserve(harms.size());
  for (const auto& [circle, harm] : harms) {
    bargains.emplace_back(harm / static_cast<double>(states_of(circle.second)), circle);
  }
  std::ranges::sort(bargains, std::greater{});

  for (const auto& [_, circle] : bargains) {
    auto [student, forgetful] = circle;
    for (const int watcher : Members(forgetful)) {
      if (has(watched_[watcher], student)) forgetful -= only(watcher);
    }
    if (states() + states_of(forgetful) > most_states) continue;
    for (const int watcher : Members(forgetful)) watched_[watcher] |= only(student);
    *this = Memories(std::move(watched_));
  }
}

std::size_t Memories::states_of(Students watchers) const {
  std::size_t sum = 0;
  for (const int watcher : Members(watchers)) sum += states(watcher);
  return sum;
}

}  // namespace gabarito::shower
