#include "problem/formats/read.h"

#include <algorithm>
#include <array>

#include "gabarito/error.h"
#include "library/text/search.h"
#include "problem/formats/package_files.h"
#include "problem/given/phrases.h"
#include "problem/points.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

constexpr const char* kOwnSettings = "problem.yaml";

struct Format {
  std::string_view signs;  // each of these files or folders shows it; there is a space between them
  Package (*read)(const PackageFiles& files);
};

// Where the signs of two lie together, the first is taken.
constexpr std::array kFormats{
    Format{"data/secret/", read_icpc},
    Format{"problem.xml", read_polygon},
    Format{"task.yaml", read_cms},
    Format{"description/problem.info", read_boca},
    Format{"tests/score sols/good/ docs/enunciado.md docs/enunciado.org docs/enunciado.tex",
           read_moj},
    Format{"data/sample/", read_icpc},
    Format{kOwnSettings, nullptr}};

struct Root {
  std::string folder;
  const Format* format;
  const Entry* witness;
};

std::vector<Root> roots_among(const std::vector<Entry>& entries) {
  std::vector<Root> roots;
  for (const Format& format : kFormats) {
    for (const std::string_view sign : split(format.signs, " ")) {
      for (const Entry& entry : entries) {
        const std::size_t start = entry.path.find(sign);
        if (start == std::string::npos || (start > 0 && entry.path[start - 1] != '/') ||
            !(sign.ends_with('/') || entry.path.ends_with(sign)) || is_clutter(entry.path))
          continue;
        roots.push_back({entry.path.substr(0, start), &format, &entry});
      }
    }
  }
  // Alone, these two signs are too common to tell a format.
  const auto lacks = [&](const Root& root, const std::string& path) {
    return std::ranges::none_of(
        entries, [&](const Entry& entry) { return entry.path.starts_with(root.folder + path); });
  };
  std::erase_if(roots, [&](const Root& root) {
    return (root.format->read == read_moj && lacks(root, "tests/input/")) ||
           (root.format->signs == "data/sample/" && lacks(root, kOwnSettings));
  });
  return roots;
}

// The outermost, which may keep another system's files in a subfolder.
std::optional<Root> root_of(const std::vector<Entry>& entries) {
  const std::vector<Root> roots = roots_among(entries);
  if (roots.empty()) return std::nullopt;
  const Root& outer =
      *std::ranges::min_element(roots, {}, [](const Root& root) { return root.folder.size(); });
  for (const Root& root : roots) {
    const bool is_apart = root.folder != outer.folder &&
                          (!root.folder.starts_with(outer.folder) || outer.format->read == nullptr);
    if (is_apart) refuse(root.witness->path, say::kSeveralProblems(quote(outer.witness->path)));
  }
  return outer;
}

// With paths that start at the root. A contest's package may hold files that nobody reads, such as
// a link to its logo.
std::vector<Entry> entries_under(const std::string& root, bool is_from_a_contest,
                                 const std::vector<Entry>& entries) {
  std::vector<Entry> inside;
  for (const Entry& entry : entries) {
    const bool leaves = mentions("/" + entry.path, {"/../", "/..\\"});
    // A hidden folder may hold anything, such as the links of a .venv.
    if (is_clutter(folder_of(entry.path)) && !leaves) continue;
    const bool is_inside = entry.path.starts_with(root);
    if (entry.fault &&
        (!is_from_a_contest || leaves || !is_inside || entry.path.starts_with(root + "data/")))
      refuse(entry.path, *entry.fault);
    if (!is_inside) {
      refuse_if_a_test(entry, root);
      continue;
    }
    Entry& kept = inside.emplace_back(entry);
    kept.path.erase(0, root.size());
    if (kept.fault) kept.read = [entry]() -> std::string { refuse(entry.path, *entry.fault); };
  }
  return inside;
}

// A title at the top of the statement is the problem's, unless that has one already.
void take_title(std::string& markdown, std::string& title, const std::string& name) {
  const std::size_t start = std::min(markdown.find_first_not_of('\n'), markdown.size());
  const std::string first = markdown.substr(start, markdown.find('\n', start) - start);
  if (first.starts_with("# ") || first.starts_with("% ")) {
    if (title.empty()) title = replaced(first.substr(2), "\\", "");
    markdown.erase(0, start + first.size());
  }
  title = one_line(title.empty() ? name : title);
}

// A problem.yaml speaks for a problem of any format.
void read_own_settings(const PackageFiles& files, Package& package) {
  const auto name_in = [&](const Words& keys) {
    return joined(files.first_of({kOwnSettings}, keys).words, " ");
  };
  const bool has_names = files.settings(kOwnSettings).contains("name") &&
                         files.settings(kOwnSettings)["name"].is_object();
  const Text name = has_names ? Text{name_in({"name/en", "name/pt", "name/pt-BR"}),
                                     name_in({"name/pt-BR", "name/pt", "name/en"})}
                              : verbatim(name_in({"name"}));
  // In an ICPC package, each statement has the name in its own language.
  if (!name.en.empty() &&
      (has_names || package.statement.markdown.en == package.statement.markdown.pt))
    package.title = name;
  take_title(package.statement.markdown.en, package.title.en,
             name.en.empty() ? package.name : name.en);
  take_title(package.statement.markdown.pt, package.title.pt,
             name.pt.empty() ? package.name : name.pt);

  for (const Setting& stated :
       {files.setting("domjudge-problem.ini", "timelimit"), files.setting(".timelimit", ""),
        files.setting(kOwnSettings, "limits/time_limit")}) {
    if (stated.words.empty()) continue;
    package.seconds = stated.seconds();
    package.seconds_by_language.clear();
  }
  if (const auto memory = files.setting(kOwnSettings, "limits/memory").bytes())
    package.memory = memory;
}

void apply(const Overrides& overrides, const Parts& outside, Package& package) {
  if (overrides.seconds) {
    package.seconds = overrides.seconds;
    package.seconds_by_language.clear();
  }
  if (overrides.memory) package.memory = overrides.memory;
  if (overrides.tolerance) {
    Leeway& leeway = package.leeway;
    leeway.exact_whole_numbers |= !leeway.absolute && !leeway.relative;
    leeway.absolute = leeway.relative = overrides.tolerance;
  }
  if (overrides.points) assign_points(package.groups, *overrides.points);
  if (outside.solution) package.parts.solution = outside.solution;
  if (outside.generator) package.parts.generator = outside.generator;
  if (outside.checker) package.parts.checker = outside.checker;
}

}  // namespace

Package read_package(const std::string& name, std::vector<Entry> entries, const Decoders& decoders,
                     const Overrides& overrides, const Parts& outside) {
  entries = tidied(std::move(entries));
  const std::optional<Root> root = root_of(entries);
  const auto read = root ? root->format->read : nullptr;
  const PackageFiles files(entries_under(root ? root->folder : "", read != nullptr, entries),
                           decoders);
  Package package = read != nullptr
                        ? read(files)
                        : read_plain(files, root || overrides.points, outside.checker.has_value());
  package.name = name;
  package.is_from_a_contest = read != nullptr;
  for (GivenTest& test : package.tests) test.name = one_line(test.name);
  read_own_settings(files, package);
  read_judging_settings(files, package);

  const Setting points = files.setting(kOwnSettings, "points");
  try {
    if (!points.words.empty() && !overrides.points)
      assign_points(package.groups, joined(points.words, ","));
  } catch (const UsageError& error) {
    refuse(points.file, error.message());
  }
  apply(overrides, outside, package);
  return package;
}

Part read_part(const std::vector<Entry>& files) {
  return PackageFiles(files, {}).part(files.front());
}

}  // namespace gabarito
