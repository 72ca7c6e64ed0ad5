#include "week/marking/roster.h"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "languages/list.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "program/excerpt.h"
#include "week/marking/names.h"
#include "week/marking/phrases.h"

namespace gabarito {
namespace {

constexpr std::uint64_t kLargestProgram = kMegabyte;
constexpr std::uint64_t kLargestOwnZip = 64 * kMegabyte;
constexpr std::string_view kMoodleMark = "_assignsubmission_";
constexpr std::string_view kHandInCard = "hand-in.json";

bool is_program(std::string_view path) { return language_of(path) != nullptr; }

bool has_extension(std::string_view path, std::string_view extensions) {
  const std::size_t dot = path.rfind('.');
  return dot != std::string_view::npos && is_one_of(lower_case(path.substr(dot + 1)), extensions);
}

bool is_archive(std::string_view path) { return has_extension(path, "zip rar 7z tar gz tgz"); }

// Anything else, from a PDF to a file with no extension, may be a program in some form.
bool holds_no_work(std::string_view path) {
  return is_clutter(path) ||
         has_extension(path,
                       "in out ans sol exe o obj class pyc h hpp cbp depend layout iml xml "
                       "json csv");
}

// Whose a file is, and the part of its path that the student chose.
struct Owner {
  Student student;
  std::string origin;
  std::string own_path;
  bool is_loose = false;  // nothing but the file's own name tells
};

// Moodle writes "Ana Silva_123456_assignsubmission_file", as a folder at any depth or as the start
// of a file's name.
std::optional<Owner> moodles_owner(std::string_view path) {
  const std::size_t mark = path.find(kMoodleMark);
  if (mark == std::string_view::npos) return std::nullopt;
  path.remove_prefix(folder_of(path.substr(0, mark)).size());
  const std::string_view who = path.substr(0, path.find(kMoodleMark));
  const std::size_t gap = who.find_last_not_of("0123456789");
  if (gap == std::string_view::npos || who[gap] != '_') return std::nullopt;
  const std::size_t end =
      std::min(path.find_first_of("_/", who.size() + kMoodleMark.size()), path.size());
  const bool is_folder = mentions(path, {"/"});
  const std::string origin(is_folder ? path.substr(0, path.find('/')) : stem_of(path));
  return Owner{{.id = is_folder ? origin : std::string(path.substr(0, end)),
                .name = std::string(who.substr(0, gap)),
                .participant = std::string(who.substr(gap + 1))},
               origin,
               std::string(path.substr(end))};
}

// The folders around the whole class, as against the one of its only student. Most zips have one.
std::string wrapper_of(const std::vector<Entry>& entries, bool zip, const ProblemNames* problems) {
  std::vector<std::string_view> paths;
  for (const Entry& entry : entries) {
    const bool loose_document = folder_of(entry.path).empty() && !is_program(entry.path) &&
                                !has_extension(entry.path, "zip");
    if (!entry.fault && !is_clutter(entry.path) && !loose_document) paths.emplace_back(entry.path);
  }
  std::string common = common_folder(paths);
  std::set<std::string_view> folders;
  std::set<std::string> programs;
  for (std::string_view path : paths) {
    path.remove_prefix(common.size());
    if (mentions(path, {"/"})) {
      folders.insert(path.substr(0, path.find('/')));
    } else if (is_program(path) || has_extension(path, "zip")) {
      programs.emplace(problems != nullptr ? problems->rest_of(stem_of(path)) : stem_of(path));
    }
  }
  const bool several = folders.size() > 1 || folders.size() + programs.size() > (zip ? 1U : 2U);
  if (several) return common;
  return zip && split(common, "/").size() > 1
             ? std::string(folder_of(common.substr(0, common.size() - 1)))
             : "";
}

class RosterReader {
 public:
  RosterReader(const ProblemList& list, const Unzip& unzip)
      : list_(list), names_(list), unzip_(unzip) {}

  void read(const std::vector<Entry>& entries, bool is_zip) {
    const std::string wrapper = wrapper_of(entries, is_zip, list_.is_lone ? nullptr : &names_);
    for (const Entry& entry : entries) {
      const std::optional<Owner> moodles = moodles_owner(entry.path);
      const std::size_t start = entry.path.starts_with(wrapper) ? wrapper.size() : 0;
      add(entry, moodles ? *moodles : plain_owner(entry.path.substr(start)), false);
    }
  }

  Roster finish() {
    for (auto& [id, student] : students_) {
      const auto namesakes = std::ranges::count_if(
          students_, [&, &name = student.name](auto& other) { return other.second.name == name; });
      const std::string& tag = student.participant.empty() ? id : student.participant;
      student.label = one_line(namesakes > 1 ? student.name + " (" + tag + ")" : student.name);
      roster_.students.push_back(student);
    }
    std::ranges::stable_sort(roster_.students, naturally_before,
                             [](const Student& student) { return folded(student.label); });
    std::map<std::string_view, std::size_t> places;
    for (const Student& student : roster_.students) places.emplace(student.id, places.size());
    std::ranges::stable_sort(roster_.handins, {},
                             [&](const Handin& handin) { return places.at(handin.student); });
    return std::move(roster_);
  }

 private:
  // The first folder or file whose name is more than a problem's. In a list, what a file's name
  // says of the problem is no part of the student's.
  Owner plain_owner(const std::string& path) const {
    for (std::size_t start = 0, end = 0; (end = path.find('/', start)) != std::string::npos;
         start = end + 1) {
      const std::string folder = path.substr(start, end - start);
      if (list_.is_lone || !names_.rest_of(folder).empty() || !names_.problem_of(folder + "/"))
        return {{folder, folder}, folder, path.substr(0, start) + path.substr(end + 1)};
    }
    const std::string stem(stem_of(path));
    const std::string rest = list_.is_lone ? "" : names_.rest_of(stem);
    const std::string& name = rest.empty() ? stem : rest;
    return {{name, name}, stem, path, true};
  }

  // One student may have several folders of Moodle's, and may type a name in several ways.
  std::string id_of(const Owner& owner) {
    const Student& student = owner.student;
    std::string identity = "folder " + student.id;
    if (owner.is_loose && !list_.is_lone) identity = "file " + folded(student.id);
    if (!student.participant.empty()) identity = "moodle " + student.participant + student.name;
    return ids_.emplace(identity, student.id).first->second;
  }

  std::string enrol(const Owner& owner) {
    std::string id = id_of(owner);
    students_.emplace(id, owner.student).first->second.id = id;
    return id;
  }

  // What cannot be read costs no more than its own mark.
  void add(const Entry& entry, const Owner& owner, bool inside_zip) try {
    if (entry.fault) throw UsageError(*entry.fault);
    if (is_clutter(entry.path)) throw UsageError(say::kClutter());
    if (!inside_zip && has_extension(entry.path, "zip")) return add_zip(entry, owner);
    if (is_archive(entry.path)) throw UsageError(say::kStillPacked());
    if (!is_program(entry.path)) throw UsageError(say::kNotAProgram(language_names()));
    std::string source = bytes_of(entry, kLargestProgram);
    roster_.handins.push_back({enrol(owner), owner.origin, entry.path, std::move(source),
                               list_.problems.size() == 1 ? 0 : names_.problem_of(owner.own_path)});
  } catch (const UsageError& error) {
    skip(entry.path, owner, error.message());
  }

  // A loose document is no student, but may be the work of one.
  void skip(const std::string& path, const Owner& owner, const Text& reason) {
    Skipped& skipped = roster_.skipped.emplace_back(Skipped{path, reason});
    if (holds_no_work(path)) return;
    const bool is_document = owner.is_loose && !is_program(path) && !is_archive(path);
    for (std::size_t i = 0; is_archive(path) && i < list_.problems.size(); ++i)
      skipped.candidates.push_back(i);  // it may hold a better attempt at any
    skipped.student = is_document ? id_of(owner) : enrol(owner);
  }

  std::string bytes_of(const Entry& entry, std::uint64_t most) {
    if (entry.size > most) throw UsageError(say::kLargerThan(megabytes(most)));
    check_extent(0, bytes_ + entry.size);
    bytes_ += entry.size;
    return entry.read();
  }

  void add_zip(const Entry& zip, Owner owner) {
    if (zip.size > kLargestOwnZip) throw UsageError(say::kLargerThan(megabytes(kLargestOwnZip)));
    std::vector<Entry> entries = tidied(unzip_(zip));
    if (entries.empty()) throw UsageError(say::kEmptyZip());
    check_extent(roster_.handins.size() + roster_.skipped.size() + entries.size(), 0);
    const auto card = std::ranges::find(entries, kHandInCard, &Entry::path);
    const bool is_hand_in = card != entries.end() && !card->fault;
    if (is_hand_in) {
      read_card(*card, owner);
      entries.erase(card);
    }
    for (Entry& entry : entries) {
      Owner inner = owner;
      inner.own_path = (is_hand_in ? "" : owner.own_path + "/") + entry.path;
      if (owner.is_loose) inner = moodles_owner(entry.path).value_or(inner);  // Moodle's own zip
      entry.path = zip.path + "/" + entry.path;
      if (is_hand_in && is_program(entry.path) && !names_.problem_of(inner.own_path)) {
        skip(entry.path, inner, say::kForOtherProblem());
      } else {
        add(entry, inner, true);
      }
    }
  }

  // A loose hand-in is of the student that it names. With the same name from the same browser, it
  // is a second attempt.
  void read_card(const Entry& file, Owner& owner) {
    const auto card = nlohmann::json::parse(bytes_of(file, kLargestProgram), nullptr, false);
    const auto text_at = [&](const char* key) {
      return card.contains(key) && card[key].is_string() ? card[key].get<std::string>() : "";
    };
    if (!card.contains("format") || card["format"] != 1) throw UsageError(say::kOddHandIn());
    if (owner.is_loose) {
      const std::string name = joined(split(text_at("student"), kWhiteSpace), " ");
      const std::string device = text_at("device");
      const std::string identity = formatted(
          "card {}\n{}", folded(name), device.empty() || name.empty() ? owner.origin : device);
      const std::string& id = ids_.emplace(identity, owner.origin).first->second;
      owner = {{id, name.empty() ? id : name}, id};
    }
    enrol(owner);
  }

  const ProblemList& list_;
  const ProblemNames names_;
  const Unzip& unzip_;
  Roster roster_;
  std::map<std::string, std::string> ids_;
  std::map<std::string, Student> students_;
  std::uint64_t bytes_ = 0;
};

}  // namespace

Roster read_roster(std::vector<Entry> entries, bool is_zip, const ProblemList& list,
                   const Unzip& unzip) {
  entries = tidied(std::move(entries));
  RosterReader reader(list, unzip);
  reader.read(entries, is_zip);
  return reader.finish();
}

}  // namespace gabarito
