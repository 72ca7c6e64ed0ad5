#include "class/grading/roster.h"

#include <utf8proc.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <set>

#include "class/grading/phrases.h"
#include "gabarito/error.h"
#include "host/archive/archive.h"
#include "host/files/files.h"
#include "host/files/interruption.h"
#include "languages/list.h"
#include "library/text/search.h"
#include "library/text/unicode.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

constexpr std::uint64_t kLargestProgram = kMegabyte;
constexpr std::uint64_t kLargestOwnZip = 64 * kMegabyte;
constexpr std::string_view kMoodleMark = "_assignsubmission_";

std::string mapped(std::string_view name, int options) {
  const std::string valid = valid_utf8(name);
  utf8proc_uint8_t* bytes = nullptr;
  const auto size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid),
                   &bytes, utf8proc_option_t(options | UTF8PROC_COMPOSE));
  if (size < 0) throw std::bad_alloc();
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(bytes, std::free);
  return {bytes, bytes + size};
}

// macOS writes an accent apart from its letter.
std::string composed(std::string_view name) { return mapped(name, 0); }
std::string without_accents_or_case(std::string_view name) {
  return mapped(name, UTF8PROC_STRIPMARK | UTF8PROC_CASEFOLD);
}

bool is_program(std::string_view path) { return language_of(path) != nullptr; }

bool has_extension(std::string_view path, const std::vector<std::string_view>& extensions) {
  return std::ranges::any_of(extensions, [&](auto end) { return lower_case(path).ends_with(end); });
}

// Moodle writes "Ana Silva_123456_assignsubmission_file_".
std::string without_moodles_part(const std::string& student) {
  std::string name = student.substr(0, student.find(kMoodleMark));
  const std::size_t last = name.find_last_not_of("0123456789");
  if (name != student && last != std::string::npos && name[last] == '_') name.erase(last);
  return name.empty() ? student : name;
}

// However deep it lies, the folder that Moodle made for a student is that student's.
std::optional<std::string> moodles_student(std::string_view path) {
  for (const std::string_view folder : split(folder_of(path), "/")) {
    if (mentions(folder, {kMoodleMark}) && (folder.ends_with('_') || folder.ends_with("_file")))
      return composed(folder);
  }
  return std::nullopt;
}

// The folders around the whole class, as against the one of its only student. Most zips have one.
std::string wrapper_of(const std::vector<Entry>& entries, bool zip) {
  std::vector<std::string_view> paths;
  for (const Entry& entry : entries) {
    const bool loose_document = folder_of(entry.path).empty() && !is_program(entry.path) &&
                                !has_extension(entry.path, {".zip"});
    if (!entry.fault && !is_clutter(entry.path) && !loose_document) paths.emplace_back(entry.path);
  }
  std::string common = common_folder(paths);
  if (const auto mark = common.find(kMoodleMark); mark != std::string::npos) {
    return std::string(folder_of(std::string_view(common).substr(0, mark)));
  }
  std::set<std::string_view> folders;
  std::set<std::string_view> programs;
  for (std::string_view path : paths) {
    path.remove_prefix(common.size());
    if (mentions(path, {"/"})) {
      folders.insert(path.substr(0, path.find('/')));
    } else if (is_program(path) || has_extension(path, {".zip"})) {
      programs.insert(stem_of(path));
    }
  }
  const bool several = folders.size() > 1 || folders.size() + programs.size() > (zip ? 1U : 2U);
  if (several) return common;
  return zip && split(common, "/").size() > 1
             ? std::string(folder_of(common.substr(0, common.size() - 1)))
             : "";
}

class Reader {
 public:
  explicit Reader(fs::path scratch) : scratch_(std::move(scratch)) {}

  // What cannot be read costs no more than its own mark.
  void add(const Entry& entry, const std::string& student, bool inside_zip) try {
    throw_if_interrupted();
    if (entry.fault) throw UsageError(*entry.fault);
    if (is_clutter(entry.path)) throw UsageError(say::kClutter());
    if (!inside_zip && has_extension(entry.path, {".zip"})) return add_zip(entry, student);
    if (has_extension(entry.path, {".zip", ".rar", ".7z", ".tar", ".gz", ".tgz"}))
      throw UsageError(say::kStillPacked());
    if (!is_program(entry.path)) throw UsageError(say::kNotAProgram(language_names()));
    const std::string owner = moodles_student(entry.path).value_or(student);
    roster.handins.push_back({owner, without_moodles_part(owner), composed(entry.path),
                              bytes_of(entry, kLargestProgram)});
  } catch (const UsageError& error) {
    roster.skipped.push_back({composed(entry.path), error.message()});
  }

  Roster roster;

 private:
  std::string bytes_of(const Entry& entry, std::uint64_t most) {
    if (entry.size > most) throw UsageError(say::kLargerThan(megabytes(most)));
    check_extent(0, bytes_ + entry.size);
    bytes_ += entry.size;
    return entry.read();
  }

  void add_zip(const Entry& zip, const std::string& student) {
    write_file(scratch_ / "own.zip", bytes_of(zip, kLargestOwnZip));
    std::vector<Entry> entries = tidied(list_zip(scratch_ / "own.zip"));
    if (entries.empty()) throw UsageError(say::kEmptyZip());
    check_extent(roster.handins.size() + roster.skipped.size() + entries.size(), 0);
    for (Entry& entry : entries) {
      entry.path = zip.path + "/" + entry.path;
      add(entry, student, true);
    }
  }

  fs::path scratch_;
  std::uint64_t bytes_ = 0;
};

}  // namespace

Roster read_roster(const fs::path& path, const fs::path& scratch) {
  const std::vector<Entry> entries = tidied(list_entries(path));
  const std::string wrapper = wrapper_of(entries, !fs::is_directory(path));
  Reader reader(scratch);
  for (const Entry& entry : entries) {
    const std::string own = entry.path.substr(entry.path.starts_with(wrapper) ? wrapper.size() : 0);
    reader.add(entry,
               composed(folder_of(own).empty() ? stem_of(own)
                                               : std::string_view(own).substr(0, own.find('/'))),
               false);
  }
  std::ranges::stable_sort(reader.roster.handins, naturally_before, [](const Handin& handin) {
    return without_accents_or_case(handin.name);
  });
  return std::move(reader.roster);
}

}  // namespace gabarito
