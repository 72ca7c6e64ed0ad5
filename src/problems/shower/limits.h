#pragma once

namespace gabarito::shower {

constexpr int kContestStudents = 5;
constexpr int kMaxStudents = 64;
constexpr int kMaxJoy = 100'000;

}  // namespace gabarito::shower
