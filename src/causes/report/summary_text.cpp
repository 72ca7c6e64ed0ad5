#include <algorithm>

#include "causes/report/phrases.h"
#include "causes/report/summary.h"
#include "judge/phrases.h"
#include "library/system/memory.h"
#include "library/text/search.h"
#include "library/text/wrap.h"
#include "program/excerpt.h"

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
  return judgement.verdict == Verdict::kWA && !judgement.counterexample->run.outcome.out.empty() &&
         judgement.find(Cause::Kind::kOutput) == nullptr && !judgement.has(rule::kHintReadsFile);
}

void write_paragraphs(const Text& text, const Style& style, const Write& write) {
  for (const auto paragraph : split(text.in(style.language), "\n")) write(wrap(paragraph));
}

void write_block(const Summary::Block& block, const Style& style, const Write& write) {
  write(style.bold(block.title.in(style.language) + ":") + "\n" +
        indent(block.lines.in(style.language)));
}

// The summary may have come before the diagnosis, and has told the hints that were known then.
void write_findings(const Judgement& judgement, const Summary& summary, const Audience& audience,
                    const Style& style, const Write& write) {
  const std::string& source = judgement.submission.program.source;
  for (const Cause& cause : judgement.causes) {
    const bool is_told = std::ranges::count(summary.advice, cause.words.en, &Text::en) > 0;
    if (cause.kind == Cause::Kind::kMistake || is_told) continue;
    write("\n");
    if (cause.line) {
      const std::string code = glimpse(line_of(source, *cause.line), 200);
      write_block({"", say::kLine(*cause.line), verbatim(code)}, style, write);
    }
    write_paragraphs(cause.words, style, write);
    write(indent(excerpt(cause.tool_words, 12)));
  }
  const std::string* const mended = mended_source(judgement);
  if (mended == nullptr || !(audience.sees_fix || audience.gives_flags)) return;
  write("\n");
  if (!audience.sees_fix) return write_paragraphs(say::kTryItYourself(), style, write);
  const std::string lines = difference(source, *mended);
  write_block({"", say::kTheChange(), verbatim(excerpt(lines, 60))}, style, write);
}

}  // namespace

void write_summary(const AnswerKey& key, const Judgement& judgement, const Style& style,
                   const Write& write, const std::function<void()>& diagnose,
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
  if (diagnose) diagnose();
  write_findings(judgement, summary, audience, style, write);
  if (summary.guesses && judgement.find(Cause::Kind::kRepair) == nullptr) {
    write("\n");
    write_paragraphs(*summary.guesses, style, write);
  }
  if (!built && (!judgement.has_findings() || style.complete || judgement.score)) write_blocks();

  if (!key.explain || judgement.has_findings() || !plan_helps(judgement)) return;
  write("\n");
  key.explain(judgement.counterexample->test, style, write);
}

}  // namespace gabarito
