#include "problems/shower/lib/rules.h"

#include "library/input/plan_checks.h"
#include "problems/shower/lib/read.h"

namespace gabarito::shower {

std::vector<Chat> play(const Joy& joy, const Plan& queue) {
  check_length(queue, joy.size(), say::shower::kPlanShape);
  check_each_once(queue, 0, {say::shower::kStudent, 1, std::ssize(joy)});

  std::vector<Chat> chats;
  Plan waiting = queue;
  for (int round = 1; !waiting.empty(); ++round) {
    for (std::size_t i = 0; i + 1 < waiting.size(); i += 2) {
      const int front = waiting[i];
      const int back = waiting[i + 1];
      chats.push_back({round, front, back, joy[front - 1][back - 1], joy[back - 1][front - 1]});
    }
    waiting.erase(waiting.begin());
  }
  return chats;
}

std::int64_t total_of(const std::vector<Chat>& chats) {
  std::int64_t total = 0;
  for (const Chat& chat : chats) total += chat.front_joy + chat.back_joy;
  return total;
}

std::int64_t score(const Joy& joy, const Plan& plan) {
  check(joy);
  return total_of(play(joy, plan));
}

}  // namespace gabarito::shower
