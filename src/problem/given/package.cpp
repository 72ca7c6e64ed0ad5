#include "problem/given/package.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <set>

#include "problem/given/phrases.h"
#include "problem/given/test_maker.h"
#include "problem/parts/cuts.h"
#include "problem/parts/phrases.h"

namespace gabarito {
namespace {

// For tests that state no limits. The memory is OBI's. Contests mostly give 1 to 3 s and seldom
// more than 5, and each second more is one that a class waits for every endless loop.
constexpr double kAssumedSeconds = 5;
constexpr std::uint64_t kAssumedMemory = 1024 * kMegabyte;

// As in the ICPC format, five times the solution's.
double seconds_after(double solution_seconds) {
  return std::max(2.0, std::ceil(5 * solution_seconds));
}

// Most are small, since those show a fault best. No seed comes twice, for a generator that reads
// nothing else.
void add_generated_tests(Package& package) {
  std::uint64_t seed = 0;
  const auto add = [&](int size, int seeds) {
    for (; seeds > 0; --seeds) {
      package.groups.back().tests.push_back(package.tests.size());
      package.tests.push_back(generated_test(package.parts, ++seed, size));
    }
  };
  for (int size = 1; size <= 10; ++size) add(size, 4);
  for (const int size : {15, 20, 25, 30, 40, 50, 60, 70, 80, 90}) add(size, 2);
  add(kLargestSize, 6);
}

// A test that is ready, with little of it in memory.
struct Ready {
  Recipe make;
  std::size_t input_bytes = 0;
  std::size_t input_hash = 0;
  double seconds = 0;
};

// The cache has what the parts made for a test: "SECONDS INPUT_BYTES\n", the input, the answer.
std::string record_of(const GivenTest& test, const TestMaker::Made& made) {
  const std::string_view input = test.made_by ? made.test.input : std::string_view();
  return formatted("{} {}\n{}{}", made.seconds, input.size(), input,
                   test.answer ? "" : made.test.answer);
}

Case with_record(Case halves, const GivenTest& test, const std::string& record) {
  const std::size_t start = record.find('\n') + 1;
  const std::size_t size = std::atoll(&record[record.find(' ')]);
  if (test.made_by) halves.input = record.substr(start, size);
  if (!test.answer) halves.answer = record.substr(start + size);
  return halves;
}

Ready ready_from(const GivenTest& test, std::string_view input, double seconds,
                 const std::string& key, const Cache& cache) {
  const auto make = [test, key, &cache] {
    if (!test.made_by && test.answer) return given_halves(test);
    const std::optional<std::string> record = cache.find(key);
    if (!record) throw ResourceError(say::kCacheLost());
    return with_record(given_halves(test), test, *record);
  };
  return {make, input.size(), test.made_by ? std::hash<std::string_view>{}(input) : 0, seconds};
}

Task<std::vector<Ready>> make_tests(const std::vector<GivenTest>& tests, const TestMaker& maker,
                                    bool timed, Runner& runner, Cache& cache,
                                    const Progress& progress) {
  constexpr std::size_t kAtOnce = 8;  // they are in memory together
  const std::string parts = maker.key_of_parts();
  std::map<const Part*, std::string> generators{{nullptr, ""}};
  std::vector<Ready> ready(tests.size());
  std::vector<std::pair<std::size_t, std::string>> missing;  // each one's place and key
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const GivenTest& test = tests[i];
    const Case halves = given_halves(test);
    ready[i] = ready_from(test, halves.input, 0, "", cache);
    if (!maker.has_work(test, timed)) continue;
    const Generation made_by = test.made_by.value_or(Generation());
    const Part* generator = made_by.generator.get();
    if (!generators.contains(generator)) generators[generator] = key_of(*generator, cache);
    const std::string key = cache.key_of(
        {parts, generators[generator], joined(made_by.arguments, "\n"), made_by.file, halves.input,
         formatted("{} {}", test.answer.has_value(), timed && test.answer)});
    if (const auto record = cache.find(key)) {
      ready[i] = ready_from(test, with_record(halves, test, *record).input,
                            std::atof(record->c_str()), key, cache);
    } else {
      missing.emplace_back(i, key);
    }
  }

  // One goes alone first: a part that is broken mostly fails on any.
  for (std::size_t done = 0; done < missing.size();) {
    progress(say::kMakingTests(), double(done) / double(missing.size()));
    std::vector<GivenTest> batch;
    for (std::size_t k = done; k < std::min(done == 0 ? 1 : done + kAtOnce, missing.size()); ++k)
      batch.push_back(tests[missing[k].first]);
    const std::vector<TestMaker::Made> made = co_await maker.make(runner, batch, timed);
    for (const TestMaker::Made& one : made) {
      const auto& [i, key] = missing[done++];
      cache.keep(key, record_of(tests[i], one));
      ready[i] = ready_from(tests[i], one.test.input, one.seconds, key, cache);
    }
  }
  co_return ready;
}

// It may write to a file, say. Every right program would then be blamed.
void require_some_answer(const Package& package, const std::vector<Ready>& ready) {
  std::size_t silences = 0;
  for (std::size_t i = 0; i < ready.size(); ++i) {
    if (package.tests[i].answer) continue;
    if (!ready[i].make().answer.empty()) return;
    ++silences;
  }
  if (silences > 1) throw PartFault(say::kAnsweredNothing(quote(package.parts.solution->path)));
}

// Orders the suite, less the generator's repeats, and makes the groups refer to it.
void fill_suite(AnswerKey& key, Package& package, const std::vector<Ready>& ready,
                std::size_t given) {
  std::vector<std::size_t> order;
  std::set<std::size_t> seen;
  for (std::size_t i = 0; i < ready.size(); ++i) {
    if (i < given || seen.insert(ready[i].input_hash).second) order.push_back(i);
  }
  std::ranges::stable_sort(order, {}, [&](std::size_t i) { return ready[i].input_bytes; });
  const auto places = std::make_shared<std::map<std::size_t, std::size_t>>();
  for (const std::size_t i : order) {
    const GivenTest& test = package.tests[i];
    (*places)[i] = key.suite.size();
    key.suite.push_back({test.name, ready[i].make, test.is_example, test.validator_arguments});
  }

  for (Group& group : package.groups) {
    std::erase_if(group.tests, [&](std::size_t test) { return !places->contains(test); });
    for (std::size_t& test : group.tests) test = places->at(test);
    std::ranges::sort(group.tests);
    group.about = say::kTestsInGroup(group.tests.size());
    if (!group.share) continue;
    group.share = [places, share = group.share](const Earns& earns) {
      return share([&](std::size_t test) { return earns(places->at(test)); });
    };
  }
  key.groups = [groups = package.groups]() -> const std::vector<Group>& { return groups; };
}

void lend_parts(AnswerKey& key, const Parts& parts, const std::shared_ptr<TestMaker>& maker,
                Cache& cache) {
  const auto shared = std::make_shared<const Parts>(parts);
  key.parts = [shared](Language /*comments*/) { return *shared; };
  if (parts.solution && parts.solution->can_run()) key.right_programs = {*parts.solution};
  if (parts.checker) {
    key.checker = [shared, &cache](Runner& runner, const std::vector<Answered>& outputs) {
      return ask_checker(runner, *shared->checker, cache, outputs);
    };
  }
  if (parts.generator && parts.solution) {
    key.fresh = [maker](Runner& runner, std::uint64_t first, std::size_t count, int size) {
      return maker->fresh(runner, first, count, size);
    };
  }
  if (!maker->can_complete()) return;
  for (const auto cut : {drop_items, lower_numbers})
    key.simplifications.emplace_back(
        [cut](Case& test, std::size_t index) { return cut(test.input, index); });
  key.complete = [maker](Runner& runner, std::vector<Case> cases) {
    return maker->complete(runner, std::move(cases));
  };
}

}  // namespace

std::vector<GivenTest> Package::examples() const {
  constexpr std::size_t kMost = 8;
  std::vector<GivenTest> shown = tests;
  std::erase_if(shown, [](const GivenTest& test) { return !test.is_example; });
  shown.resize(std::min(shown.size(), kMost));
  return shown;
}

void Package::require_tests() const {
  if (tests.empty() && !parts.generator) throw UsageError(say::kNoTests());
  if (tests.empty() && !parts.solution) throw UsageError(say::kLacksPart(say::kASolution));
  for (const GivenTest& test : tests) {
    if (!test.answer && !parts.solution)
      refuse(test.made_by ? test.name : test.input.path, say::kNoAnswer());
  }
}

Task<AnswerKey> answer_key_of(Package package, Runner& runner, Cache& cache, Progress progress) {
  const Parts& parts = package.parts;
  package.require_tests();
  const auto maker = std::make_shared<TestMaker>(package, cache);
  const std::size_t given = package.tests.size();
  if (parts.generator && parts.solution) add_generated_tests(package);

  AnswerKey key{package.name,
                package.title,
                {package.seconds.value_or(kAssumedSeconds), package.memory.value_or(kAssumedMemory),
                 !package.seconds, !package.memory}};
  key.allowance.seconds_by_language = package.seconds_by_language;
  const bool timed = !package.seconds && parts.solution && parts.solution->can_run();
  const bool gives_answers = !std::ranges::all_of(
      package.tests, [](const GivenTest& test) { return test.answer.has_value(); });
  std::vector<Ready> ready;
  try {
    ready = co_await make_tests(package.tests, *maker, timed, runner, cache, progress);
  } catch (const ResourceError& error) {
    if (!timed || gives_answers) throw;
    key.allowance.why_not_timed = say::kNotTimed(error.message());
  }
  if (key.allowance.why_not_timed) {
    ready = co_await make_tests(package.tests, *maker, false, runner, cache, progress);
  } else if (timed) {
    key.allowance.solution_seconds = std::ranges::max(ready, {}, &Ready::seconds).seconds;
    key.allowance.seconds = seconds_after(*key.allowance.solution_seconds);
  }

  require_some_answer(package, ready);
  fill_suite(key, package, ready, given);
  lend_parts(key, parts, maker, cache);
  key.statement = package.statement.markdown.pt + "\n" + package.statement.markdown.en;
  key.leeway = package.leeway;
  key.files = package.files;
  key.knows_right_outputs = package.knows_right_outputs || parts.checker;
  co_return key;
}

}  // namespace gabarito
