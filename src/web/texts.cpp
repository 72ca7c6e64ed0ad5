// The calls that need no input: the page's words, and all that is written about a problem.
#include <algorithm>

#include "problem/render/page.h"
#include "problem/render/phrases.h"
#include "problem/render/statement.h"
#include "problems/list.h"
#include "web/calls.h"
#include "web/coach_phrases.h"
#include "web/judge_phrases.h"
#include "web/offline_phrases.h"
#include "web/phrases.h"

namespace gabarito::web {
namespace {

Json examples(const Problem& problem, Language language) {
  Json list = Json::array();
  for (int number = 1; const std::string_view input : problem.statement().examples) {
    TextSource source(input);
    list.push_back({{"name", say::kExample(number++).in(language)},
                    {"input", input},
                    {"answer", problem.answer(input)},
                    {"picture", problem.load(source, {})->draw({language}).to_html()}});
  }
  return list;
}

// The last example, unless it leaves a player nothing to find.
std::string first_input(const Problem& problem, const Inputs& inputs) {
  const std::string_view example = problem.statement().examples.back();
  TextSource source(example);
  const auto instance = problem.load(source, {});
  if (instance->play(instance->first_plan()).value < problem.answer(example))
    return std::string(example);
  return inputs.to_text(inputs.families.front().make(inputs.usual_size, 1));
}

Json hints(const Lesson& lesson, Language language) {
  Json list = Json::array();
  for (const Phrase& hint : lesson.hints) {
    list.push_back({{"name", say::kHintNumber(list.size() + 1, lesson.hints.size()).in(language)},
                    {"text", prose_html(hint.in(language))}});
  }
  return list;
}

Json families(const Inputs& inputs, Language language) {
  Json list = Json::array();
  for (const Family& family : inputs.families) list.push_back(family.aim.in(language));
  return list;
}

// The usual one, then those of the judge's suite.
Json sizes(const Inputs& inputs) {
  std::vector all{inputs.usual_size};
  for (const Batch& batch : inputs.suite) {
    if (std::ranges::count(all, batch.size) == 0) all.push_back(batch.size);
  }
  Json list = Json::array();
  for (const Size size : all) {
    const Row header = inputs.header(size);
    list.push_back({{"name", joined(header.empty() ? Row{size.rows, size.columns} : header, " × ")},
                    {"rows", size.rows},
                    {"columns", size.columns}});
  }
  return list;
}

}  // namespace

Json catalogue(const Request& request) {
  const Language language = request.language();
  Json words;
  for (const auto labels : std::initializer_list<std::span<const Label>>{
           say::web::kWords, say::web::kJudgeWords, say::web::kOfflineWords,
           say::web::kCoachWords}) {
    for (const Label& label : labels) words[std::string(label.id)] = label.name.in(language);
  }
  Json problems;
  for (const Problem* problem : all_problems())
    problems.push_back({{"name", problem->name}, {"title", problem->title.in(language)}});
  return {{"words", words},
          {"problems", problems},
          {"styles", picture_styles()},
          {"mostMegabytes", kMostInputMegabytes}};
}

Json describe(const Request& request) {
  const Problem& problem = request.problem();
  const Language language = request.language();
  const Lesson lesson = problem.lesson();
  const Inputs inputs = problem.inputs();
  return {{"name", problem.name},
          {"statement", statement_fragment(problem, language)},
          {"examples", examples(problem, language)},
          {"firstInput", first_input(problem, inputs)},
          {"hints", hints(lesson, language)},
          {"idea", prose_html(lesson.idea.in(language))},
          {"proof", prose_html(lesson.proof.in(language))},
          {"cost", prose_html(lesson.cost.in(language))},
          {"solutions",
           {{"cpp", problem.commented_file("accepted.cpp", language)},
            {"python", problem.commented_file("accepted.py", language)}}},
          {"families", families(inputs, language)},
          {"sizes", sizes(inputs)}};
}

}  // namespace gabarito::web
