#include "problems/shower/lib/pairs.h"

#include <algorithm>
#include <numeric>

#include "problems/shower/limits.h"

namespace gabarito::shower {

Pairs::Pairs(const Joy& joy)
    : size_(static_cast<int>(joy.size())), worth_(joy.size() * joy.size()), least_(2 * kMaxJoy) {
  const auto for_each_pair = [&](auto visit) {
    for (int a = 0; a < size_; ++a) {
      for (int b = 0; b < size_; ++b) {
        if (a != b) visit(worth_[a * size_ + b], joy[a][b] + joy[b][a]);
      }
    }
  };
  for_each_pair([&](int&, int both) { least_ = std::min(least_, both); });
  for_each_pair([&](int&, int both) { step_ = std::gcd(step_, both - least_); });
  step_ = std::max(step_, 1);
  for_each_pair([&](int& worth, int both) { worth = (both - least_) / step_; });
  friends_.resize(size_);
  for (int pair = 0; pair < size_ * size_; ++pair) {
    if (worth_[pair] > 0) friends_[pair / size_] |= only(pair % size_);
  }
}

bool Pairs::strangers(Students set) const {
  Students rest = set;
  while (rest != 0 && (friends_[*Members(rest)] & set) == 0) rest &= rest - 1;
  return rest == 0;
}

int Pairs::ceiling() const { return size_ * size_ / 4 * std::ranges::max(worth_); }

std::int64_t Pairs::to_joy(int value) const {
  std::int64_t joy = std::int64_t{value} * step_;
  for (int place = 1; place < size_; ++place) joy += std::int64_t{chats(place)} * least_;
  return joy;
}

Queue in_order(const Pairs& pairs) {
  Queue queue{0, std::vector<int>(pairs.size())};
  std::iota(queue.students.begin(), queue.students.end(), 0);
  for (int i = 1; i < pairs.size(); ++i) queue.value += chats(i) * pairs(i - 1, i);
  return queue;
}

}  // namespace gabarito::shower
