#include "judge/phrases.h"
#include "judge/summary.h"
#include "system/memory.h"
#include "text/search.h"
#include "text/wrap.h"

namespace gabarito {
namespace {

std::string test_line(const TestResult& test, const Style& style) {
  const std::string verdict = formatted("{:<3}", to_string(test.verdict));
  return formatted("{} {:6.3f} s {:6.1f} MB  {}\n",
                   test.verdict == Verdict::kAC ? style.good(verdict) : style.bad(verdict),
                   test.seconds, double(test.memory) / kMegabyte, test.name);
}

void write_best_plan(const Problem& problem, std::string_view input, const Style& style,
                     const Write& write) {
  TextSource source(input);
  const auto instance = problem.load(source, {});
  const Solution best = instance->solve({});
  write_text({problem, "", best.plan, verify(*instance, best)}, style, write);
}

// The plan helps only with a program that gave a number, and the wrong one.
bool plan_helps(const Judgement& judgement) {
  const auto explains = [](const Advice& hint) {
    return hint.id == "prompts" || hint.id == "local-file";
  };
  return judgement.verdict == Verdict::kWA && std::ranges::none_of(judgement.hints, explains) &&
         !judgement.counterexample->run.outcome.out.empty();
}

}  // namespace

void write_summary(const AnswerKey& key, const Judgement& judgement, const Style& style,
                   const Write& write) {
  if (style.complete && !judgement.tests.empty()) {
    for (const TestResult& test : judgement.tests) write(test_line(test, style));
    for (const TestResult& test : judgement.later_tests) write(test_line(test, style));
    write("\n");
  }

  const Summary summary = summarise(key, judgement, say::kCutShort);
  const bool accepted = judgement.verdict == Verdict::kAC;
  const std::string& headline = summary.headline.in(style.language);
  write((accepted ? style.good(headline) : style.bad(headline)) + "\n");
  for (const Text& advice : summary.advice) {
    if (!accepted) write("\n");
    for (const auto paragraph : split(advice.in(style.language), "\n")) write(wrap(paragraph));
  }
  if (!summary.blocks.empty()) write("\n");
  for (const auto& [id, title, lines] : summary.blocks) {
    write(style.bold(title.in(style.language) + ":") + "\n" + indent(lines.in(style.language)));
    if (id == "points" && summary.blocks.size() > 1) write("\n");
  }

  if (key.problem() == nullptr || !plan_helps(judgement)) return;
  write("\n");
  write_best_plan(*key.problem(), judgement.counterexample->test.input, style, write);
}

}  // namespace gabarito
