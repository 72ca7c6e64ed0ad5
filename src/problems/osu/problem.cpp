#include "problems/osu/problem.h"

#include "embedded/osu_standalone.h"
#include "problems/osu/lib/read.h"
#include "problems/osu/phrases.h"

namespace gabarito::osu {
namespace {

void validate(StrictReader& reader) {
  const int songs = reader.number(kSongs).value;
  reader.space();
  const int sequences = reader.number(kSequences).value;
  reader.line_feed();
  for (int song = 0; song < songs; ++song) reader.line(sequences, kTaps);
}

Statement statement() {
  return {
      .story = say::osu::kStory(kMaxBonus),
      .input = say::osu::kInput(kMaxSongs, kMaxSequences, kMaxTaps, kMaxSuiteCells),
      .output = say::osu::kOutput(),
      .source = say::osu::kSource(),
      .examples = {"1 6\n5 3 2 0 1 3\n"},
  };
}

// The first is for trying every plan, and still long enough for a combo to reach its cap.
std::vector<Subtask> subtasks() {
  const auto up_to = [](std::string_view name, int points, Size most) {
    return Subtask{name, points, say::osu::kAtMost(most.rows, most.columns),
                   [most](const Grid& taps) {
                     const Size size = size_of(taps);
                     return size.rows <= most.rows && size.columns <= most.columns;
                   }};
  };
  return {up_to("1", 20, {3, 8}), up_to("2", 25, {40, 300}), up_to("3", 25, {1000, 1000}),
          whole_problem("4", 30)};
}

}  // namespace

constexpr Problem kProblem{
    .name = "osu",
    .title = say::osu::kTitle,
    .solve = solve,
    .load = load,
    .validate = validate,
    .statement = statement,
    .lesson = lesson,
    .inputs = inputs,
    .subtasks = subtasks,
    .mistakes = mistakes,
    .standalone = embedded::osu_standalone::kFiles,
};

}  // namespace gabarito::osu
