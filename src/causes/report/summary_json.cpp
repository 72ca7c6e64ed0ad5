#include <nlohmann/json.hpp>

#include "causes/report/score_json.h"
#include "causes/report/summary.h"
#include "library/text/unicode.h"
#include "library/text/visible.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t kStreamBytes = 4096;

Json describe(const TestResult& test) {
  return {{"name", test.name},
          {"verdict", to_string(test.verdict)},
          {"seconds", test.seconds},
          {"memory_bytes", test.memory}};
}

Json describe(const AnswerKey& key, const Failure& failure) {
  return {{"input", failure.test.input},
          {"expected", failure.run.expected},
          {"got", start_of(failure.run.outcome.out, kStreamBytes)},
          {"stderr", ends_of(failure.run.outcome.err, kStreamBytes)},
          {"checker", key.checker ? Json(failure.run.ruling.words) : Json()},
          {"plan", key.best_plan ? Json(key.best_plan(failure.test)) : Json()}};
}

Json as_finding(const Cause& cause, const Submission& submission, Language language) {
  constexpr std::array kKinds{"fault", "repair",  "compiler", "fault", "limit",
                              "fault", "warning", "fault",    "",      "fault"};
  const auto& source = cause.fixed_source;
  return {{"kind", kKinds.at(static_cast<std::size_t>(cause.kind))},
          {"rule", cause.rule},
          {"line", cause.line ? Json(*cause.line) : Json()},
          {"advice", cause.words.in(language)},
          {"tool_words", cause.tool_words},
          {"fixed_source", source ? Json(submission.byte_order_mark + as_typed(*source)) : Json()}};
}

// "mistake", "hints", "findings" and "remarks" are views of the one list.
void add_causes(Json& json, const Judgement& judgement, Language language) {
  json["findings"] = json["remarks"] = Json::array();
  for (const Cause& cause : judgement.causes) {
    Json advice{{"id", cause.seen_as.empty() ? cause.rule : cause.seen_as},
                {"advice", cause.words.in(language)}};
    if (cause.is_hint()) json["hints"].push_back(advice);
    if (cause.is_finding())
      json["findings"].push_back(as_finding(cause, judgement.submission, language));
    if (cause.kind == Cause::Kind::kRemark) json["remarks"].push_back(advice["advice"]);
    if (cause.kind != Cause::Kind::kMistake) continue;
    advice["same_outputs"] = cause.same_outputs;
    if (!cause.also.empty()) advice["also"] = cause.also;
    json["mistake"] = advice;
  }
}

}  // namespace

std::string summary_json(const AnswerKey& key, const Judgement& judgement, Language language) {
  Json json{{"problem", key.name},       {"verdict", to_string(judgement.verdict)},
            {"tests", Json::array()},    {"stress_cases", judgement.stress_cases},
            {"counterexample", nullptr}, {"unstable", judgement.differing_run.has_value()},
            {"mistake", nullptr},        {"hints", Json::array()}};
  for (const TestResult& test : judgement.tests) json["tests"].push_back(describe(test));
  for (const TestResult& test : judgement.later_tests) json["tests"].push_back(describe(test));
  json["limits"] = limits_json(key.allowance);
  json["review"] = judgement.needs_review();
  if (judgement.score) json.update(score_json(*judgement.score, language));
  if (judgement.counterexample) json["counterexample"] = describe(key, *judgement.counterexample);
  add_causes(json, judgement, language);
  if (judgement.verdict == Verdict::kCE)
    json["compiler"] = as_typed(judgement.build.words.in(language));
  if (judgement.doubt) json["verdict"] = nullptr;
  return json_text(json);
}

}  // namespace gabarito
