#pragma once

#include <vector>

#include "problem/given/package.h"
#include "web/calls.h"

namespace gabarito::web {

// Whether the page's runner has this language.
bool runs_here(const Program& program, const Request& request);

// A problem, less the parts that do not run in the page and the tests that need them.
struct PagePackage {
  PagePackage(Package whole, const Request& request);
  // The one that the request carries. Throws UsageError.
  static PagePackage of(const Request& request);

  Package package;
  std::vector<Text> notes;  // on what was left out
  bool can_judge = true;    // whether the rest gives the verdict that the whole would
  bool lacks_checker = false;
};

// Why there is no verdict, when one of a problem's programs has failed in the page.
Text part_failed(const ResourceError& error);

}  // namespace gabarito::web
