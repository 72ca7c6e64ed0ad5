#pragma once

#include <set>

#include "causes/evidence.h"
#include "causes/search/screen.h"
#include "program/edits/editor.h"

namespace gabarito {

// Only this counts for a repair: the mended program is built like any other, and passes every test
// in an ordinary run.
class Proof {
 public:
  enum class Result { kPasses, kFailsAsBefore, kFailsElsewhere };

  Proof(const Evidence& evidence, Program program, Effort& effort)
      : evidence_(evidence), program_(std::move(program)), effort_(effort) {}

  // It is sound if the run-time checks find no new fault in it. `next` is checked if it fails.
  Task<Result> check(const Changes& changes, bool must_be_sound = false,
                     const Changes* next = nullptr);
  // The places of those among these cases that it fails. All of them, if it does not build.
  Task<std::set<std::size_t>> failures_among(const Changes& changes,
                                             std::span<const Screen::Sample> cases);
  // A cause for each edit of a repair that has passed. A change on any of the `other_lines` passed
  // its trials too.
  Causes tell(std::vector<const Edit*> edits, const Changes& changes,
              const std::vector<int>& other_lines, bool is_sure) const;

 private:
  Program with(const Changes& changes) const;
  Task<Result> run_tests(const Program& program);

  const Evidence& evidence_;
  const AnswerKey& key_ = evidence_.key;
  const Program program_;
  Effort& effort_;
  bool has_refused_ = false;
  std::vector<NamedCase> fresh_;
  std::vector<Case> failed_on_{evidence_.failure().test};  // every check starts with these
};

// Its words, on its line.
Cause cause_of(const Edit& edit);

}  // namespace gabarito
