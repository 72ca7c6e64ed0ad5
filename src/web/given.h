#pragma once

#include <optional>
#include <vector>

#include "problem/given/package.h"
#include "web/calls.h"

namespace gabarito::web {

// Whether the page's runner has this language.
bool runs_here(const ProgrammingLanguage* language, const Request& request);

// A problem, less the parts that do not run in the page and the tests that need them.
struct PagePackage {
  PagePackage(Package whole, const Request& request);
  // The one that the request carries. Throws UsageError.
  static PagePackage of(const Request& request);

  Package package;
  std::vector<Text> notes;      // on what was left out
  std::optional<Text> trouble;  // why the rest may not give the verdict that the whole would
  bool lacks_checker = false;
};

// A part that fails in the page may well work on the command line.
Text without_blame(const Text& fault);
// Why there is no verdict, when one of a problem's programs has failed in the page.
Text part_failed(const ResourceError& error);

}  // namespace gabarito::web
