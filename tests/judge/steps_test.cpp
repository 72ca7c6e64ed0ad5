// The editorials' steps: their words against their pictures, and both against the input.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <iterator>
#include <numeric>
#include <set>
#include <sstream>

#include "problems/dice/problem.h"
#include "problems/osu/problem.h"
#include "problems/shower/problem.h"

namespace gabarito::test::steps {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Row numbers_in(std::string text) {
  std::ranges::replace_if(
      text, [](char c) { return c < '0' || c > '9'; }, ' ');
  std::istringstream stream(text);
  return {std::istream_iterator<int>(stream), std::istream_iterator<int>()};
}

// What stands between each `open` and the next `close`.
std::vector<std::string> all_between(std::string_view text, std::string_view open,
                                     std::string_view close) {
  std::vector<std::string> found;
  while (text.find(open) != std::string_view::npos) {
    text.remove_prefix(text.find(open) + open.size());
    found.emplace_back(text.substr(0, text.find(close)));
  }
  return found;
}

Row told(const Step& step, std::string_view after, std::string_view before = ".") {
  return numbers_in(joined(all_between(step.words.en, after, before), " "));
}

// The numbers in the picture's texts of one style that open with `start`.
Row drawn(const Step& step, std::string_view style, std::string_view start = "") {
  const std::string open = formatted("class=\"{}\">{}", style, start);
  return numbers_in(joined(all_between(step.picture.to_html(), open, "<"), " "));
}

int sum(const Row& row) { return std::accumulate(row.begin(), row.end(), 0); }

// Calls check(grid, steps) on seeded inputs of every family. In any problem, both languages have
// the same numbers, and the last step ends on the optimum.
template <class Check>
void for_each_lesson(const Problem& problem, const std::vector<Size>& sizes, int seeds,
                     Check check) {
  const Inputs inputs = problem.inputs();
  const auto follow = [&](const Grid& grid) {
    const std::string input = inputs.to_text(grid);
    SCOPED_TRACE(input);
    TextSource source(input);
    const auto instance = problem.load(source, {});
    std::vector<Step> steps;
    for (int index = 0; index < instance->steps(); ++index) {
      steps.push_back(instance->step(index, {Language::kEnglish}));
      EXPECT_EQ(numbers_in(steps.back().words.en), numbers_in(steps.back().words.pt));
    }
    EXPECT_EQ(steps.back().best, problem.answer(input));
    EXPECT_EQ(told(steps.back(), "the answer: ").back(), problem.answer(input));
    check(grid, steps);
  };
  for (const Size size : sizes) {
    for (const Family& family : inputs.families) {
      for (int seed = 0; seed < seeds && !testing::Test::HasFailure(); ++seed)
        follow(family.make(size, seed));
    }
  }
}

std::int64_t answer_to(const Problem& problem, const Grid& grid) {
  return problem.answer(problem.inputs().to_text(grid));
}

void check_queue(const Grid& joy, const Step& step) {
  const Row queue =
      step.words.en.starts_with("In") ? told(step, "queue ", ",") : told(step, "kept is ", ",");
  Row chats;
  for (std::size_t front = 0; front < queue.size(); ++front) {
    for (std::size_t i = front; i + 1 < queue.size(); i += 2)
      chats.push_back(joy[queue[i] - 1][queue[i + 1] - 1] + joy[queue[i + 1] - 1][queue[i] - 1]);
  }
  EXPECT_EQ(drawn(step, "strong"), chats);
  EXPECT_LE(sum(chats), step.best);
  if (chats.size() != 1) chats.push_back(sum(chats));
  EXPECT_EQ(told(step, "chats give "), chats);
}

TEST(Steps, OfShowerAddUpTheChatsDrawn) {
  for_each_lesson(shower::kProblem, {{1, 1}, {2, 2}, {4, 4}}, 2,
                  [](const Grid& joy, const std::vector<Step>& steps) {
                    for (const Step& step : steps) check_queue(joy, step);
                  });
}

void check_towers(const Grid& dice, const Step& step) {
  const Row labels = drawn(step, "label");  // each tower's value on the table, and its total
  const Row folded = drawn(step, "digits");
  const Row sides = drawn(step, "strong");
  const auto rows = std::ssize(sides) / 6;
  Row hiding;
  for (int tower = 0; tower < 6; ++tower) {
    const Row column(sides.begin() + tower * rows, sides.begin() + (tower + 1) * rows);
    EXPECT_EQ(sum(column) + (folded.empty() ? 0 : folded[tower]), labels[2 * tower + 1]);
    if (column.back() == 6) continue;
    hiding.push_back(tower + 1);
    EXPECT_THAT(told(step, "where it shows "), ElementsAre(column.back()));
  }
  const Row& die = dice.back();
  EXPECT_THAT(told(step, "faces "), ElementsAre(die[0], die[5], die[1], die[3], die[2], die[4]));
  EXPECT_EQ(told(step, "towers with ", ","), hiding);
  EXPECT_THAT(told(step, "is now "), ElementsAre(answer_to(dice::kProblem, dice)));
  EXPECT_THAT(labels, Contains(step.best));
  if (rows < std::ssize(dice)) {
    EXPECT_THAT(step.picture.to_html(), HasSubstr(formatted("dice 1 to {}.", dice.size() - rows)));
  }
}

TEST(Steps, OfDiceAccountForEveryDie) {
  for_each_lesson(dice::kProblem, {{1, 6}, {9, 6}}, 5,
                  [](const Grid& dice, const std::vector<Step>& steps) {
                    for (int die = 1; die <= std::ssize(dice); ++die)
                      check_towers({dice.begin(), dice.begin() + die}, steps[die]);
                  });
}

Row coloured_dots(const Step& step) {
  Row dots;
  for (const std::string& text : all_between(step.picture.to_html(), "heat edge", "</text>"))
    dots.push_back(numbers_in(text).back());
  return dots;
}

void turn(Row& pairs) { std::rotate(pairs.begin(), pairs.begin() + 2, pairs.end()); }

void check_stroke(const Grid& dice, const std::vector<Step>& steps) {
  std::vector<Row> lines;  // for each die, its line and then its other pair
  for (const Step& step : steps) {
    if (step.words.en.starts_with("Die")) lines.push_back(told(step, "stands on "));
    if (step.words.en.starts_with("Four")) turn(lines[0]);
    const Row lone = told(step, "The line ", "was");
    std::set<int> odd;
    for (Row& line : lines) {
      if (lone == Row{line[0], line[1]}) turn(line);
      for (const int dot : {line[0], line[1]}) {
        if (odd.erase(dot) == 0) odd.insert(dot);
      }
    }
    EXPECT_THAT(coloured_dots(step), testing::ElementsAreArray(odd));
    EXPECT_EQ(sum(drawn(step, "digits")), std::ssize(lines));
    if (step.words.en.ends_with("every dot.") || !told(step, "the dots ").empty()) {
      EXPECT_EQ(told(step, "the dots "), coloured_dots(step));
    }
  }

  const Row stroke = told(steps.back(), "every line: ");
  ASSERT_EQ(stroke.size(), dice.size() + 1);
  std::multiset<std::set<int>> traced;
  std::multiset<std::set<int>> stood_on;
  for (std::size_t i = 0; i < dice.size(); ++i) {
    const Row& die = dice[i];
    const std::set<std::set<int>> axes{{die[0], die[5]}, {die[1], die[3]}, {die[2], die[4]}};
    EXPECT_THAT(axes, Contains(std::set{lines[i][0], lines[i][1]}));
    stood_on.insert(std::set{lines[i][0], lines[i][1]});
    traced.insert(std::set{stroke[i], stroke[i + 1]});
  }
  EXPECT_EQ(traced, stood_on);
  EXPECT_THAT(stroke, testing::Not(Contains(6)));
}

TEST(Steps, OfDiceInAnyOrderEndInARealTower) {
  for_each_lesson(dice::kAnyOrderProblem, {{1, 6}, {2, 6}, {4, 6}, {12, 6}}, 8, check_stroke);
}

void check_sequence(Grid taps, int sequence, const Step& step) {
  for (Row& song : taps) song.resize(sequence + 1);
  const std::int64_t best = answer_to(osu::kProblem, taps);
  EXPECT_THAT(drawn(step, "strong", "best now"), ElementsAre(best));
  Row silent;
  for (const int song : drawn(step, "small", "♪")) {
    if (taps[song - 1].back() == 0) silent.push_back(song);
  }
  if (std::ranges::all_of(taps, [](const Row& song) { return song.back() == 0; })) {
    EXPECT_THAT(told(step, "is still "), ElementsAre(best));
    return;
  }
  EXPECT_EQ(told(step, "no taps in "), silent);
  const int leader = told(step, "♪").front();
  const Row terms = told(step, "before: ", "=");
  EXPECT_THAT(drawn(step, "small", "♪"), Contains(leader));
  EXPECT_THAT(drawn(step, "digits"), Contains(best));
  EXPECT_EQ(terms[1], taps[leader - 1].back());
  EXPECT_EQ(sum(terms), best);
  EXPECT_THAT(told(step, "= "), ElementsAre(best));
}

TEST(Steps, OfOsuExplainTheBestCellAndEverySilence) {
  for_each_lesson(osu::kProblem, {{1, 1}, {1, 9}, {3, 12}, {11, 3}}, 3,
                  [](const Grid& taps, const std::vector<Step>& steps) {
                    for (int j = 0; j < std::ssize(taps[0]); ++j) check_sequence(taps, j, steps[j]);
                    const Row total = told(steps.back(), "the answer: ");
                    EXPECT_EQ(drawn(steps.back(), "strong", "taps"), total);
                    EXPECT_EQ(sum(drawn(steps.back(), "strong", "+")), total[1]);
                    EXPECT_EQ(total[0] + total[1], total[2]);
                  });
}

}  // namespace
}  // namespace gabarito::test::steps
