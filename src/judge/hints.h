// Faults outside the algorithm that a run shows. The source has no say.
#pragma once

#include <optional>

#include "judge/test_run.h"
#include "program/cause.h"

namespace gabarito {

Causes find_hints(const AnswerKey& key, const TestRun& run, const ProgrammingLanguage& language);

// For an accepted output whose lines break elsewhere than the answer's.
std::optional<Cause> find_other_lines(const AnswerKey& key, const TestRun& run);

// The first file outside its folder that the program was seen to try.
std::optional<std::string> outside_file(const TestRun& run);

// Given tests hold one answer each, and cannot tell whether the problem takes others. This says how
// a wrong output looks like another right answer, if it does.
std::optional<Phrase> likeness_to_answer(const AnswerKey& key, const TestRun& run);

// Whether the run failed for want of such a file, which a contest might have let it open.
bool failed_for_outside_file(const TestRun& run);

// Why the failure on this test may be no fault of the program's: for either of those reasons.
std::optional<Cause> reason_to_review(const AnswerKey& key, const TestRun& run,
                                      std::string_view test);

}  // namespace gabarito
