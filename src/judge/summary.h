#pragma once

#include <string>

#include "judge/judge.h"
#include "report/report.h"

namespace gabarito {

std::string test_line(const TestResult& test, const Style& style);
// All that follows the tests' lines.
void write_summary(const Problem& problem, const Judgement& judgement, const Style& style,
                   const Write& write);

std::string summary_json(const Problem& problem, const Judgement& judgement, Language language);

}  // namespace gabarito
