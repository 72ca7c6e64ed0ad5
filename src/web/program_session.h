#pragma once

#include <optional>
#include <string>

#include "causes/report/summary.h"
#include "judge/judge.h"
#include "web/given.h"
#include "web/session.h"

namespace gabarito::web {

// A session on a student's program, for a built-in problem or one that the request carries.
class ProgramSession : public Session {
 public:
  explicit ProgramSession(const Request& request);

 protected:
  std::size_t known() const override;
  // None, and a reason to give no verdict, if its language does not run here.
  std::optional<Submission> submission();
  // With the findings so far.
  Json to_json(const Summary& summary, Language language) const;
  Summary cannot_tell() const;

  const Request request_;             // without its bytes
  std::optional<PagePackage> given_;  // none for a built-in problem
  AnswerKey key_;
  std::optional<Judgement> judgement_;
  std::vector<Text> obstacles_;  // why no verdict is given
};

}  // namespace gabarito::web
