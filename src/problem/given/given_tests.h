#pragma once

#include <functional>
#include <string>
#include <vector>

#include "problem/answer_key.h"
#include "problem/given/entry.h"

namespace gabarito {

// The core has no YAML library of its own. This throws UsageError.
using YamlToJson = std::function<std::string(const std::string& yaml)>;

constexpr std::uint64_t kLargestInput = 64 * kMegabyte;

// Any problem, as its tests: OBI's zip, an ICPC package, or inputs beside their answers. The suite
// goes by the size of the input, so the first test to fail is the smallest that does. Every test is
// read once, so that a damaged one is found now. Throws UsageError, naming the file at fault.
AnswerKey read_tests(const std::string& name, std::vector<Entry> entries,
                     const YamlToJson& yaml_to_json, const Overrides& overrides = {});

}  // namespace gabarito
