#include "problems/shower/problem.h"

#include <algorithm>

#include "embedded/shower_standalone.h"
#include "problems/shower/lib/read.h"
#include "problems/shower/phrases.h"

namespace gabarito::shower {
namespace {

void validate(StrictReader& reader) {
  for (int i = 0; i < kContestStudents; ++i) check_diagonal(reader.line(kContestStudents, kJoy)[i]);
}

Statement statement() {
  return {
      .story = say::shower::kStory(kContestStudents),
      .input = say::shower::kInput(kContestStudents, kMaxJoy),
      .output = say::shower::kOutput(),
      .source = say::shower::kSource(),
      .examples = {"0 0 0 0 9\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n7 0 0 0 0\n",
                   "0 43 21 18 2\n3 0 21 11 65\n5 2 0 1 4\n54 62 12 0 99\n87 64 81 33 0\n"},
  };
}

// Every input has the same size, so only the values can be smaller.
std::vector<Subtask> subtasks() {
  constexpr int kSmallJoy = 1000;
  const auto small = [](const Grid& joy) {
    return std::ranges::all_of(joy,
                               [](const Row& row) { return std::ranges::max(row) <= kSmallJoy; });
  };
  return {{"1", 30, say::shower::kAtMost(kSmallJoy), small}, whole_problem("2", 70)};
}

}  // namespace

constexpr Problem kProblem{
    .name = "shower",
    .aliases = {"chuveiro"},
    .title = say::shower::kTitle,
    .solve = solve,
    .load = load,
    .validate = validate,
    .statement = statement,
    .lesson = lesson,
    .inputs = inputs,
    .subtasks = subtasks,
    .mistakes = mistakes,
    .standalone = embedded::shower_standalone::kFiles,
};

}  // namespace gabarito::shower
