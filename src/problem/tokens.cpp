#include "problem/tokens.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <string>

#include "library/text/search.h"

namespace gabarito {
namespace {

bool is_whole(std::string_view number) {
  return number.find_first_of(".eE") == std::string_view::npos;
}

bool is_near(std::string_view got, std::string_view wanted, const Leeway& leeway) {
  if (!leeway.absolute && !leeway.relative) return false;
  const auto real = real_of(got);
  const auto target = real_of(wanted);
  if (!real || !target) return false;
  if (leeway.exact_whole_numbers && is_whole(wanted)) {
    constexpr double kLargestExact = 1e15;  // beyond it, two whole numbers may be one double
    // The answer 2 may be a real that was printed short, and 1.9999999 is then right.
    const double slack = is_whole(got) ? 0 : leeway.absolute.value_or(0);
    return std::abs(*real - *target) <= slack && std::abs(*target) <= kLargestExact;
  }
  constexpr double kRounding = 1 + 1e-6;  // or 0.31 would lie more than 0.01 from 0.30
  return std::abs(*real - *target) <=
         kRounding *
             std::max(leeway.absolute.value_or(0), leeway.relative.value_or(0) * std::abs(*target));
}

}  // namespace

std::string_view take_token(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(kWhiteSpace), text.size()));
  const std::string_view token = text.substr(0, text.find_first_of(kWhiteSpace));
  text.remove_prefix(token.size());
  return token;
}

std::vector<std::size_t> tokens_by_line(std::string_view text) {
  std::vector<std::size_t> counts;
  for (std::string_view line : split(text, "\n")) {
    std::size_t count = 0;
    while (!take_token(line).empty()) ++count;
    if (count > 0) counts.push_back(count);
  }
  return counts;
}

bool same_tokens(std::string_view output, std::string_view answer, const Leeway& leeway) {
  for (;;) {
    const std::string_view got = take_token(output);
    const std::string_view wanted = take_token(answer);
    if (got.empty() || wanted.empty()) return got == wanted;
    if (got != wanted && !(leeway.any_case && lower_case(got) == lower_case(wanted)) &&
        !is_near(got, wanted, leeway)) {
      return false;
    }
  }
}

}  // namespace gabarito
