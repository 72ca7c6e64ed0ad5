// The settings of a package, in whichever notation it keeps them.
#include "gabarito/error.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "problem/formats/package_files.h"
#include "problem/given/phrases.h"

namespace gabarito {
namespace {

using Json = nlohmann::json;

// A list may be written as a sequence, or as one string.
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

// Lines such as `key = 1  # why` and `key="a b"`. A line with no key is the value of "".
Json assignments_to_json(std::string_view text) {
  Json json = Json::object();
  for (const std::string_view line : split(text, "\n")) {
    const std::size_t sign = line.find('=');
    const std::string key =
        sign == std::string_view::npos ? "" : joined(split(line.substr(0, sign), " \t"), "");
    std::string_view value = line.substr(sign + 1);
    value.remove_prefix(std::min(value.find_first_not_of(" \t"), value.size()));
    const bool is_quoted = value.starts_with('"') || value.starts_with('\'');
    json[key] =
        is_quoted ? value.substr(1, value.rfind(value[0]) - 1) : value.substr(0, value.find(" #"));
  }
  return json;
}

}  // namespace

std::string PackageFiles::text(std::string_view path) const {
  constexpr int kMostMegabytes = 4;
  const Entry* entry = find(path);
  if (entry == nullptr) return "";
  if (entry->size > kMostMegabytes * kMegabyte) refuse(path, say::kTooManyBytes(kMostMegabytes));
  return as_typed(text_of(*entry));
}

const Json& PackageFiles::settings(const std::string& path) const {
  if (const auto known = settings_.find(path); known != settings_.end()) return known->second;
  if (find(path) == nullptr) return settings_[path];
  const std::string content = text(path);
  if (!path.ends_with(".yaml") && !path.ends_with(".xml") && !path.ends_with(".json"))
    return settings_[path] = assignments_to_json(content);
  if (path.ends_with(".yaml") && content.size() > kMegabyte) refuse(path, say::kTooManyBytes(1));
  Json json;
  try {
    const auto& decode = path.ends_with(".xml") ? decoders_.xml : decoders_.yaml;
    json = Json::parse(path.ends_with(".json") ? content : decode(content), nullptr, false);
  } catch (const UsageError& error) {
    refuse(path, error.message());
  }
  if (path.ends_with(".yaml") && !json.is_object() && !json.is_null())
    refuse(path, say::kNoSettings());
  return settings_[path] = std::move(json);
}

Setting PackageFiles::setting(const std::string& file, const std::string& key) const {
  Setting found{file, key};
  const Json::json_pointer place("/" + key);
  if (settings(file).contains(place)) add_words(settings(file)[place], found.words);
  return found;
}

Setting PackageFiles::first_of(const Words& files, const Words& keys) const {
  for (const std::string& file : files) {
    for (const std::string& key : keys) {
      if (Setting found = setting(file, key); !found.words.empty()) return found;
    }
  }
  return {};
}

double Setting::number(std::size_t place, double least, double most) const {
  const std::string word = place < words.size() ? words[place] : "";
  const std::optional<double> value = real_of(word);
  if (!value || *value < least || *value > most)
    refuse(file, say::kBadSetting(quote(word), key, least, most));
  return *value;
}

std::optional<double> Setting::seconds(double unit) const {
  if (words.empty()) return std::nullopt;
  return number(0, 0.001 / unit, 3600 / unit) * unit;
}

std::optional<std::uint64_t> Setting::bytes(double unit) const {
  if (words.empty()) return std::nullopt;
  return std::uint64_t(number(0, kMegabyte / unit, 65536.0 * kMegabyte / unit) * unit);
}

Leeway with_flags(Leeway leeway, const Setting& flags) {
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
  return leeway;
}

FileNames file_names(const Setting& input, const Setting& output) {
  const auto name_in = [](const Setting& setting) {
    const std::string name = joined(setting.words, " ");
    if (name.starts_with('.') || mentions(name, {"/"}))
      refuse(setting.file, say::kBadFileName(quote(name)));
    return is_one_of(name, "stdin stdout") ? "" : name;
  };
  return {name_in(input), name_in(output)};
}

}  // namespace gabarito
