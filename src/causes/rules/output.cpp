#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "causes/rules/output_rules.h"
#include "causes/rules/rules.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "program/syntax/literals.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

using Kind = Difference::Kind;
using Run = Sample::Run;

// By Difference::Kind.
constexpr std::array kRules{rule::kPrompts,      rule::kOtherEncoding, rule::kLetterCase,
                            rule::kAccent,       rule::kSpelling,      rule::kMissingText,
                            rule::kPadding,      rule::kDecimals,      rule::kGlued,
                            rule::kSeparator,    rule::kFraction,      rule::kExtraValue,
                            rule::kMissingValue, rule::kConstantFactor};

const Difference* first_of(Kind kind, const Run& run) {
  const auto found = std::ranges::find(run.differences, kind, &Difference::kind);
  return found == run.differences.end() ? nullptr : &*found;
}

double ratio_of(const Difference& difference) {
  return real_of(difference.got).value_or(NAN) / real_of(difference.wanted).value_or(NAN);
}

Words texts_in(const Node& code) {
  Words texts;
  for (const Node* node : all_in(code)) {
    if (node->role != Role::kString) continue;
    for (const Stretch& stretch : stretches_of(*node)) {
      if (stretch.kind == Stretch::Kind::kText) texts.push_back(stretch.text());
    }
  }
  return texts;
}

class Comparison {
 public:
  Comparison(const Evidence& evidence, const Sample& sample)
      : syntax_(evidence.syntax), sample_(sample) {}

  std::optional<Cause> cause_for(Kind kind) const {
    const Difference* shown = first_of(kind, wrong_.front());
    if (shown == nullptr) return std::nullopt;
    const bool is_shared =
        std::ranges::all_of(wrong_, [&](const Run& run) { return is_like(*shown, run); });
    if (!is_telling(*shown, is_shared)) return std::nullopt;

    const bool is_between = kind == Kind::kGlued || kind == Kind::kSeparator;
    const std::string got = snippet(as_typed(is_between ? shown->got_in_place : shown->got));
    const std::string wanted = snippet(is_between ? shown->wanted_in_place : shown->wanted);
    const Rule& rule = kRules.at(std::size_t(kind));
    Cause cause = kind == Kind::kValue ? rule(got, wanted, ratio_of(*shown))
                                       : rule(got, wanted, decimal_places(shown->wanted));
    if (is_shared && wrong_.size() > 1)
      cause.words = say::kOnEveryFailure(cause.words, wrong_.size());
    std::vector<int> lines = lines_of(*shown);
    if (lines.size() > 1)
      cause.words = say::kLikewiseOn(cause.words, joined(std::span(lines).subspan(1), ", "));
    return cause.as(Cause::Kind::kOutput).at(lines.empty() ? 0 : lines.front());
  }

 private:
  // Whether this run differs in the same way.
  static bool is_like(const Difference& shown, const Run& run) {
    const Difference* own = first_of(shown.kind, run);
    if (own == nullptr) return false;
    if (shown.kind == Kind::kMissingText)
      return split(own->wanted, " \n:#")[0] == split(shown.wanted, " \n:#")[0];
    if (shown.kind == Kind::kValue)
      return std::ranges::all_of(run.differences, [&](const Difference& each) {
        return std::abs(ratio_of(each) / ratio_of(shown) - 1) < 1e-3;
      });
    if (shown.kind >= Kind::kExtraValue)
      return run.differences.size() == 1 && own->is_first != own->is_last &&
             own->is_first == shown.is_first;
    return shown.kind != Kind::kSeparator ||
           (first_of(Kind::kValue, run) == nullptr && own->got == shown.got);
  }

  // Whether it is more than what any wrong answer may happen to look like.
  bool is_telling(const Difference& shown, bool is_shared) const {
    constexpr std::size_t kEnough = 3;
    const Run& run = wrong_.front();
    std::set<std::string> answers;
    for (const Run& each : wrong_) answers.insert(each.test.answer);
    switch (shown.kind) {
      case Kind::kExtraText:
      case Kind::kEncoding:
        return true;
      case Kind::kPadding:  // `01` may be a 0 and a 1 that were joined
        return is_shared || std::ranges::none_of(wrong_, [](const Run& each) {
                 return first_of(Kind::kValue, each) != nullptr;
               });
      case Kind::kLetterCase:
      case Kind::kAccent:
        return is_shared || !literals_with(shown.got).empty();
      case Kind::kSpelling:
        return is_fixed_text(shown.wanted) && is_always_meant(shown);
      case Kind::kMissingText:
        return is_shared && !run.run.outcome.out.empty() &&
               is_fixed_text(split(shown.wanted, " \n:#")[0]) && answers.size() > 1;
      case Kind::kDecimals:
        return is_shared || real_of(shown.got) == real_of(shown.wanted);
      case Kind::kSeparator:  // in a drawing, the marks are the values
        return is_shared &&
               std::ranges::any_of(run.test.answer,
                                   [](unsigned char byte) { return std::isalnum(byte) != 0; }) &&
               shown.got.size() + shown.wanted.size() < 5;
      case Kind::kGlued:
      case Kind::kFraction:
        return is_shared;
      default:
        return is_shared && answers.size() >= kEnough;
    }
  }

  // Words that the program neither has nor reads.
  bool is_fixed_text(std::string_view words) const {
    return !has_words(wrong_.front().test.input, words) && literals_with(words).empty();
  }

  // The same text always stands for the same words, and those are not worked out from the input.
  bool is_always_meant(const Difference& shown) const {
    for (const Run& run : wrong_) {
      for (const Difference& other : run.differences) {
        if (other.got == shown.got && !looks_like(other.wanted, shown.wanted) &&
            is_fixed_text(other.wanted) && !looks_like(shown.got, shown.wanted))
          return false;
      }
    }
    const auto having = std::ranges::count_if(
        sample_.runs, [&](const Run& run) { return has_words(run.test.answer, shown.wanted); });
    return having > 1 || mentions(lower_case(shown.got), {lower_case(shown.wanted)}) ||
           looks_like(without_accents(shown.got), without_accents(shown.wanted));
  }

  Nodes literals_with(std::string_view words) const {
    Nodes found = printable_literals(syntax_);
    std::erase_if(found, [&](const Node* literal) {
      return std::ranges::none_of(texts_in(*literal),
                                  [&](const std::string& text) { return has_words(text, words); });
    });
    return found;
  }

  // Those that hold the text of such a difference, whole.
  Nodes literals_behind(const Difference& shown) const {
    Nodes found;
    for (const Run& run : wrong_) {
      for (const Difference& each : run.differences) {
        for (const Node* literal : printable_literals(syntax_)) {
          const auto is_it = [&](const std::string& text) {
            return each.got.starts_with(text) && has_letter(text) && has_words(each.got, text);
          };
          if (each.kind == shown.kind && std::ranges::count(found, literal) == 0 &&
              std::ranges::any_of(texts_in(*literal), is_it))
            found.push_back(literal);
        }
      }
    }
    return found;
  }

  // Those that print a value, less any whose own text is not in the output.
  Nodes printers_of_values() const {
    Nodes found = printers(syntax_);
    std::erase_if(found, [&](const Node* printer) {
      const auto is_printed = [&](const std::string& text) {
        return mentions(wrong_.front().run.outcome.out, {text});
      };
      const bool has_blank = std::ranges::any_of(
          all_in(*printer), [](const Node* node) { return node->is(Trait::kInterpolation); });
      return (values_printed_by(*printer).empty() && !has_blank) ||
             (!std::ranges::all_of(texts_in(*printer), is_printed) && found.size() > 1);
    });
    return found;
  }

  // None where the tree leaves a doubt of which statement printed it.
  std::vector<int> lines_of(const Difference& shown) const {
    Nodes places = shown.kind <= Kind::kSpelling ? literals_behind(shown) : printers_of_values();
    if (shown.kind == Kind::kExtraValue) {
      const bool is_one_of_two = places.size() == 2 && places[0]->inside(Role::kFunction) ==
                                                           places[1]->inside(Role::kFunction);
      places = is_one_of_two ? Nodes{places[shown.is_first ? 0 : 1]} : Nodes{};
    } else if (shown.kind == Kind::kFraction || shown.kind == Kind::kMissingValue) {
      places.clear();  // the slip is seldom in the printing
    } else if (shown.kind > Kind::kSpelling) {
      const auto form = [](const Node* printer) {
        std::string strings;
        for (const Node* node : all_in(*printer))
          strings += node->role == Role::kString ? node->text : "";
        return strings;
      };
      if (std::ranges::any_of(places, [&](auto one) { return form(one) != form(places[0]); }))
        places.clear();
    }
    std::vector<int> lines;
    for (const Node* place : places) {
      if (std::ranges::count(lines, place->line) == 0) lines.push_back(place->line);
    }
    return lines;
  }

  const Syntax& syntax_;
  const Sample& sample_;
  const std::vector<Run> wrong_ = sample_.wrong();
};

}  // namespace

Causes find_differences(const Evidence& evidence, const Sample& sample) {
  constexpr std::size_t kMost = 2;
  const Comparison comparison(evidence, sample);
  Causes causes;
  for (std::size_t kind = 0; kind < kRules.size() && causes.size() < kMost; ++kind) {
    const std::optional<Cause> cause = comparison.cause_for(Kind(kind));
    if (cause && (!cause->line || std::ranges::count(causes, cause->line, &Cause::line) == 0))
      causes.push_back(*cause);
  }
  return causes;
}

}  // namespace gabarito
