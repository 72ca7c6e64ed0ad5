// The editorial's complete search, a queue at a time.
#include <algorithm>
#include <numeric>

#include "problems/shower/phrases.h"
#include "problems/shower/problem.h"

namespace gabarito::shower {
namespace {

// The numbers of the picture, in its order.
std::string sum_of(const std::vector<Chat>& chats) {
  std::vector<int> joys;
  joys.reserve(chats.size());
  for (const Chat& chat : chats) joys.push_back(chat.front_joy + chat.back_joy);
  const std::string total = std::to_string(total_of(chats));
  return joys.size() < 2 ? total : joined(joys, " + ") + " = " + total;
}

}  // namespace

Plan first_queue(const Joy& joy) {
  Plan queue(joy.size());
  std::iota(queue.begin(), queue.end(), 1);
  return queue;
}

int count_steps(const Joy& joy) {
  constexpr std::size_t kMostStudents = 8;
  if (joy.size() > kMostStudents) return 0;
  int queues = 1;
  for (int n = 2; n <= std::ssize(joy); ++n) queues *= n;
  return queues + 1;
}

Step step(const Joy& joy, int index, const View& view) {
  const auto showing = [&](const Plan& queue) {
    return draw_rounds(queue, play(joy, queue), view);
  };
  Plan queue = first_queue(joy);
  Solution best{-1};
  int tried = 0;
  do {
    const std::int64_t total = total_of(play(joy, queue));
    const bool record = total > best.value;
    if (record) best = {total, queue};
    if (tried++ == index) {
      const std::string order = joined(queue, " ");
      const std::string sum = sum_of(play(joy, queue));
      return {record ? say::shower::kNewBest(order, sum)
                     : say::shower::kNoBetter(order, sum, best.value),
              showing(queue), best.value};
    }
  } while (std::next_permutation(queue.begin(), queue.end()));
  return {say::shower::kAllTried(joined(best.plan, " "), sum_of(play(joy, best.plan))),
          showing(best.plan), best.value};
}

}  // namespace gabarito::shower
