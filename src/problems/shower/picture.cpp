#include <algorithm>

#include "problems/shower/phrases.h"
#include "problems/shower/problem.h"

namespace gabarito::shower {

Picture draw(const Plan& queue, const std::vector<Chat>& chats, Language language) {
  constexpr int kMostStudents = 9;
  constexpr int kPitch = 56;
  constexpr int kRoundPitch = 76;
  const auto size = static_cast<int>(queue.size());
  const int shown = std::min(size, kMostStudents);
  const int first = size - shown;  // the first place shown, from 0, and so the first round
  const auto at = [&](int round, int place) {
    return Point{110 + (place - first) * kPitch, 50 + (round - first) * kRoundPitch};
  };
  const int end_round = std::max(size - 1, 1);

  const Point corner = at(end_round, size);
  Picture picture(corner.x - kPitch / 3, corner.y - 44,
                  shown == size ? say::shower::kCaption()
                                : say::shower::kPartOnly(say::shower::kCaption, shown, size));
  for (const Chat& chat : chats) {
    if (chat.round <= first) continue;
    const Point front =
        at(chat.round - 1, int(std::ranges::find(queue, chat.front) - queue.begin()));
    const int middle = front.x + kPitch / 2;
    picture.box({middle, front.y}, kPitch + 48, 48, 24, "tint");
    picture.text({middle, front.y - 35}, formatted("+{}", chat.front_joy + chat.back_joy),
                 "strong");
  }
  for (int round = first; round < end_round; ++round) {
    const auto name = formatted("{} {}", say::shower::kRound.in(language), round + 1);
    picture.text({40, at(round, first).y}, name, "small");
    for (int place = std::max(round - 1, first); place < size; ++place) {
      const bool waiting = place >= round;
      picture.circle(at(round, place), 18, waiting ? "solid" : "ghost");
      picture.text(at(round, place), std::to_string(queue[place]), waiting ? "label" : "small");
    }
  }
  return picture;
}

}  // namespace gabarito::shower
