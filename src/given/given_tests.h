#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "given/entry.h"
#include "judge/answer_key.h"
#include "judge/tokens.h"

namespace gabarito {

class IcpcPackage;

// The core has no YAML library of its own. This throws UsageError.
using YamlToJson = std::function<std::string(const std::string& yaml)>;

constexpr std::uint64_t kLargestInput = 64 * kMegabyte;

// Any problem, as its tests: OBI's zip, an ICPC package, or inputs beside their answers.
class GivenTests : public AnswerKey {
 public:
  // Reads every test once, so that a damaged one is found now. Throws UsageError, naming the file
  // at fault.
  GivenTests(std::string name, std::vector<Entry> entries, const YamlToJson& yaml_to_json,
             const Overrides& overrides = {});

  std::string name() const override { return name_; }
  Allowance allowance() const override { return allowance_; }
  // By the size of the input, so the first test to fail is the smallest that does.
  const std::vector<NamedCase>& suite() const override { return suite_; }
  const std::vector<Group>& groups() const override { return groups_; }
  std::optional<NamedCase> fresh(std::uint64_t /*number*/) const override { return std::nullopt; }
  bool accepts(std::string_view output, std::string_view answer) const override {
    return same_tokens(output, answer, leeway_);
  }
  const Problem* problem() const override { return nullptr; }

 private:
  void read_package(const std::vector<Entry>& entries, const IcpcPackage& package);
  void read_folders(std::vector<Entry> entries, bool is_one_problem);

  std::string name_;
  Allowance allowance_{};
  Leeway leeway_;
  std::vector<NamedCase> suite_;
  std::vector<Group> groups_;
};

}  // namespace gabarito
