#include "diagnosis/warnings.h"

#include <algorithm>

#include "diagnosis/compiler.h"
#include "diagnosis/compiler_phrases.h"
#include "diagnosis/forms.h"
#include "diagnosis/remarks.h"
#include "syntax/places.h"

namespace gabarito {
namespace {

constexpr std::size_t kMostWarnings = 2;

constexpr std::string_view kNoValue =
    "'{}' is used uninitialized\nvariable '{}' is uninitialized when";
constexpr std::string_view kMaybeNoValue = "'{}' may be used uninitialized";

// Printing a size or a long long with %d works for small values, and is a common habit.
constexpr std::string_view kHarmless =
    "of type 'int', but argument {}long\nspecifies type 'int' but the argument has type{}long";

constexpr auto kNearlyAlwaysBugs = std::to_array<Meaning>({
    {" *', but argument {} has type 'int' \n *' but the argument has type 'int' ",
     say::kWarnsAddress},
    {"[-Wformat=]\n[-Wformat]\n[-Wformat-extra-args]\n[-Wformat-insufficient-args]",
     say::kWarnsFormat},
    {kNoValue, say::kWarnsNoValue},
    {"assignment used as truth value\nassignment as a condition", say::kWarnsAssignment},
    {"[-Wempty-body]", say::kWarnsEmptyBody},
    {"[-Woverflow]\n[-Winteger-overflow]\n[-Wconstant-conversion]\n[-Wshift-count-overflow]",
     say::kWarnsOverflow},
    {"comparisons like 'X<=Y<=Z'", say::kWarnsChain},
    {"statement has no effect\ncomparison result unused", say::kWarnsNoEffect},

    {"[-Wdiv-by-zero]\n[-Wdivision-by-zero]", say::kWarnsZero},
});

constexpr auto kOftenHarmless = std::to_array<Meaning>({
    {kMaybeNoValue, say::kWarnsMaybeNoValue},
    {"[-Wmisleading-indentation]", say::kWarnsIndentation},
    {"[-Warray-bounds\n[-Waggressive-loop-optimizations]", say::kWarnsBounds},
    {"[-Wreturn-type]", say::kWarnsNoReturn},
    {"[-Wimplicit-fallthrough", say::kWarnsFallthrough},
    {"suggest parentheses\n-op-parentheses]\nhas lower precedence", say::kWarnsPrecedence},
});

// The warnings about C that GCC 14 turned into errors.
constexpr std::string_view kErrorsSinceGcc14 =
    "[-Wimplicit-function-declaration]\n[-Wimplicit-int]\n[-Wint-conversion]\n"
    "[-Wincompatible-pointer-types]\n[-Wincompatible-function-pointer-types]\n[-Wreturn-mismatch]\n"
    "'return' with no value\n'return' with a value\nparameter names (without types)";

std::optional<Finding> refused_at_obi(const Evidence& evidence,
                                      const std::vector<Remark>& warnings) {
  if (evidence.syntax.dialect() != Dialect::kC) return std::nullopt;
  for (const Remark& warning : warnings) {
    if (warning.line == 0 || !fit(warning.text, kErrorsSinceGcc14)) continue;
    Finding finding = explain_error(evidence, warning);
    finding.kind = Finding::Kind::kWarning;
    finding.advice = say::kRefusedAtObi(finding.advice);
    return finding;
  }
  return std::nullopt;
}

// The variable that the warning finds without a value.
const Variable* subject(const Evidence& evidence, const Remark& warning) {
  auto blanks = fit(warning.text, kNoValue);
  if (!blanks) blanks = fit(warning.text, kMaybeNoValue);
  if (!blanks) return nullptr;
  const std::string_view name = (*blanks)[0].substr(0, (*blanks)[0].find_first_of("[."));
  for (const Node* use : on_line(evidence.syntax, warning.line, Role::kName)) {
    if (use->text == name) return evidence.variables.of(*use);
  }
  return nullptr;
}

bool bears_on(const Evidence& evidence, int line, const Variable* variable, const Finding& other) {
  if (!other.line || other.line == line) return other.line.has_value();
  return variable != nullptr &&
         std::ranges::any_of(
             on_line(evidence.syntax, *other.line, Role::kName),
             [&](const Node* use) { return evidence.variables.of(*use) == variable; });
}

}  // namespace

std::vector<Finding> find_warnings(const Evidence& evidence, const std::vector<Finding>& others) {
  const Judgement& judgement = evidence.judgement;
  if (judgement.verdict == Verdict::kCE) return {};
  std::vector<Finding> findings;
  const auto warnings = read_remarks(evidence.build.words.en, evidence.syntax.dialect());
  for (const Remark& warning : warnings) {
    if (warning.is_error || warning.line == 0 || findings.size() == kMostWarnings) continue;
    std::optional<Text> meaning = meaning_of(warning.text, kNearlyAlwaysBugs);
    const bool is_grave =
        meaning && judgement.verdict != Verdict::kAC && !fit(warning.text, kHarmless);
    if (!meaning) meaning = meaning_of(warning.text, kOftenHarmless);

    const Variable* variable = subject(evidence, warning);
    const bool is_related = (variable != nullptr && judgement.differing_run) ||
                            std::ranges::any_of(others, [&](const Finding& other) {
                              return bears_on(evidence, warning.line, variable, other);
                            });
    // A first value belongs in the declaration.
    const int line = variable != nullptr ? variable->name->line : warning.line;
    if (meaning && (is_grave || is_related) &&
        std::ranges::count(findings, std::optional(line), &Finding::line) == 0) {
      findings.push_back({Finding::Kind::kWarning, line, say::kWarning(*meaning), warning.words});
    }
  }
  // Alone under a failure, it would pass for the cause.
  const bool may_add = judgement.verdict == Verdict::kAC || !others.empty() || !findings.empty();
  if (const auto refused = refused_at_obi(evidence, warnings); refused && may_add)
    findings.push_back(*refused);
  return findings;
}

}  // namespace gabarito
