#pragma once

#include <functional>
#include <string>
#include <vector>

#include "problem/given/package.h"

namespace gabarito {

// The core has no library for these notations. Each gives JSON, or throws UsageError.
struct Decoders {
  std::function<std::string(const std::string&)> yaml;
  // An element is an object of its attributes, its text under "", and a list for each child's tag,
  // under "<tag".
  std::function<std::string(const std::string&)> xml;
};

// Any problem, from the files of a folder or a zip, in whichever format they are. Those of
// `outside` take the place of its own parts. Throws UsageError, naming the file at fault.
Package read_package(const std::string& name, std::vector<Entry> entries, const Decoders& decoders,
                     const Overrides& overrides = {}, const Parts& outside = {});

// The program in the first of these files, with those of the others that it names.
Part read_part(const std::vector<Entry>& files);

}  // namespace gabarito
