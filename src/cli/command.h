#pragma once

#include <string_view>
#include <vector>

#include "library/text/phrase.h"

namespace gabarito {

class Invocation;

enum Status { kDone = 0, kNegativeVerdict = 1, kBadUsage = 2, kUnfinished = 3 };

struct Flag {
  std::string_view name;
  std::string_view value;  // how help shows it; empty for a switch, and a|b for a choice
  Phrase help;
  std::string_view short_name;
};

struct Command {
  std::string_view name;
  Phrase operands;
  std::size_t most_operands;
  Phrase summary;
  std::vector<Flag> flags;
  Status (*run)(Invocation& invocation);
  bool takes_command = false;  // after --
};

Command solve_command();
Command explain_command();
Command score_command();
Command validate_command();
Command gen_command();
Command judge_command();
Command grade_command();
Command show_command();
Command hint_command();
Command export_command();
Command new_command();
Command check_command();

}  // namespace gabarito
