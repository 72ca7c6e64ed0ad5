#include <nlohmann/json.hpp>

#include "judge/excerpt.h"
#include "judge/problem_key.h"
#include "judge/score_json.h"
#include "judge/summary.h"
#include "text/unicode.h"
#include "text/visible.h"

namespace gabarito {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t kStreamBytes = 4096;

Json describe(const Advice& advice, Language language) {
  return {{"id", advice.id}, {"advice", advice.words.in(language)}};
}

Json describe(const TestResult& test) {
  return {{"name", test.name},
          {"verdict", to_string(test.verdict)},
          {"seconds", test.seconds},
          {"memory_bytes", test.memory}};
}

Json describe(const AnswerKey& key, const Failure& failure) {
  const Problem* const problem = key.problem();
  return {
      {"input", failure.test.input},
      {"expected", failure.run.expected},
      {"got", start_of(failure.run.outcome.out, kStreamBytes)},
      {"stderr", ends_of(failure.run.outcome.err, kStreamBytes)},
      {"plan", problem == nullptr ? Json() : Json(BestPlan(*problem, failure.test).solution.plan)}};
}

Json describe(const Finding& finding, const std::string& byte_order_mark, Language language) {
  constexpr std::array kKinds{"compiler", "warning", "fault", "limit", "repair"};
  return {
      {"kind", kKinds.at(static_cast<std::size_t>(finding.kind))},
      {"line", finding.line ? Json(*finding.line) : Json()},
      {"advice", finding.advice.in(language)},
      {"tool_words", finding.tool_words},
      {"fixed_source",
       finding.fixed_source ? Json(byte_order_mark + as_typed(*finding.fixed_source)) : Json()}};
}

}  // namespace

std::string summary_json(const AnswerKey& key, const Judgement& judgement, Language language,
                         const Findings& findings) {
  Json json{{"problem", key.name()},     {"verdict", to_string(judgement.verdict)},
            {"tests", Json::array()},    {"stress_cases", judgement.stress_cases},
            {"counterexample", nullptr}, {"unstable", judgement.differing_run.has_value()},
            {"mistake", nullptr},        {"hints", Json::array()}};
  for (const TestResult& test : judgement.tests) json["tests"].push_back(describe(test));
  for (const TestResult& test : judgement.later_tests) json["tests"].push_back(describe(test));
  json["limits"] = limits_json(key.allowance());
  json["review"] = judgement.review;
  if (judgement.score) json.update(score_json(*judgement.score, language));
  if (judgement.counterexample) json["counterexample"] = describe(key, *judgement.counterexample);
  if (judgement.mistake) {
    json["mistake"] = describe(*judgement.mistake, language);
    json["mistake"]["same_outputs"] = judgement.mistake->same_outputs;
    if (!judgement.mistake->also.empty()) json["mistake"]["also"] = judgement.mistake->also;
  }
  for (const Advice& hint : judgement.hints) json["hints"].push_back(describe(hint, language));
  json["findings"] = json["remarks"] = Json::array();
  for (const Finding& finding : findings.list)
    json["findings"].push_back(describe(finding, findings.byte_order_mark, language));
  for (const Text& remark : findings.remarks) json["remarks"].push_back(remark.in(language));
  if (judgement.verdict == Verdict::kCE)
    json["compiler"] = as_typed(judgement.compiler_words.in(language));
  if (judgement.doubt) json["verdict"] = nullptr;
  return json_text(json);
}

}  // namespace gabarito
