#include "problems/dice/problem.h"

#include "embedded/dice_standalone.h"
#include "embedded/dice_standalone_any.h"
#include "problems/dice/lib/read.h"
#include "problems/dice/phrases.h"

namespace gabarito::dice {
namespace {

constexpr std::string_view kUnfolded = R"(    +---+
    | A |
+---+---+---+---+
| B | C | D | E |
+---+---+---+---+
    | F |
    +---+
)";

void validate(StrictReader& reader) {
  for (int left = reader.line(1, kCount.up_to(kContestDice))[0].value; left > 0; --left) {
    PartialDie die;
    for (const Number& face : reader.line(kFaces, kFace)) die.require(face);
  }
}

Statement statement(const Phrase& order) {
  return {
      .story = say::dice::kStory(order),
      .diagram = kUnfolded,
      .input = say::dice::kInput(kContestDice),
      .output = say::dice::kOutput(),
      .source = say::dice::kSource(),
      .examples = {"2\n1 2 3 4 5 6\n1 2 6 4 5 3\n",
                   "5\n4 6 1 5 3 2\n1 3 2 4 6 5\n5 3 1 4 2 6\n6 1 5 2 4 3\n4 6 1 5 3 2\n"},
      .figure = draw_letters,
  };
}

Statement in_order_statement() {
  Statement in_order = statement(say::dice::kAsGiven);
  in_order.scope = say::dice::kScope(kContestDice);
  return in_order;
}

// From five dice up a tower may have to hide a 6, so the first subtask goes past that.
std::vector<Subtask> subtasks() {
  const auto up_to = [](std::string_view name, int points, int dice) {
    return Subtask{name, points, say::dice::kAtMost(dice),
                   [dice](const Grid& grid) { return std::ssize(grid) <= dice; }};
  };
  return {up_to("1", 20, 6), up_to("2", 30, 100), whole_problem("3", 50)};
}

template <Order order>
std::unique_ptr<Instance> load_for(Source& source, const Options& options) {
  return load(order, source, options);
}

}  // namespace

constexpr Problem kProblem{
    .name = "dice",
    .aliases = {"dados", "torre"},
    .title = say::dice::kTitle,
    .solve = solve,
    .load = load_for<Order::kAsGiven>,
    .validate = validate,
    .statement = in_order_statement,
    .lesson = in_order_lesson,
    .inputs = inputs,
    .subtasks = subtasks,
    .mistakes = in_order_mistakes,
    .standalone = embedded::dice_standalone::kFiles,
};

constexpr Problem kAnyOrderProblem{
    .name = "dice-any",
    .title = say::dice::kAnyOrderTitle,
    .solve = dice_any::solve,
    .load = load_for<Order::kAny>,
    .validate = validate,
    .statement = [] { return statement(say::dice::kInAnyOrder); },
    .lesson = any_order_lesson,
    .inputs = inputs,
    .subtasks = subtasks,
    .mistakes = any_order_mistakes,
    .standalone = embedded::dice_standalone_any::kFiles,
};

}  // namespace gabarito::dice
