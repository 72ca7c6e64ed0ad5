// Matrices with a structure or many ties, which loosen a search's bounds.
#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "problems/shower/emit_joy.h"
#include "problems/shower/limits.h"
#include "problems/shower/phrases.h"
#include "problems/shower/problem.h"

namespace gabarito::shower {
namespace {

void rare(Size size, Random& random, const Emit& emit) {
  emit_joy(size, emit, [&](int, int) { return random.one_in((size.rows + 1) / 2) ? 1 : 0; });
}

template <int largest, int (*joy)(int, int)>
void of_numbers(Size size, Random& random, const Emit& emit) {
  Row number(size.rows);
  for (int& of_student : number) of_student = random.between(0, largest);
  emit_joy(size, emit, [&](int i, int j) { return joy(number[i], number[j]); });
}

int product(int a, int b) { return a * b; }
int sum(int a, int b) { return a + b; }
int difference(int a, int b) { return std::abs(a - b); }
int larger(int a, int b) { return std::max(a, b); }
int exclusive_or(int a, int b) { return int(unsigned(a) ^ unsigned(b)); }
int smaller(int a, int b) { return std::min(a, b); }
int closeness(int a, int b) { return kMaxJoy - difference(a, b); }
int shared_bits(int a, int b) { return std::popcount(unsigned(a) & unsigned(b)); }
int other_bits(int a, int b) { return std::popcount(unsigned(a) ^ unsigned(b)); }
int divisor(int a, int b) { return std::gcd(a + 1, b + 1); }
int remainder_of_sum(int a, int b) { return (a + b) % 1000; }
int attraction(int a, int b) { return kMaxJoy / (1 + difference(a, b)); }

// The numbers are desks in rows of ten.
int nearby_desks(int a, int b) {
  return 18 - difference(a / 10, b / 10) - difference(a % 10, b % 10);
}

// Each of their three decimal digits is a taste, from dislike to love.
int like_tastes(int a, int b) {
  int joy = 60;
  for (const int unit : {1, 10, 100}) joy += (a / unit % 10 - 5) * (b / unit % 10 - 5);
  return joy;
}

// They are the nodes of a binary tree.
int kinship(int a, int b) {
  int joy = 16;
  for (; a != b; --joy) {
    int& lower = a > b ? a : b;
    lower = (lower - 1) / 2;
  }
  return joy;
}

// In a square whose diagonal is under 100000. With `towns`, points stay near one of the first few.
template <bool near, int towns = 0>
void of_points(Size size, Random& random, const Emit& emit) {
  constexpr int kSide = 70'000;
  constexpr int kTown = 4'000;
  Row x(size.rows);
  Row y(size.rows);
  for (int i = 0; i < size.rows; ++i) {
    const int town = towns > 0 && i >= towns ? random.between(0, towns - 1) : -1;
    for (Row* axis : {&x, &y}) {
      (*axis)[i] = town < 0 ? random.between(kTown, kSide - kTown)
                            : (*axis)[town] + random.between(-kTown, kTown);
    }
  }
  emit_joy(size, emit, [&](int i, int j) {
    const double across = x[i] - x[j];
    const double along = y[i] - y[j];
    // Unlike hypot, sqrt gives the same bits everywhere.
    const auto distance = static_cast<int>(std::sqrt(across * across + along * along));
    return near ? kMaxJoy - distance : distance;
  });
}

// Students take seats at random. A pair's joy is in one range if their seats are `close`, and
// from 0 to `noise` if not.
template <bool (*close)(int, int, int), int least, int noise>
void of_seats(Size size, Random& random, const Emit& emit) {
  Row seat(size.rows);
  std::iota(seat.begin(), seat.end(), 0);
  random.shuffle(seat);
  emit_joy(size, emit, [&](int i, int j) {
    return close(seat[i], seat[j], size.rows) ? random.between(least, kMaxJoy)
                                              : random.between(0, noise);
  });
}

bool same_six(int a, int b, int /*seats*/) { return a / 6 == b / 6; }
bool same_quarter(int a, int b, int /*seats*/) { return a % 4 == b % 4; }
bool across_thirds(int a, int b, int seats) { return (a < seats / 3) != (b < seats / 3); }
bool with_a_hub(int a, int b, int seats) { return std::min(a, b) < std::max(seats / 10, 1); }
bool near_in_a_ring(int a, int b, int seats) { return (a - b + seats + 3) % seats <= 6; }

}  // namespace

std::vector<Family> hard_families() {
  namespace aim = say::shower;
  return {{"bits", aim::kAimBits, uniform<0, 1>},
          {"small", aim::kAimSmall, uniform<0, 3>},
          {"rare", aim::kAimRare, rare},
          {"products", aim::kAimProducts, of_numbers<316, product>},
          {"sums", aim::kAimSums, of_numbers<kMaxJoy / 2, sum>},
          {"differences", aim::kAimDifferences, of_numbers<kMaxJoy, difference>},
          {"larger", aim::kAimLarger, of_numbers<kMaxJoy, larger>},
          {"xor", aim::kAimXor, of_numbers<65'535, exclusive_or>},
          {"far", aim::kAimFar, of_points<false>},
          {"near", aim::kAimNear, of_points<true>},
          {"towns", aim::kAimTowns, of_points<true, 6>},
          {"sixes", aim::kAimSixes, of_seats<same_six, kMaxJoy, 0>},
          {"noisy-sixes", aim::kAimNoisySixes, of_seats<same_six, 90'000, 10'000>},
          {"quarters", aim::kAimQuarters, of_seats<same_quarter, 80'000, 20'000>},
          {"thirds", aim::kAimThirds, of_seats<across_thirds, 0, 0>},
          {"hubs", aim::kAimHubs, of_seats<with_a_hub, 90'000, 1'000>},
          {"ring", aim::kAimRing, of_seats<near_in_a_ring, 0, 0>},
          {"smaller", aim::kAimSmaller, of_numbers<kMaxJoy, smaller>},
          {"ages", aim::kAimAges, of_numbers<kMaxJoy, closeness>},
          {"hobbies", aim::kAimHobbies, of_numbers<4095, shared_bits>},
          {"opposites", aim::kAimOpposites, of_numbers<4095, other_bits>},
          {"divisors", aim::kAimDivisors, of_numbers<999, divisor>},
          {"remainders", aim::kAimRemainders, of_numbers<999, remainder_of_sum>},
          {"magnets", aim::kAimMagnets, of_numbers<999, attraction>},
          {"desks", aim::kAimDesks, of_numbers<99, nearby_desks>},
          {"tastes", aim::kAimTastes, of_numbers<999, like_tastes>},
          {"cousins", aim::kAimCousins, of_numbers<126, kinship>}};
}

}  // namespace gabarito::shower
