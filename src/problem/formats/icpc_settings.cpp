#include <algorithm>

#include "library/text/search.h"
#include "problem/formats/icpc.h"
#include "problem/given/phrases.h"

namespace gabarito {
namespace {

bool holds_settings(const Entry& entry) {
  return entry.path == IcpcSettings::kProblem ||
         (entry.path.starts_with("data/") && entry.path.ends_with(".yaml") &&
          !is_clutter(entry.path));
}

}  // namespace

Words IcpcSettings::files_in(const std::string& folder) {
  return {folder + "test_group.yaml", folder + "testdata.yaml"};
}

Words IcpcSettings::files_above(const std::string& path) {
  Words files{path + ".yaml"};
  for (std::string_view folder = folder_of(path); !folder.empty();
       folder = folder_of(folder.substr(0, folder.size() - 1))) {
    std::ranges::copy(files_in(std::string(folder)), std::back_inserter(files));
  }
  return files;
}

IcpcSettings::IcpcSettings(const PackageFiles& files, bool has_checker) : files(files) {
  refuse_by_type(has_checker);
  for (const Entry& entry : files.all()) {
    const std::string& path = entry.path;
    if (is_clutter(path)) continue;
    if (holds_settings(entry) && !files.setting(path, "args").words.empty())
      refuse(path, say::kUnsupported("args"));
    if (path.starts_with("data/") && path.ends_with(".interaction"))
      refuse(path, say::kInteractive());
    if (path.starts_with("output_validator") && !has_checker) refuse(path, say::kUnusedChecker());
    if (path.starts_with("graders/")) refuse(path, say::kUnsupported("graders/"));
    if (path.starts_with("include/")) refuse(path, say::kNeedsGrader());
    if (path.starts_with("data/") && mentions(path, {".files/"}))
      refuse(path, say::kUnsupported(".files/"));
  }
}

void IcpcSettings::refuse_by_type(bool has_checker) const {
  constexpr const char* kDomjudge = "domjudge-problem.ini";
  for (const char* key : {"type", "validation"}) {
    const Setting kind = files.setting(kProblem, key);
    if (kind.has("interactive")) refuse(kProblem, say::kInteractive());
    if (kind.has("submit-answer")) refuse(kProblem, say::kOutputOnly());
    if (kind.has("custom") && !has_checker) refuse(kProblem, say::kCheckerMissing());
    for (const std::string& word : kind.words) {
      if (!is_one_of(word, "default custom pass-fail scoring"))
        refuse(kProblem, say::kUnsupported(quote(word)));
    }
  }
  if (!files.setting(kDomjudge, "special_run").words.empty())
    refuse(kDomjudge, say::kInteractive());
  if (!files.setting(kDomjudge, "special_compare").words.empty() && !has_checker)
    refuse(kDomjudge, say::kCheckerMissing());
}

std::vector<Setting> IcpcSettings::output_flags(const std::string& test) const {
  return {files.setting(kProblem, "validator_flags"),
          files.first_of(files_above(test), {"output_validator_args", "output_validator_flags"})};
}

Leeway IcpcSettings::leeway(const std::string& test, Leeway usual) const {
  for (const Setting& flags : output_flags(test)) usual = with_flags(usual, flags);
  return usual;
}

bool IcpcSettings::sets_anywhere(const Words& keys) const {
  return std::ranges::any_of(files.all(), [&](const Entry& entry) {
    return holds_settings(entry) && !files.first_of({entry.path}, keys).words.empty();
  });
}

}  // namespace gabarito
