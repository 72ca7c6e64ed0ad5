#pragma once

#include <optional>
#include <string>
#include <vector>

#include "week/list/list.h"

namespace gabarito {

struct Student {
  std::string id;           // no two have the same: mostly the name of a subfolder or a file's stem
  std::string name;         // less what Moodle adds
  std::string label;        // the name, and for namesakes what tells them apart
  std::string participant;  // Moodle's number, if it is known
};

// One program of one student.
struct Handin {
  std::string student;  // the id
  std::string origin;   // the name of its subfolder, or else its stem
  std::string file;
  std::string source;
  std::optional<std::size_t> problem;  // its place in the list
  bool placed_by_examples = false;
};

struct Skipped {
  std::string file;
  Text reason;
  std::optional<std::string> student;  // whose work it may hold
  // Problems that it may well be for. It may also be for any that the student has no program for.
  std::vector<std::size_t> candidates;
};

// Every file of a class's folder is a program or is skipped.
struct Roster {
  std::vector<Student> students;  // by name
  std::vector<Handin> handins;    // in the same order
  std::vector<Skipped> skipped;
};

// Of Moodle's download, a plain folder or the page's hand-in files, with paths in Unicode's
// composed form. A program has its problem if a name tells it. Throws UsageError.
Roster read_roster(std::vector<Entry> entries, bool is_zip, const ProblemList& list,
                   const Unzip& unzip);

}  // namespace gabarito
