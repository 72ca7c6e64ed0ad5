#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/formats/read.h"

namespace gabarito {

// The files inside a zip that is itself a file of a folder or a zip. Throws UsageError.
using Unzip = std::function<std::vector<Entry>(const Entry& zip)>;
// Takes the files of a folder or a zip that is being written, one at a time.
using AddFile = std::function<void(const std::string& path, std::string_view bytes)>;

// A problem of a list: a built-in one, or else a package.
struct Listed {
  std::string name;
  const Problem* built_in = nullptr;
  std::optional<Package> package;
  std::vector<Entry> files;  // that the package was read from
  std::optional<AnswerKey> key;
  std::optional<Text> trouble;  // why it has no key, where a front end goes on without one

  Text title() const { return package ? package->title : built_in->title(); }
};

struct ProblemList {
  Text title;
  std::vector<Listed> problems;
  Overrides overrides;
  bool is_lone = false;           // it was given as one problem
  bool keeps_tests_back = false;  // it is a hand-out, and the marking has more tests
};

struct Readers {
  Decoders decoders;
  Unzip unzip;
  Problems built_in;
};

ProblemList list_of_one(Listed problem, const Overrides& overrides);

// A folder or a zip whose subfolders or zips are problems. Any other is read as one problem, which
// is a list of one, and only that takes the parts of `outside`. Throws UsageError.
ProblemList read_list(const std::string& name, std::vector<Entry> entries, const Readers& readers,
                      const Overrides& overrides = {}, const Parts& outside = {});

// These run the problems' parts, and the keys refer to `cache`. They throw UsageError or PartFault.
Task<> make_key(Listed& problem, const Overrides& overrides, Runner& runner, Cache& cache,
                Progress progress = ignore_progress);
Task<> make_keys(ProblemList& list, Runner& runner, Cache& cache,
                 Progress progress = ignore_progress);

}  // namespace gabarito
