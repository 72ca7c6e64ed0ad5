#include "causes/search/clues.h"

#include <algorithm>
#include <cmath>

#include "library/text/search.h"

namespace gabarito {
namespace {

using Kind = Difference::Kind;

void add_new(Words& words, std::string_view word, std::size_t most) {
  constexpr std::size_t kLongest = 40;
  if (words.size() < most && word.size() <= kLongest && std::ranges::count(words, word) == 0)
    words.emplace_back(word);
}

std::string if_short(std::string_view text) {
  const std::string line = joined(split(text.substr(0, 200), kWhiteSpace), " ");
  return line.size() <= 40 ? line : "";
}

void follow(Clues& clues, const Difference& difference) {
  const auto& [kind, got, wanted, got_in_place, wanted_in_place, is_first, is_last] = difference;
  const bool is_spaced = wanted_in_place.find_first_of(kWhiteSpace) != std::string::npos;
  if (kind == Kind::kDecimals || kind == Kind::kFraction) clues.decimals = decimal_places(wanted);
  if (kind == Kind::kPadding && wanted.size() > got.size()) clues.width = wanted.size();
  const bool is_text =
      kind <= Kind::kMissingText || kind == Kind::kGlued || kind == Kind::kSeparator;
  if (is_text && got.empty()) {
    add_new(clues.missing, wanted.empty() ? " " : wanted, 4);
    if (is_spaced && !wanted.empty()) add_new(clues.missing, wanted + " ", 4);
  } else if (is_text && std::ranges::count(clues.rewordings, got,
                                           &std::pair<std::string, std::string>::first) == 0) {
    clues.rewordings.emplace_back(
        got, wanted.empty() && is_spaced && kind == Kind::kSeparator ? " " : wanted);
  }
}

bool has_large_number(std::string_view text) {
  constexpr double kLargestInt = 2147483647;
  return std::ranges::any_of(
      split(text.substr(0, 10'000), kWhiteSpace),
      [](std::string_view token) { return std::abs(real_of(token).value_or(0)) > kLargestInt; });
}

}  // namespace

Clues clues_from(const Evidence& evidence, const Sample& sample) {
  constexpr std::size_t kFew = 8;
  const auto& [test, run] = evidence.failure();
  Clues clues{if_short(run.outcome.out), if_short(test.answer),
              run.verdict == Verdict::kWA && run.outcome.out.empty()};
  clues.overflows = has_large_number(test.input) || has_large_number(test.answer) ||
                    std::ranges::count(evidence.judgement.causes, "overflows", &Cause::rule) > 0;
  for (const Sample::Run& one : sample.runs) {
    for (const Difference& difference : one.differences) follow(clues, difference);
    if (has_letter(if_short(one.test.answer)))
      add_new(clues.of_answers, if_short(one.test.answer), kFew / 2);
  }
  for (const std::string_view token :
       split(std::string_view(test.input).substr(0, 200), kWhiteSpace))
    add_new(clues.of_input, token, kFew);

  // Every word may be what a string was meant to be, but only the first numbers are tried.
  Words numbers;
  for (std::string_view word : split(evidence.key.statement, " \n\t`$*\"'(){}[]<>=;:|^\\")) {
    word = word.substr(0, word.find_last_not_of(".,%") + 1);
    const std::string number = replaced(word, ",", ".");
    real_of(number) ? add_new(numbers, number, 2 * kFew) : add_new(clues.of_statement, word, 500);
  }
  append(clues.of_statement, numbers);
  return clues;
}

}  // namespace gabarito
