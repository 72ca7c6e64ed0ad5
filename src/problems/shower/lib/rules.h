#pragma once

#include <vector>

#include "gabarito/shower.h"

namespace gabarito::shower {

// Students count from 1.
struct Chat {
  int round;  // how many have left the queue, plus 1
  int front;
  int back;
  int front_joy;
  int back_joy;
};

// Plays a queue out by the rules, sharing nothing with the solver.
std::vector<Chat> play(const Joy& joy, const Plan& queue);
std::int64_t total_of(const std::vector<Chat>& chats);

}  // namespace gabarito::shower
