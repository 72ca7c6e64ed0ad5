#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/judge.h"
#include "problem/render/report.h"

namespace gabarito {

// What a student is told, in the order of need. The terminal and the page only lay it out.
struct Summary {
  struct Block {
    std::string_view id;
    Text title;
    Text lines;  // in fixed width
  };

  Text headline;
  std::vector<Text> advice;  // a line break starts a new paragraph
  std::vector<Block> blocks;
  // Misreadings that no run tells apart. They are told only for want of a repair.
  std::optional<Text> guesses;
};

// Who reads the text.
struct Audience {
  bool sees_fix = false;
  bool gives_flags = true;  // unlike a student who is handed a mark
};

// Where a wrong output first leaves the answer.
struct Mismatch {
  std::ptrdiff_t line;  // of the answer
  Text expected;
  Text got;
};
Mismatch first_mismatch(const AnswerKey& key, const TestRun& run);

// What was assumed, and how to set it. None if every limit was stated.
std::optional<Text> assumed_limits(const AnswerKey& key);

// Whether it has no total because nobody has said what the subtasks are worth.
bool lacks_points(const Score& score);

// Of a verdict that a run failed with.
Phrase name_of(Verdict verdict);

// `cut_input` stands for the rest of a long input, and says how to get it.
Summary summarise(const AnswerKey& key, const Judgement& judgement, const Phrase& cut_input);

// Of one run on an input of the user's own. It has no verdict, since that input may lie outside
// the contest's limits.
Summary summarise_one(const AnswerKey& key, const Judgement& judgement);

// The source after a repair. Null if none was found.
const std::string* mended_source(const Judgement& judgement);

// With a complete style, every test is listed. `diagnose` adds to the judgement and may take long,
// so it is called once the verdict and the failing input have been written.
void write_summary(const AnswerKey& key, const Judgement& judgement, const Style& style,
                   const Write& write, const std::function<void()>& diagnose = {},
                   const Audience& audience = {});

std::string summary_json(const AnswerKey& key, const Judgement& judgement, Language language);

// The lines that differ, as "- NUMBER  old" and "+ NUMBER  new". Blank ones are passed over.
std::string difference(std::string_view before, std::string_view after);

}  // namespace gabarito
