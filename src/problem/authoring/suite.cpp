#include "problem/authoring/suite.h"

#include <algorithm>
#include <map>
#include <set>

namespace gabarito {
namespace {

bool is_small(Size size) { return size.cells() <= 200; }

Test generated(const Family& family, Size size, std::uint64_t seed) {
  return {formatted("{}-{}x{}-s{}", family.name, size.rows, size.columns, seed),
          [&family, size, seed] { return family.make(size, seed); }};
}

}  // namespace

std::vector<Test> make_suite(const Problem& problem, const Inputs& inputs) {
  std::vector<Test> tests;
  for (const std::string_view text : problem.statement().examples) {
    tests.push_back({formatted("example-{}", tests.size() + 1),
                     [&inputs, text] { return inputs.to_grid(text); }, true});
  }

  std::set<Grid> seen;
  std::map<std::string_view, std::uint64_t> next_seed;
  for (const auto& [size, seeds, only] : inputs.suite) {
    for (int round = 0; round < seeds; ++round) {
      for (const Family& family : inputs.families) {
        if (!only.empty() && std::ranges::count(only, family.name) == 0) continue;
        const Test test = generated(family, size, next_seed[family.name]++);
        if (!is_small(size) || seen.insert(test.make()).second) tests.push_back(test);
      }
    }
  }
  return tests;
}

Test fresh_test(const Inputs& inputs, std::uint64_t number) {
  constexpr std::uint64_t kFirstSeed = 1000;
  const std::vector<Size> sizes = small_sizes(inputs);
  const std::uint64_t families = inputs.families.size();
  const Size size = sizes[sizes.size() - 1 - number / families % sizes.size()];
  return generated(inputs.families[number % families], size, kFirstSeed + number);
}

std::vector<std::vector<std::size_t>> tests_by_subtask(const std::vector<Subtask>& subtasks,
                                                       const std::vector<Test>& suite) {
  std::vector<std::vector<std::size_t>> places(subtasks.size());
  for (std::size_t place = 0; place < suite.size(); ++place) {
    const Grid grid = suite[place].make();
    for (std::size_t i = 0; i < subtasks.size(); ++i) {
      if (subtasks[i].admits(grid)) places[i].push_back(place);
    }
  }
  return places;
}

std::vector<Size> small_sizes(const Inputs& inputs) {
  std::vector<Size> sizes;
  for (const Batch& batch : inputs.suite) {
    if (is_small(batch.size) && std::ranges::count(sizes, batch.size) == 0)
      sizes.push_back(batch.size);
  }
  return sizes;
}

}  // namespace gabarito
