#include <algorithm>

#include "problem/authoring/phrases.h"
#include "problems/shower/phrases.h"
#include "problems/shower/problem.h"

namespace gabarito::shower {

Picture draw_joy(const Joy& joy, const std::vector<Chat>& chats, const View& view) {
  constexpr int kMostStudents = 8;
  Picture picture(chats.empty() ? say::shower::kJoyCaption()
                                : say::shower::kUsedJoyCaption(say::shower::kJoyCaption),
                  view);
  const Window rows = picture.window(say::shower::kRows, joy.size(), kMostStudents);
  const Window columns = picture.window(say::shower::kColumns, joy.size(), kMostStudents);
  const auto at = [&](int i, int j) {
    return Point{52 + (j - columns.first) * 57, 42 + (i - rows.first) * 40};
  };
  int most = 1;
  for (const auto& row : joy) most = std::max(most, std::ranges::max(row));

  picture.panel(at(0, columns.end).x - 27, at(rows.end, 0).y - 18);
  for (int j = columns.first; j < columns.end; ++j)
    picture.number({at(0, j).x, 10}, j + 1, "small");
  for (int i = rows.first; i < rows.end; ++i) {
    picture.number({10, at(i, 0).y}, i + 1, "small");
    for (int j = columns.first; j < columns.end; ++j) {
      picture.box(at(i, j), 52, 34, 6, i == j ? "ghost" : "heat", 0.1 + 0.8 * joy[i][j] / most);
      picture.number(at(i, j), joy[i][j], "digits");
      const auto is_this_pair = [&](const Chat& chat) {
        return std::minmax({chat.front, chat.back}) == std::minmax({i + 1, j + 1});
      };
      if (std::ranges::any_of(chats, is_this_pair)) picture.box(at(i, j), 52, 34, 6, "mark");
    }
  }
  return picture;
}

Picture draw_queue(const Plan& queue, const View& view) {
  constexpr Point kCentre{27, 27};
  Picture picture(say::shower::kHowToPlay(), view);
  for (int place = 0; place < std::ssize(queue); ++place) {
    const bool picked = view.picked == place;
    picture.panel(54, 54);
    picture.circle(kCentre, 23, picked ? "tint mark" : "solid");
    picture.number(kCentre, queue[place], "strong");
    picture.button(kCentre, 52, 52, Move::pick(place),
                   say::shower::kStudentAt(queue[place], place + 1), picked);
  }
  return picture;
}

Picture draw_rounds(const Plan& queue, const std::vector<Chat>& chats, const View& view) {
  constexpr int kMostStudents = 9;
  constexpr int kPitch = 50;
  const auto size = static_cast<int>(queue.size());
  const int shown = std::min(size, kMostStudents);
  const int first = size - shown;  // the first place shown, from 0, and so the first round
  const auto at = [&](int round, int place) {
    return Point{86 + (place - first) * kPitch, 44 + (round - first) * 68};
  };
  const int end_round = std::max(size - 1, 1);

  Picture picture(shown == size ? say::shower::kCaption()
                                : say::shower::kPartOnly(say::shower::kCaption, shown, size),
                  view);
  const Point corner = at(end_round, size);
  picture.panel(corner.x - kPitch / 2, corner.y - 42);
  for (const Chat& chat : chats) {
    if (chat.round <= first) continue;
    const Point front =
        at(chat.round - 1, int(std::ranges::find(queue, chat.front) - queue.begin()));
    const int middle = front.x + kPitch / 2;
    picture.box({middle, front.y}, kPitch + 44, 44, 22, "tint");
    picture.text({middle, front.y - 33}, formatted("+{}", chat.front_joy + chat.back_joy),
                 "strong");
  }
  for (int round = first; round < end_round; ++round) {
    picture.text({31, at(round, first).y}, say::kNumbered(say::shower::kRound, round + 1), "small");
    for (int place = std::max(round - 1, first); place < size; ++place) {
      const bool waiting = place >= round;
      picture.circle(at(round, place), 17, waiting ? "solid" : "ghost");
      picture.number(at(round, place), queue[place], waiting ? "label" : "small");
    }
  }
  return picture;
}

}  // namespace gabarito::shower
