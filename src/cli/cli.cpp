#include "cli/cli.h"

#include <csignal>
#include <cstdio>
#include <filesystem>
#include <new>
#include <span>

#include "cli/invocation.h"
#include "host/files/interruption.h"
#include "host/process/bubblewrap.h"
#include "library/system/failure.h"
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

// `self` stands for the program with no command.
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

constexpr Flag kHelp{"--help", "", say::kHelpFlag, "-h"};
constexpr Flag kVersion{"--version", "", say::kVersionFlag};

// Found ahead of parsing, so that even a complaint about the other words is in this language.
Language language_asked_in(const Words& words) {
  Language language = language_of_environment();
  for (std::size_t i = 0; i < words.size() && words[i] != "--"; ++i) {
    const bool apart = words[i] == kLang.name && i + 1 < words.size();
    const std::string word = apart ? words[i] + "=" + words[i + 1] : words[i];
    if (word == "--lang=en") language = Language::kEnglish;
    if (word == "--lang=pt") language = Language::kPortuguese;
  }
  return language;
}

// The first word that is neither an option nor the value of --lang.
Words::iterator find_command_name(Words& words) {
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (!word->starts_with('-') && (word == words.begin() || word[-1] != kLang.name)) return word;
  }
  return words.end();
}

Status run_alone(std::span<const Command> commands, Problems problems, const Words& words,
                 Console& console) {
  const Command self{"", say::kAnyCommand, 0, say::kAbout, {kLang, kHelp, kVersion}};
  const Arguments arguments(self, words);
  const std::string help = program_help(self, commands, problems, console.language());
  if (!arguments.has(kHelp) && !arguments.has(kVersion)) {
    std::fputs(help.c_str(), stderr);
    return kBadUsage;
  }
  console.write(arguments.has(kHelp) ? help : "gabarito " GABARITO_VERSION "\n");
  return kDone;
}

Status run_command(Command command, Problems problems, const Words& words, Console& console) {
  command.flags.insert(command.flags.end(), {kLang, kHelp});
  const Arguments arguments(command, words);
  if (arguments.has(kHelp)) {
    console.write(command_help(command, problems, console.language()));
    return kDone;
  }
  Invocation invocation(problems, arguments, console);
  try {
    return command.run(invocation);
  } catch (const InputError& error) {
    invocation.tell(error);
    return kBadUsage;
  }
}

Status dispatch(Problems problems, Words words, Console& console) {
  const std::array commands{solve_command(), explain_command(), score_command(), validate_command(),
                            gen_command(),   judge_command(),   grade_command(), show_command(),
                            hint_command(),  export_command(),  new_command(),   check_command()};
  if (!words.empty() && words.front() == "help") words.front() = kHelp.name;
  const auto found = find_command_name(words);
  if (found == words.end()) return run_alone(commands, problems, words, console);

  const std::string name = *found;
  words.erase(found);
  std::vector<std::string_view> known;
  for (const Command& command : commands) {
    if (command.name == name) return run_command(command, problems, words, console);
    known.push_back(command.name);
  }
  throw UsageError(say::kUnknownCommand(quote(name), joined(known, ", ")));
}

}  // namespace

int run_cli(Problems problems, Words words) {
  // A closed pipe and a file too large then come as errors, which can be put into words.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  if (words.size() == 2 && words[0] == kSupervisorWord) supervise_in_bubblewrap(words[1]);
  Console console(language_asked_in(words));
  const auto fail = [&](Status status, const Text& message) {
    console.tell(message);
    return status;
  };
  try {
    const Status status = dispatch(problems, std::move(words), console);
    console.flush();
    return status;
  } catch (const UsageError& error) {
    return fail(kBadUsage, error.message());
  } catch (const PlanError& error) {
    return fail(kBadUsage, error.message());
  } catch (const Error& error) {
    return fail(kUnfinished, error.message());
  } catch (const std::bad_alloc&) {
    return fail(kUnfinished, say::kOutOfMemory());
  } catch (const std::filesystem::filesystem_error& error) {
    return fail(kUnfinished,
                say::kBadValue(quote(error.path1().string()), reason(error.code().value())));
  } catch (const std::exception& error) {
    return fail(kUnfinished, verbatim(error.what()));
  } catch (const Interrupted&) {
    return kUnfinished;  // seldom reached: on the way here the guard delivers the signal
  }
}

}  // namespace gabarito
