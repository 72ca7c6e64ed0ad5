// The `judging` block of a problem.yaml says what another system's package would say in its own
// way. `export --format page` writes it, so that a hand-out is judged as its source is.
#include "languages/list.h"
#include "library/text/search.h"
#include "problem/formats/package_files.h"

namespace gabarito {

void read_judging_settings(const PackageFiles& files, Package& package) {
  const auto setting = [&](const std::string& key) {
    return files.setting("problem.yaml", "judging/" + key);
  };
  if (setting("comparison").words.empty()) return;
  Setting flags = setting("comparison");
  std::erase(flags.words, "tokens");
  const bool exact = std::erase(flags.words, "exact_whole_numbers") > 0;
  package.leeway = with_flags({.any_case = true, .exact_whole_numbers = exact}, flags);
  package.knows_right_outputs = setting("knows_right_outputs").has("true");
  package.files = file_names(setting("input_file"), setting("output_file"));

  for (const Protocol& protocol : {kCmsChecker, kIcpcChecker, kBocaCompare, kMojCompare}) {
    if (package.parts.checker && setting("checker").has(protocol.name))
      package.parts.checker->protocol = protocol;
  }
  if (package.parts.checker) package.parts.checker->flags = setting("checker_flags").words;
  for (const ProgrammingLanguage* language : all_languages()) {
    if (const auto seconds = setting("seconds/" + std::string(language->id)).seconds())
      package.seconds_by_language[language] = *seconds;
  }
}

}  // namespace gabarito
