#include "cli/help.h"

#include "cli/invocation.h"
#include "library/text/wrap.h"

namespace gabarito {
namespace {

std::string section(const Phrase& title, std::string_view lines, Language language) {
  return formatted("\n{}\n{}", title.in(language), indent(lines));
}

std::string opening(const Command& command, Language language) {
  const std::string_view space = command.name.empty() ? "" : " ";
  return formatted("{}\n{} gabarito {}{}{}\n", wrap(command.summary.in(language)),
                   say::kUsage.in(language), command.name, space, command.operands.in(language));
}

std::string closing(const Command& command, Problems problems, Language language) {
  std::string lines;
  for (const Flag& flag : command.flags) {
    const std::string_view comma = flag.short_name.empty() ? "" : ", ";
    lines += formatted("{:<28}{}\n",
                       formatted("{}{}{} {}", flag.short_name, comma, flag.name, flag.value),
                       flag.help.in(language));
  }
  return section(say::kProblems, list_problems(problems, language), language) +
         section(say::kOptions, lines, language);
}

}  // namespace

std::string program_help(const Command& self, std::span<const Command> commands, Problems problems,
                         Language language) {
  std::string lines;
  for (const Command& command : commands) {
    lines += formatted("{:<10}{}\n", command.name, command.summary.in(language));
  }
  return opening(self, language) + section(say::kCommands, lines, language) +
         closing(self, problems, language) + "\n" + wrap(say::kMoreHelp.in(language));
}

std::string command_help(const Command& command, Problems problems, Language language) {
  return opening(command, language) + closing(command, problems, language);
}

}  // namespace gabarito
