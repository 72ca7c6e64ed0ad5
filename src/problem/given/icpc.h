#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "problem/given/given_tests.h"
#include "problem/given/groups.h"
#include "problem/given/pairing.h"
#include "problem/tokens.h"

namespace gabarito {

// What a problem.yaml and the other settings of an ICPC package ask for, in the legacy format or a
// later one. Paths start at its root. All of it throws UsageError.
class IcpcPackage {
 public:
  using Words = std::vector<std::string>;

  struct Setting {
    std::string file;
    std::string key;
    Words words;  // none if it is not set

    double number(std::size_t place, double least, double most) const;
  };

  static constexpr const char* kProblem = "problem.yaml";
  // The files of a group's own settings.
  static Words settings_in(const std::string& folder);
  // The files that may speak for a test or a group, the nearest first.
  static Words settings_above(const std::string& path);

  // Refuses one that cannot be judged by comparing tokens.
  IcpcPackage(const std::vector<Entry>& entries, const YamlToJson& yaml_to_json);

  // Its limits, where it states them.
  Overrides limits() const;
  Leeway leeway(const std::string& test, Leeway usual) const;

  Setting setting(const std::string& file, const std::string& key) const;
  // From the first of these files that sets one of the keys.
  Setting first_of(const Words& files, const Words& keys) const;
  bool sets_anywhere(const Words& keys) const;

 private:
  void read(const Entry& entry, const YamlToJson& yaml_to_json);
  void refuse_what_needs_more() const;

  std::map<std::string, nlohmann::json> files_;
};

// The package's own rules for data/. None if it has none, or if they need more than to know which
// tests pass. Throws UsageError.
std::optional<ScoreTree> read_scoring(const IcpcPackage& package,
                                      const std::vector<GivenTest>& tests);

}  // namespace gabarito
