// All that a student is told beyond the verdict is a Cause, and a Rule makes it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "library/text/phrase.h"

namespace gabarito {

struct Cause {
  // By the evidence, in the order in which they are told. A repair comes before a fault, since a
  // run-time check shows where a slip came to light and not where it was made.
  enum class Kind {
    kReview,  // the program may be right after all, and a person must say
    kRepair,  // with a small change there, the program passes
    kCompiler,
    kFault,   // an exception, or a run-time check
    kLimit,   // what takes the time, the memory or the output
    kOutput,  // the output is written otherwise than the answer
    kWarning,
    kForced,   // with another outcome forced there, the failing tests pass
    kMistake,  // the outputs are those of a misreading of the statement
    kHint,     // a run shows a fault outside the algorithm
    kRemark,   // what the failures share, or why there was no search
  };

  std::string_view rule;
  Text words;  // `backticks` mark code; a line break starts a new paragraph
  Kind kind = Kind::kHint;
  bool explains = true;     // or else it is true, but is not why the program failed
  std::optional<int> line;  // from 1
  std::string tool_words;   // the compiler's or the runtime's own
  std::optional<std::string> fixed_source;
  std::vector<std::string_view> same_outputs;  // other mistakes that no input tells from this one
  std::string_view also;                       // a second mistake, made with this one

  std::string_view seen_as;       // the rule of the difference in the output that it tells of
  std::optional<Phrase> wording;  // its rule's, with the blanks still open

  // Copies that differ in one member. Line 0 is none.
  Cause at(std::optional<int> place) const;
  Cause as(Kind other) const;
  Cause aside() const;

  // The lists of the report that it belongs to.
  bool is_hint() const { return kind == Kind::kHint || kind == Kind::kReview || !seen_as.empty(); }
  bool is_finding() const {
    return is_hint() ? line.has_value() : kind >= Kind::kRepair && kind <= Kind::kForced;
  }
};

using Causes = std::vector<Cause>;

// Puts the likeliest first, and makes one cause of those that tell of one fault.
void rank(Causes& causes);

// tests/rules has, for each id, a program that sets the rule off and one that does not.
struct Rule {
  template <class... Args>
  Cause operator()(const Args&... blanks) const {
    return {.rule = id, .words = words(blanks...), .wording = words};
  }

  std::string_view id;
  Phrase words;
};

// Id{"lone-else"}.says("…", "…") is a rule, in English and in Portuguese.
struct Id {
  consteval Rule says(std::string_view en, std::string_view pt) const { return {id, {en, pt}}; }
  std::string_view id;
};

}  // namespace gabarito
