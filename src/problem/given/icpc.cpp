#include "problem/given/icpc.h"

#include <algorithm>

#include "gabarito/error.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "problem/given/phrases.h"

namespace gabarito {
namespace {

using Json = nlohmann::json;
using Words = std::vector<std::string>;

constexpr const char* kDomjudge = "domjudge-problem.ini";
constexpr const char* kTimeLimit = ".timelimit";

// The versions write a list as a sequence, or as one string.
void add_words(const Json& value, Words& words) {
  if (value.is_structured()) {
    for (const auto& [key, item] : value.items()) {
      if (value.is_object()) words.push_back(key + ":");  // so that a map never passes for a list
      add_words(item, words);
    }
  } else if (!value.is_null()) {
    const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
    for (const std::string_view word : split(text, kWhiteSpace)) words.emplace_back(word);
  }
}

Json ini_to_json(std::string_view text) {
  Json json = Json::object();
  for (const std::string_view line : split(text, "\n")) {
    const auto words = split(line, " \t='\"");
    if (words.size() > 1) json[std::string(words[0])] = words[1];
  }
  return json;
}

}  // namespace

Words IcpcPackage::settings_in(const std::string& folder) {
  return {folder + "test_group.yaml", folder + "testdata.yaml"};
}

Words IcpcPackage::settings_above(const std::string& path) {
  Words files{path + ".yaml"};
  for (std::string_view folder = folder_of(path); !folder.empty();
       folder = folder_of(folder.substr(0, folder.size() - 1))) {
    std::ranges::copy(settings_in(std::string(folder)), std::back_inserter(files));
  }
  return files;
}

IcpcPackage::IcpcPackage(const std::vector<Entry>& entries, const YamlToJson& yaml_to_json) {
  for (const Entry& entry : entries) read(entry, yaml_to_json);
  refuse_what_needs_more();
  for (const Entry& entry : entries) {
    const std::string& path = entry.path;
    if (is_clutter(path)) continue;
    if (path.starts_with("data/") && path.ends_with(".interaction"))
      refuse(path, say::kInteractive());
    if (path.starts_with("output_validator") || path.starts_with("graders/"))
      refuse(path, say::kOwnChecker());
    if (path.starts_with("include/")) refuse(path, say::kUnsupported("include/"));
    if (path.starts_with("data/") && mentions(path, {".files/"}))
      refuse(path, say::kUnsupported(".files/"));
  }
}

void IcpcPackage::read(const Entry& entry, const YamlToJson& yaml_to_json) {
  const std::string& path = entry.path;
  const bool yaml = path == kProblem ||
                    (path.starts_with("data/") && path.ends_with(".yaml") && !is_clutter(path));
  if (!yaml && path != kDomjudge && path != kTimeLimit) return;
  if (entry.size > kMegabyte) refuse(path, say::kTooManyBytes(1));
  const std::string text = valid_utf8(text_of(entry));  // a name in Latin-1 harms no setting
  Json& json = files_[path];
  if (!yaml) {
    json = path == kDomjudge ? ini_to_json(text) : Json{{"timelimit", text}};
    return;
  }
  try {
    json = Json::parse(yaml_to_json(text), nullptr, false);
  } catch (const UsageError& error) {
    refuse(path, error.message());
  }
  if (!json.is_object() && !json.is_null()) refuse(path, say::kNoSettings());
}

void IcpcPackage::refuse_what_needs_more() const {
  for (const char* key : {"type", "validation"}) {
    const Words words = setting(kProblem, key).words;
    if (std::ranges::count(words, "interactive") > 0) refuse(kProblem, say::kInteractive());
    for (const std::string& word : words) {
      if (word == "custom") refuse(kProblem, say::kOwnChecker());
      if (word != "default" && word != "pass-fail" && word != "scoring")
        refuse(kProblem, say::kUnsupported(quote(word)));
    }
  }
  if (!setting(kDomjudge, "special_run").words.empty()) refuse(kDomjudge, say::kInteractive());
  if (!setting(kDomjudge, "special_compare").words.empty()) refuse(kDomjudge, say::kOwnChecker());
  for (const auto& [file, json] : files_) {
    if (!setting(file, "args").words.empty()) refuse(file, say::kUnsupported("args"));
  }
}

Overrides IcpcPackage::limits() const {
  Overrides limits;
  const Setting time =
      first_of({kProblem, kTimeLimit, kDomjudge}, {"limits/time_limit", "timelimit"});
  if (!time.words.empty()) limits.seconds = time.number(0, 0.001, 3600);
  const Setting memory = setting(kProblem, "limits/memory");
  if (!memory.words.empty()) limits.memory = std::uint64_t(memory.number(0, 1, 65536)) * kMegabyte;
  return limits;
}

Leeway IcpcPackage::leeway(const std::string& test, Leeway usual) const {
  Leeway leeway = usual;
  for (const Setting& flags :
       {setting(kProblem, "validator_flags"),
        first_of(settings_above(test), {"output_validator_args", "output_validator_flags"})}) {
    for (std::size_t i = 0; i < flags.words.size(); ++i) {
      const std::string& flag = flags.words[i];
      if (flag == "case_sensitive") {
        leeway.any_case = false;
      } else if (flag == "float_tolerance") {
        leeway.absolute = leeway.relative = flags.number(++i, 0, 1e9);
      } else if (flag == "float_absolute_tolerance") {
        leeway.absolute = flags.number(++i, 0, 1e9);
      } else if (flag == "float_relative_tolerance") {
        leeway.relative = flags.number(++i, 0, 1e9);
      } else {
        refuse(flags.file, say::kUnsupported(quote(flag)));
      }
    }
  }
  return leeway;
}

bool IcpcPackage::sets_anywhere(const Words& keys) const {
  return std::ranges::any_of(
      files_, [&](const auto& file) { return !first_of({file.first}, keys).words.empty(); });
}

IcpcPackage::Setting IcpcPackage::setting(const std::string& file, const std::string& key) const {
  Setting found{file, key};
  const Json::json_pointer place("/" + key);
  if (const auto json = files_.find(file); json != files_.end() && json->second.contains(place)) {
    add_words(json->second[place], found.words);
  }
  return found;
}

IcpcPackage::Setting IcpcPackage::first_of(const Words& files, const Words& keys) const {
  for (const std::string& file : files) {
    for (const std::string& key : keys) {
      if (Setting found = setting(file, key); !found.words.empty()) return found;
    }
  }
  return {};
}

double IcpcPackage::Setting::number(std::size_t place, double least, double most) const {
  const std::string word = place < words.size() ? words[place] : "";
  const std::optional<double> value = real_of(word);
  if (!value || *value < least || *value > most)
    refuse(file, say::kBadSetting(quote(word), key, least, most));
  return *value;
}

}  // namespace gabarito
