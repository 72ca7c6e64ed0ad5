#include "causes/search/oracle.h"

#include <algorithm>
#include <set>

#include "library/text/search.h"
#include "problem/authoring/random.h"

namespace gabarito {
namespace {

// Those that may change: all but the numbers of a first line that counts what follows.
std::vector<std::string_view> values_in(std::string_view input) {
  std::vector<std::string_view> values = split(input, " \t\n,()[]");
  const std::size_t first_line = split(input.substr(0, input.find('\n')), " \t,()[]").size();
  const double count = values.empty() ? 0 : real_of(values[0]).value_or(-1);
  if (first_line < values.size() && count >= 0) {
    values.erase(values.begin(), values.begin() + std::ptrdiff_t(first_line));
  } else if (count + 1 == double(values.size())) {
    values.erase(values.begin());
  }
  return values;
}

// Each change keeps to the values that the tests have: one takes the place of another of its kind,
// or a letter that of another in its word.
std::string varied(const std::string& input, const std::vector<std::string_view>& pool,
                   Random& random) {
  const auto pick = [&](std::size_t count) {
    return std::size_t(random.between(0, int(count) - 1));
  };
  const std::vector<std::string_view> values = values_in(input);
  std::string text;
  const char* copied = input.data();
  for (const std::string_view value : values) {
    std::string other(pick(2) == 0 ? pool[pick(pool.size())] : values[pick(values.size())]);
    if (!real_of(value) || !real_of(other) || mentions(other, {"."}) != mentions(value, {"."}))
      other = value;
    if (!real_of(value) && pick(2) == 0) other[pick(other.size())] = value[pick(value.size())];
    text.append(copied, value.data()).append(pick(2) == 0 ? other : value);
    copied = value.data() + value.size();
  }
  return text.append(copied, input.data() + input.size());
}

Task<std::vector<Case>> answered(std::vector<Case> cases, const Part& right, Runner& runner) {
  constexpr Limits kLimits{1, 2, 1024 * kMegabyte};
  std::vector<Job> jobs;
  jobs.reserve(cases.size());
  for (const Case& test : cases) jobs.push_back({test.input});
  const std::vector<Outcome> outcomes = co_await run_part(runner, right, std::move(jobs), kLimits);
  std::vector<Case> agreed;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string& out = outcomes[i].out;
    if (outcomes[i].succeeded() && 2 * out.size() < kMostTrialOutput &&
        (cases[i].answer.empty() || same_tokens(out, cases[i].answer)))
      agreed.push_back({cases[i].input, out.substr(0, out.find_last_not_of(kWhiteSpace) + 1)});
  }
  co_return agreed;
}

}  // namespace

Task<std::vector<Case>> cases_like(std::span<const Screen::Sample> tests, const AnswerKey& key,
                                   Runner& runner) {
  constexpr std::size_t kMost = 40;
  if (key.right_programs.empty() || key.fresh) co_return {};
  std::vector<std::string_view> pool;
  std::set<std::string> seen;
  for (const Screen::Sample& sample : tests) {
    append(pool, values_in(sample.test.input));
    seen.insert(sample.test.input);
  }
  Random random(1);
  std::vector<Case> cases;
  for (std::size_t turn = 0; turn < 4 * kMost && cases.size() < kMost && !pool.empty(); ++turn) {
    const std::string input = varied(tests[turn % tests.size()].test.input, pool, random);
    if (seen.insert(input).second) cases.push_back({input});
  }
  try {
    if (key.complete) {
      const auto legal = co_await key.complete(runner, std::exchange(cases, {}));
      for (const std::optional<Case>& test : legal) {
        if (test) cases.push_back(*test);
      }
      co_return cases;
    }
    for (const Part& right : key.right_programs) cases = co_await answered(cases, right, runner);
  } catch (const ResourceError&) {
    cases.clear();  // the search does without
  }
  co_return cases;
}

}  // namespace gabarito
