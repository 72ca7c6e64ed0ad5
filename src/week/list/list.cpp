#include "week/list/list.h"

#include <algorithm>

#include "library/text/search.h"
#include "problem/formats/package_files.h"
#include "problem/given/phrases.h"
#include "problem/given/test_names.h"
#include "program/excerpt.h"
#include "week/list/phrases.h"

namespace gabarito {
namespace {

constexpr const char* kListSettings = "list.yaml";

// A subfolder or a zip, which may be a problem.
struct Member {
  std::string name;
  std::vector<Entry> files;
  std::optional<Entry> zip;
};

// With paths that start below the folder that holds them all.
std::vector<Entry> unwrapped(std::vector<Entry> entries) {
  std::erase_if(entries, [](const Entry& entry) { return is_clutter(entry.path); });
  std::vector<std::string_view> paths;
  paths.reserve(entries.size());
  for (const Entry& entry : entries) paths.emplace_back(entry.path);
  const std::size_t top = common_folder(paths).size();
  for (Entry& entry : entries) entry.path.erase(0, top);
  return entries;
}

std::vector<Member> members_among(const std::vector<Entry>& entries) {
  std::vector<Member> members;
  for (const Entry& entry : entries) {
    const std::size_t slash = entry.path.find('/');
    if (slash == std::string::npos) {
      if (lower_case(entry.path).ends_with(".zip"))
        members.push_back({std::string(stem_of(entry.path)), {}, entry});
      continue;
    }
    const std::string name = entry.path.substr(0, slash);
    auto member = std::ranges::find_if(
        members, [&](const Member& known) { return known.name == name && !known.zip; });
    if (member == members.end()) member = members.insert(member, {name});
    member->files.emplace_back(entry).path.erase(0, slash + 1);
  }
  return members;
}

// Whether one of these lies loose, and is a file that only a whole problem has.
bool shows_a_problem(const std::vector<Entry>& files) {
  return std::ranges::any_of(files, [](const Entry& file) {
    return folder_of(file.path).empty() &&
           is_one_of(lower_case(stem_of(file.path)),
                     "problem task statement enunciado solution solucao solução");
  });
}

Listed read_member(const Member& member, const Readers& readers, const Overrides& overrides) try {
  if (member.zip && member.zip->fault) throw UsageError(*member.zip->fault);
  const std::vector<Entry> files = member.zip ? tidied(readers.unzip(*member.zip)) : member.files;
  const Package package = read_package(member.name, files, readers.decoders, overrides);
  const bool has_answers =
      package.parts.solution || std::ranges::any_of(package.tests, [](const GivenTest& test) {
        return test.answer.has_value();
      });
  if (!has_answers || (package.tests.empty() && !package.parts.generator))
    throw UsageError(say::kNoTests());
  return {.name = member.name, .package = package, .files = files};
} catch (const UsageError& error) {
  refuse(member.zip ? member.zip->path : member.name, error.message());
}

// As a sequence, or as one line.
Words names_in(const PackageFiles& files) {
  const nlohmann::json& settings = files.settings(kListSettings);
  Words names;
  if (settings.contains("problems") && settings["problems"].is_array()) {
    for (const nlohmann::json& name : settings["problems"])
      names.push_back(name.is_string() ? name.get<std::string>() : name.dump());
  } else {
    const std::string line = joined(files.setting(kListSettings, "problems").words, " ");
    for (const std::string_view name : split(line, ", ")) names.emplace_back(name);
  }
  return names;
}

// The list's own folder wins over a built-in problem of that name.
Listed read_named(const std::string& name, const std::vector<Member>& members,
                  const Readers& readers, const Overrides& overrides) {
  const std::vector<std::string_view> parts = split(name, "/");
  const std::string_view last = parts.empty() ? "" : parts.back();
  for (const Member& member : members) {
    if (member.name == last || (member.zip && member.zip->path == last))
      return read_member(member, readers, overrides);
  }
  for (const Problem* problem : readers.built_in) {
    if (name == problem->name || (!name.empty() && std::ranges::count(problem->aliases, name) > 0))
      return {std::string(problem->name), problem};
  }
  refuse(kListSettings, say::kNotInList(quote(name)));
}

// First those that list.yaml names, in its order, and then the rest.
ProblemList read_members(const std::string& name, const PackageFiles& files,
                         const std::vector<Member>& members, const Readers& readers,
                         const Overrides& overrides) {
  const std::string title = joined(files.setting(kListSettings, "name").words, " ");
  ProblemList list{verbatim(one_line(title.empty() ? name : title)), {}, overrides};
  list.keeps_tests_back = files.setting(kListSettings, "tests_kept_back").has("true");
  const auto has = [&](const std::string& problem) {
    return std::ranges::count(list.problems, problem, &Listed::name) > 0;
  };
  for (const std::string& named : names_in(files)) {
    Listed problem = read_named(named, members, readers, overrides);
    if (has(problem.name)) refuse(kListSettings, say::kListedTwice(quote(problem.name)));
    list.problems.push_back(std::move(problem));
  }
  for (const Member& member : members) {
    if (std::ranges::count(members, member.name, &Member::name) > 1)
      throw UsageError(say::kListedTwice(quote(member.name)));
    if (!has(member.name)) list.problems.push_back(read_member(member, readers, overrides));
  }
  if (list.problems.empty()) throw UsageError(say::kEmptyList());
  return list;
}

}  // namespace

ProblemList list_of_one(Listed problem, const Overrides& overrides) {
  return {problem.title(), {problem}, overrides, true};
}

ProblemList read_list(const std::string& name, std::vector<Entry> entries, const Readers& readers,
                      const Overrides& overrides, const Parts& outside) {
  const PackageFiles files(unwrapped(tidied(entries)), readers.decoders);
  const std::vector<Member> members = members_among(files.all());
  if (files.find(kListSettings) != nullptr)
    return read_members(name, files, members, readers, overrides);

  // A problem has subfolders too. They are problems only by their files or their names, and points
  // say that they are subtasks.
  const auto whole = std::ranges::count_if(
      members, [](const Member& member) { return member.zip || shows_a_problem(member.files); });
  const auto named_apart = std::ranges::count_if(members, [&](const Member& member) {
    return !overrides.points && !is_named_like_a_group(member.name) &&
           !is_named_like_examples(member.name);
  });
  if (!shows_a_problem(files.all()) && (whole > 0 || named_apart > 1)) {
    try {
      return read_members(name, files, members, readers, overrides);
    } catch (const UsageError&) {
      if (whole > 1) throw;
    }
  }
  const Package package = read_package(name, entries, readers.decoders, overrides, outside);
  return list_of_one({.name = name, .package = package, .files = tidied(std::move(entries))},
                     overrides);
}

Task<> make_key(Listed& problem, const Overrides& overrides, Runner& runner, Cache& cache,
                Progress progress) {
  if (problem.package) {
    problem.key = co_await answer_key_of(*problem.package, runner, cache, progress);
  } else {
    problem.key = answer_key_of(*problem.built_in, overrides);
  }
}

Task<> make_keys(ProblemList& list, Runner& runner, Cache& cache, Progress progress) {
  for (Listed& problem : list.problems) {
    try {
      co_await make_key(problem, list.overrides, runner, cache, progress);
    } catch (const UsageError& error) {
      if (list.is_lone) throw;
      refuse(problem.name, error.message());
    } catch (const PartFault& fault) {
      if (list.is_lone) throw;
      throw PartFault(say::kInFile(quote(problem.name), fault.message()));
    }
  }
}

}  // namespace gabarito
