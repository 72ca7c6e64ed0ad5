#include "judge/shrink.h"

#include <set>
#include <utility>

#include "gabarito/error.h"
#include "judge/hints.h"
#include "judge/phrases.h"

namespace gabarito {
namespace {

struct Shrinker {
  // From the smallest size up, until its inputs are no shorter than the one in hand.
  Task<> try_smaller_sizes() {
    constexpr std::size_t kSeeds = 12;
    constexpr std::uint64_t kFirst = 100'000;  // past those of a stress test
    bool any_shorter = true;
    for (int size = 1; size <= kLargestSize && any_shorter && budget.has_time_for(say::kShrinking);
         size += 1 + size / 5) {
      const std::vector<NamedCase> fresh =
          co_await tester.key.fresh(tester.runner, kFirst + size * kSeeds, kSeeds, size);
      any_shorter = false;
      for (const NamedCase& named : fresh) {
        const Case test = named.make();
        if (test.input.size() >= failure.test.input.size()) continue;
        any_shorter = true;
        if (!is_new(test)) continue;
        TestRun run = co_await tester.run_one(test);
        keep_if_failing(test, run);
      }
    }
  }

  // Makes each change of a numbered list that keeps the failure, a few side by side.
  Task<> go_through(const Simplify& change) {
    constexpr std::size_t kMostLooks = 64;  // between two looks at the time
    for (std::size_t next = 0; budget.has_time_for(say::kShrinking);) {
      const std::size_t first = next;
      std::vector<Case> drafts;
      std::vector<std::size_t> numbers;
      for (; drafts.size() < tester.runner.width() && next < first + kMostLooks;
           next = after(next)) {
        Case draft = failure.test;
        if (!change(draft, next)) break;
        if (!is_new(draft)) continue;
        drafts.push_back(std::move(draft));
        numbers.push_back(next);
      }
      if (next == first) break;
      const std::optional<std::size_t> again = co_await try_each(std::move(drafts));
      if (again) next = numbers[*again];
    }
  }

  // A failure that needs a large input would cost a run for each of its pieces, for little gain.
  // So the long tail of a list is only sampled, until the input is small enough to be read.
  std::size_t after(std::size_t number) const {
    constexpr std::size_t kReadableBytes = 1000;
    return number + 1 + (failure.test.input.size() > kReadableBytes ? number / 8 : 0);
  }

  // The place of the first that keeps the failure, since the same change may work again, or else of
  // the first that was left untried.
  Task<std::optional<std::size_t>> try_each(std::vector<Case> drafts) {
    const std::vector<std::optional<Case>> cases =
        co_await tester.key.complete(tester.runner, drafts);
    std::vector<Recipe> batch;
    std::vector<std::size_t> places;
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (!cases[i]) {
        passed.insert(hash_of(drafts[i]));
        continue;
      }
      batch.emplace_back([&cases, i] { return *cases[i]; });
      places.push_back(i);
    }
    if (batch.empty()) co_return std::nullopt;
    std::vector<TestRun> runs = co_await tester.run(batch);
    for (std::size_t i = 0; i < runs.size(); ++i) {
      if (keep_if_failing(*cases[places[i]], runs[i])) co_return places[i];
    }
    co_return runs.size() < batch.size() ? std::optional(places[runs.size()]) : std::nullopt;
  }

  bool keep_if_failing(const Case& test, TestRun& run) {
    passed.insert(hash_of(test));
    if (!run.fails_like(failure.run) || likeness_to_answer(tester.key, run)) return false;
    failure = {test, std::move(run)};
    return shrank = true;
  }

  static std::size_t hash_of(const Case& test) { return std::hash<std::string>{}(test.input); }
  bool is_new(const Case& test) const {
    return test.input != failure.test.input && !passed.contains(hash_of(test));
  }

  Failure& failure;
  const Tester& tester;
  const Budget& budget;
  bool shrank = true;            // in this round
  std::set<std::size_t> passed;  // hashes of inputs that need not be run again
};

}  // namespace

Task<Failure> shrink(Failure failure, const Tester& tester, const Budget& budget) {
  const AnswerKey& key = tester.key;
  Shrinker shrinker{failure, tester, budget};
  try {
    if (key.fresh && !key.shape) co_await shrinker.try_smaller_sizes();
    while (std::exchange(shrinker.shrank, false)) {
      for (const Simplify& change : key.simplifications) co_await shrinker.go_through(change);
    }
  } catch (const PartFault&) {
    // The verdict stands, and so does the smallest input so far.
  }
  co_return failure;
}

}  // namespace gabarito
