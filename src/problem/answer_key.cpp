#include "problem/answer_key.h"

#include "program/language.h"

namespace gabarito {

double Allowance::seconds_for(const ProgrammingLanguage& language) const {
  const auto own = seconds_by_language.find(&language);
  return own != seconds_by_language.end() ? own->second : seconds * language.time_factor;
}

Task<std::vector<Ruling>> AnswerKey::rule_on(Runner& runner,
                                             const std::vector<Answered>& outputs) const {
  if (checker) co_return co_await checker(runner, outputs);
  std::vector<Ruling> rulings;
  rulings.reserve(outputs.size());
  for (const Answered& one : outputs)
    rulings.push_back({double(same_tokens(one.output, one.answer, leeway))});
  co_return rulings;
}

}  // namespace gabarito
