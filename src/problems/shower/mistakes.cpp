#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

#include "problem/authoring/misreadings.h"
#include "problems/shower/limits.h"
#include "problems/shower/mistake_phrases.h"
#include "problems/shower/problem.h"

namespace gabarito::shower {
namespace {

using Queue = std::array<int, kContestStudents>;
using Chats = std::array<int, kContestStudents - 1>;  // between each place and the next
constexpr Chats kFromTheBack{2, 2, 1, 1};             // as right as from the front
constexpr Queue kFirstQueue{0, 1, 2, 3, 4};
constexpr Queue kLastQueue{4, 3, 2, 1, 0};

enum class Counted { kBoth, kFront, kBack, kFrontTwice, kLarger, kBothTwice };
enum class Tried {
  kAll,
  kFirst,
  kLast,
  kAllButFirst,
  kFrontFixed,
  kBackFixed,
  kRotations,
  kRepeats,
  kGreedy,
  kBestPairs
};
enum class Keep { kGreatest, kLeast, kSum };

struct Rules {
  Chats chats{1, 1, 2, 2};
  Counted counted = Counted::kBoth;
  Tried tried = Tried::kAll;
  Keep keep = Keep::kGreatest;

  bool operator==(const Rules&) const = default;

  int chat(const Grid& joy, int front, int back) const {
    const int there = joy[front][back];
    const int home = joy[back][front];
    switch (counted) {
      case Counted::kFront:
        return there;
      case Counted::kBack:
        return home;
      case Counted::kFrontTwice:
        return 2 * there;
      case Counted::kLarger:
        return std::max(there, home);
      case Counted::kBothTwice:
        return 2 * (there + home);
      default:
        return there + home;
    }
  }

  // Whether each student is followed by the best partner left, the first of equals.
  bool is_greedy(const Grid& joy, const Queue& queue) const {
    for (std::size_t i = 1; i < queue.size(); ++i) {
      const auto appeal = [&](int next) { return std::pair(chat(joy, queue[i - 1], next), -next); };
      if (*std::ranges::max_element(std::span(queue).subspan(i), {}, appeal) != queue[i])
        return false;
    }
    return true;
  }

  bool tries(const Grid& joy, const Queue& queue) const {
    const auto breaks_cycle = [](int front, int back) { return back != (front + 1) % 5; };
    switch (tried) {
      case Tried::kFirst:
        return queue == kFirstQueue;
      case Tried::kLast:
        return queue == kLastQueue;
      case Tried::kAllButFirst:
        return queue != kFirstQueue;
      case Tried::kFrontFixed:
        return queue.front() == kFirstQueue.front();
      case Tried::kBackFixed:
        return queue.back() == kFirstQueue.back();
      case Tried::kRotations:
        return std::ranges::adjacent_find(queue, breaks_cycle) == queue.end();
      case Tried::kGreedy:
        return is_greedy(joy, queue);
      default:
        return true;
    }
  }

  // With repeats, it counts in base five.
  bool advance(Queue& queue) const {
    if (tried != Tried::kRepeats) return std::ranges::next_permutation(queue).found;
    for (int& student : queue) {
      student = (student + 1) % kContestStudents;
      if (student > 0) return true;
    }
    return false;
  }

  // The best pairs get the most chats, whether or not they make a queue.
  std::int64_t best_pairs(const Grid& joy) const {
    Row pairs;
    for (int i = 0; i < kContestStudents; ++i) {
      for (int j = i + 1; j < kContestStudents; ++j) pairs.push_back(chat(joy, i, j));
    }
    Chats sorted = chats;
    std::ranges::sort(sorted);
    std::ranges::sort(pairs);
    return std::inner_product(sorted.rbegin(), sorted.rend(), pairs.rbegin(), 0);
  }

  std::int64_t operator()(const Grid& joy) const {
    if (tried == Tried::kBestPairs) return best_pairs(joy);
    std::vector<std::int64_t> totals;
    Queue queue = tried == Tried::kRepeats ? Queue{} : kFirstQueue;
    do {
      if (!tries(joy, queue)) continue;
      std::int64_t& total = totals.emplace_back();
      for (std::size_t i = 0; i < chats.size(); ++i)
        total += std::int64_t{chats[i]} * chat(joy, queue[i], queue[i + 1]);
    } while (advance(queue));
    if (keep == Keep::kSum) return std::reduce(totals.begin(), totals.end());
    return keep == Keep::kLeast ? std::ranges::min(totals) : std::ranges::max(totals);
  }
};

auto chatting(Chats chats) {
  return [=](Rules& r) { r.chats = chats; };
}
auto counting(Counted counted) {
  return [=](Rules& r) { r.counted = counted; };
}
auto trying(Tried tried) {
  return [=](Rules& r) { r.tried = tried; };
}

}  // namespace

std::vector<Mistake> mistakes() {
  using namespace say::shower;
  std::vector<Misreading<Rules>> all{
      {"one-way", kOneWay(), counting(Counted::kFront)},
      {"one-way", kOneWay(), counting(Counted::kBack)},
      {"one-way", kOneWay(), counting(Counted::kFrontTwice)},
      {"larger-way", kLargerWay(), counting(Counted::kLarger)},
      {"chats-doubled", kDoubled(), counting(Counted::kBothTwice)},
      {"pairs-once", kPairsOnce(), chatting({1, 1, 1, 1})},
      {"first-round", kFirstRound(), chatting({1, 0, 1, 0})},
      {"no-opening-round", kNoOpeningRound(), chatting({0, 1, 1, 2})},
      {"all-neighbours", kAllNeighbours(), chatting({1, 2, 3, 4})},
      {"one-order", kOneOrder(), trying(Tried::kFirst)},
      {"last-order", kLastOrder(), trying(Tried::kLast)},
      {"skips-first-order", kSkipsFirst(), trying(Tried::kAllButFirst)},
      {"one-end-fixed", kEndFixed(1), trying(Tried::kFrontFixed)},
      {"one-end-fixed", kEndFixed(kContestStudents), trying(Tried::kBackFixed)},
      {"rotations-only", kRotations(), trying(Tried::kRotations)},
      {"repeated-student", kRepeats(), trying(Tried::kRepeats)},
      {"greedy", kGreedy(), trying(Tried::kGreedy)},
      {"greedy", kGreedy(),
       [](Rules& r) {
         r.tried = Tried::kGreedy;
         r.chats = kFromTheBack;
       }},
      {"best-pairs", kBestPairs(), trying(Tried::kBestPairs)},
      {"worst-order", kWorstOrder(), [](Rules& r) { r.keep = Keep::kLeast; }},
      {"orders-added", kOrdersAdded(), [](Rules& r) { r.keep = Keep::kSum; }},
  };
  // Any other pattern of once and twice.
  for (int twice = 1; twice < 16; ++twice) {
    const Chats chats{1 + twice / 8, 1 + twice / 4 % 2, 1 + twice / 2 % 2, 1 + twice % 2};
    if (chats != Rules{}.chats && chats != kFromTheBack)
      all.push_back({"wrong-chat-counts", kWrongCounts(), chatting(chats)});
  }
  return catalogue(all);
}

}  // namespace gabarito::shower
