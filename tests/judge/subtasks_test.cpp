#include <set>

#include "judge/fake_runner.h"
#include "problem/authoring/suite.h"
#include "problem/render/statement.h"

namespace gabarito::test {
namespace {

using testing::HasSubstr;

class Subtasks : public testing::TestWithParam<const Problem*> {
 protected:
  const Problem& problem_ = *GetParam();
  const Inputs inputs_ = problem_.inputs();
  const std::vector<gabarito::Test> suite_ = make_suite(problem_, inputs_);
  const std::vector<Subtask> subtasks_ = problem_.subtasks();
  const std::vector<std::vector<std::size_t>> tests_ = tests_by_subtask(subtasks_, suite_);

  std::int64_t answer(const Grid& grid) const { return problem_.answer(inputs_.to_text(grid)); }

  int points(const Solver& program) const {
    const auto passes = [&](std::size_t place) {
      const Grid grid = suite_[place].make();
      return program(grid) == answer(grid);
    };
    int total = 0;
    for (std::size_t i = 0; i < subtasks_.size(); ++i)
      total += std::ranges::all_of(tests_[i], passes) ? subtasks_[i].points : 0;
    return total;
  }
};

TEST_P(Subtasks, AreWorth100AndEachAsksForMore) {
  EXPECT_EQ(points([&](const Grid& grid) { return answer(grid); }), 100);
  EXPECT_EQ(tests_.back().size(), suite_.size());
  EXPECT_EQ(points([&](const Grid& grid) { return subtasks_[0].admits(grid) ? answer(grid) : -1; }),
            subtasks_[0].points);
}

TEST_P(Subtasks, GiveNothingForAConstantOrAMisreading) {
  for (const std::vector<std::size_t>& places : tests_) {
    std::set<std::int64_t> answers;
    for (std::size_t i = 0; i < places.size() && answers.size() < 2; ++i)
      answers.insert(answer(suite_[places[i]].make()));
    EXPECT_EQ(answers.size(), 2U);
  }
  const std::vector<Mistake> mistakes = problem_.mistakes();
  for (const Mistake& mistake : mistakes) {
    EXPECT_EQ(points(mistake.solve), 0) << mistake.id;
    for (const auto& [other, both] : mistake.with)
      EXPECT_EQ(points(both), 0) << mistake.id << " with " << mistakes[other].id;
  }
}

TEST_P(Subtasks, AreInEveryStatementAsOurOwn) {
  for (const std::string& statement :
       {statement_text(problem_, {}), statement_html(problem_, {Language::kEnglish}),
        statement_markdown(problem_, Language::kEnglish),
        statement_fragment(problem_, Language::kEnglish),
        statement_tex(problem_, Language::kEnglish)}) {
    EXPECT_THAT(statement, HasSubstr("our own"));
    for (const Subtask& subtask : subtasks_)
      EXPECT_THAT(statement, HasSubstr(formatted("{} ({} points)", subtask.name, subtask.points)));
  }
}

INSTANTIATE_TEST_SUITE_P(All, Subtasks, testing::ValuesIn(all_problems()),
                         [](const auto& info) { return std::to_string(info.index); });

}  // namespace
}  // namespace gabarito::test
