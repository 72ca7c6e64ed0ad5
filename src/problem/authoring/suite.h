#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "problem/authoring/problem.h"

namespace gabarito {

// A recipe rather than its bytes, so that a suite takes no memory.
struct Test {
  std::string name;  // example-N, or FAMILY-ROWSxCOLUMNS-sSEED, which `gen` makes again
  std::function<Grid()> make;
  bool is_example = false;
};

// These refer to `inputs`.
// The examples, then the problem's batches. No input comes twice.
std::vector<Test> make_suite(const Problem& problem, const Inputs& inputs);
// A family at one of the small sizes. Numbers go through every pair of the two, on seeds that the
// suite does not use.
Test fresh_test(const Inputs& inputs, std::uint64_t number);

// For each subtask, the places in `suite` of its tests, in order. It makes every test once.
std::vector<std::vector<std::size_t>> tests_by_subtask(const std::vector<Subtask>& subtasks,
                                                       const std::vector<Test>& suite);

// Of the suite, in its order.
std::vector<Size> small_sizes(const Inputs& inputs);

}  // namespace gabarito
