#pragma once

#include "authoring/suite.h"
#include "judge/answer_key.h"

namespace gabarito {

// A built-in problem: its generators give the inputs, and its solver the answers.
class ProblemKey : public AnswerKey {
 public:
  explicit ProblemKey(const Problem& problem, const Overrides& overrides = {});

  std::string name() const override { return std::string(problem_.name); }
  Allowance allowance() const override { return allowance_; }
  const std::vector<NamedCase>& suite() const override { return suite_; }
  const std::vector<Group>& groups() const override;
  std::optional<NamedCase> fresh(std::uint64_t number) const override;
  bool accepts(std::string_view output, std::string_view answer) const override;
  const Problem* problem() const override { return &problem_; }

 private:
  std::vector<Group> find_groups() const;
  NamedCase with_answer(const Test& test) const;

  const Problem& problem_;
  Allowance allowance_;
  Inputs inputs_ = problem_.inputs();
  std::vector<Test> tests_ = make_suite(problem_, inputs_);
  std::vector<NamedCase> suite_;
  mutable std::vector<Group> groups_;  // found when first asked for, which makes every test
};

// An optimal plan for a case, checked by the scorer.
struct BestPlan {
  BestPlan(const Problem& problem, const Case& test);

  std::unique_ptr<Instance> instance;  // the explanation draws on it
  Solution solution;
  Explanation explanation;
};

Case case_of(const Problem& problem, const Inputs& inputs, Grid grid);

}  // namespace gabarito
