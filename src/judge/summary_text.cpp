#include "judge/difference.h"
#include "judge/excerpt.h"
#include "judge/phrases.h"
#include "judge/problem_key.h"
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

void write_tests(const Judgement& judgement, const Style& style, const Write& write) {
  for (const TestResult& test : judgement.tests) write(test_line(test, style));
  for (const TestResult& test : judgement.later_tests) write(test_line(test, style));
  write("\n");
}

// The plan helps only with a program that gave a number, and the wrong one.
bool plan_helps(const Judgement& judgement) {
  const auto explains = [](const Advice& hint) {
    return hint.id == "prompts" || hint.id == "decimals" || hint.id == "local-file";
  };
  return judgement.verdict == Verdict::kWA && std::ranges::none_of(judgement.hints, explains) &&
         !judgement.counterexample->run.outcome.out.empty();
}

void write_paragraphs(const Text& text, const Style& style, const Write& write) {
  for (const auto paragraph : split(text.in(style.language), "\n")) write(wrap(paragraph));
}

void write_block(const Summary::Block& block, const Style& style, const Write& write) {
  write(style.bold(block.title.in(style.language) + ":") + "\n" +
        indent(block.lines.in(style.language)));
}

void write_findings(const Findings& findings, const Audience& audience, const Style& style,
                    const Write& write) {
  for (const Finding& finding : findings.list) {
    write("\n");
    if (finding.line)
      write_block({"", say::kLine(*finding.line), verbatim(glimpse(finding.code, 200))}, style,
                  write);
    write_paragraphs(finding.advice, style, write);
    write(indent(excerpt(finding.tool_words, 12)));
  }
  for (const Text& remark : findings.remarks) {
    write("\n");
    write_paragraphs(remark, style, write);
  }
  const std::string* const mended = findings.mended();
  if (mended == nullptr || !(audience.sees_fix || audience.gives_flags)) return;
  write("\n");
  if (!audience.sees_fix) return write_paragraphs(say::kTryItYourself(), style, write);
  const std::string lines = difference(findings.source, *mended);
  write_block({"", say::kTheChange(), verbatim(excerpt(lines, 60))}, style, write);
}

}  // namespace

void write_summary(const AnswerKey& key, const Judgement& judgement, const Style& style,
                   const Write& write, const std::function<Findings()>& diagnose,
                   const Audience& audience) {
  if (style.complete && !judgement.tests.empty()) write_tests(judgement, style, write);

  const Summary summary =
      summarise(key, judgement, audience.gives_flags ? say::kCutShort : say::kCut);
  const bool accepted = judgement.verdict == Verdict::kAC;
  const std::string& headline = summary.headline.in(style.language);
  write((accepted ? style.good(headline) : style.bad(headline)) + "\n");
  for (const Text& advice : summary.advice) {
    if (!accepted) write("\n");
    write_paragraphs(advice, style, write);
  }
  const auto write_blocks = [&] {
    if (!summary.blocks.empty()) write("\n");
    for (const Summary::Block& block : summary.blocks) {
      write_block(block, style, write);
      if (block.id == "points" && summary.blocks.size() > 1) write("\n");
    }
  };
  // A compiler says much, and its first error is what counts.
  const bool built = judgement.verdict != Verdict::kCE;
  if (built) write_blocks();
  const Findings findings = diagnose ? diagnose() : Findings{};
  write_findings(findings, audience, style, write);
  if (summary.guesses && findings.mended() == nullptr) {
    write("\n");
    write_paragraphs(*summary.guesses, style, write);
  }
  if (!built && (findings.list.empty() || style.complete || judgement.score)) write_blocks();

  if (key.problem() == nullptr || !findings.list.empty() || !plan_helps(judgement)) return;
  write("\n");
  const BestPlan best(*key.problem(), judgement.counterexample->test);
  write_text({*key.problem(), "", best.solution.plan, best.explanation}, style, write);
}

}  // namespace gabarito
