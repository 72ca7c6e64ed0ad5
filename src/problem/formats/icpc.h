#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/formats/package_files.h"
#include "problem/given/groups.h"

namespace gabarito {

// What a problem.yaml and the other settings of an ICPC package ask for, in the legacy format or a
// later one. All of it throws UsageError.
class IcpcSettings {
 public:
  static constexpr const char* kProblem = "problem.yaml";
  // The files of a group's own settings.
  static Words files_in(const std::string& folder);
  // The files that may speak for a test or a group, the nearest first.
  static Words files_above(const std::string& path);

  // Refuses a problem that cannot be judged.
  IcpcSettings(const PackageFiles& files, bool has_checker);

  // For the checker, or else for the usual comparison.
  std::vector<Setting> output_flags(const std::string& test) const;
  Leeway leeway(const std::string& test, Leeway usual) const;

  bool sets_anywhere(const Words& keys) const;

  const PackageFiles& files;

 private:
  void refuse_by_type(bool has_checker) const;
};

// The package's own rules for data/. None if it has none, or if they need more than to know which
// tests pass. Throws UsageError.
std::optional<ScoreTree> read_scoring(const IcpcSettings& settings,
                                      const std::vector<GivenTest>& tests);

}  // namespace gabarito
