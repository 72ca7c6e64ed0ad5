#pragma once

#include <functional>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "problem/formats/read.h"

namespace gabarito {

// A value in a file of settings.
struct Setting {
  std::string file;
  std::string key;
  Words words;  // none if it is not set

  bool has(std::string_view word) const { return std::ranges::count(words, word) > 0; }
  double number(std::size_t place, double least, double most) const;
  // As limits, if it is set. `unit` is in seconds, or in bytes.
  std::optional<double> seconds(double unit = 1) const;
  std::optional<std::uint64_t> bytes(double unit = kMegabyte) const;
};

// The files of a package, with paths that start at its root, and what every reader does with them.
// All of it throws UsageError.
class PackageFiles {
 public:
  PackageFiles(std::vector<Entry> entries, Decoders decoders);

  const std::vector<Entry>& all() const { return entries_; }
  const Entry* find(std::string_view path) const;
  const Entry& require(std::string_view path) const;
  // At any depth, but for clutter.
  std::vector<Entry> under(std::string_view folder) const;
  // Right in the folder, and with one of these stems in any letter case.
  std::vector<Entry> named(std::string_view folder, std::string_view stems) const;

  // Of a small file, as its author saw it. Empty if there is none.
  std::string text(std::string_view path) const;
  // YAML, XML, or lines of key=value. Null if there is no such file.
  const nlohmann::json& settings(const std::string& path) const;
  Setting setting(const std::string& file, const std::string& key) const;
  // From the first of these files that sets one of the keys.
  Setting first_of(const Words& files, const Words& keys) const;

  // With the files beside it that it needs.
  Part part(const Entry& file) const;
  // Of these forms of one program, a source if there is one, or else a script or a binary.
  std::optional<Part> best_part(const std::vector<Entry>& forms) const;
  // Those among these that are in our languages.
  void declare(Parts& parts, const std::vector<Entry>& files, std::string_view verdicts) const;
  // A checker, unless the script is one that `export` wrote and says what it stands for.
  void compare_by(const Part& script, const Protocol& protocol, Package& package) const;
  // The same, for an ICPC package's input validator.
  std::optional<Validator> validator_of(const Part& script) const;

  // From the best of these, for each language.
  GivenStatement statement(const std::vector<Entry>& candidates) const;
  std::vector<Entry> images_in(std::string_view folder) const;

 private:
  std::vector<Entry> entries_;
  std::map<std::string_view, const Entry*> by_path_;
  Decoders decoders_;
  mutable std::map<std::string, nlohmann::json> settings_;
};

// With ICPC's flags for its usual validator.
Leeway with_flags(Leeway leeway, const Setting& flags);

void read_judging_settings(const PackageFiles& files, Package& package);

// One reader for each format.
Package read_plain(const PackageFiles& files, bool is_one_problem, bool has_checker);
Package read_icpc(const PackageFiles& files);
Package read_cms(const PackageFiles& files);
Package read_polygon(const PackageFiles& files);
Package read_boca(const PackageFiles& files);
Package read_moj(const PackageFiles& files);

// Whether it lies in a folder that holds neither tests nor a checker.
bool is_auxiliary(std::string_view path);
void refuse_if_a_test(const Entry& entry, std::string_view proper_place);

// Each input/X of the folder with its output/X.
std::vector<GivenTest> pair_by_name(const PackageFiles& files, const std::string& folder);

// By the extension that BOCA or MOJ knows it by. Null if it is none of ours.
const ProgrammingLanguage* language_known_as(std::string extension);

// Refuses one that would lie outside a run's folder.
FileNames file_names(const Setting& input, const Setting& output);

}  // namespace gabarito
