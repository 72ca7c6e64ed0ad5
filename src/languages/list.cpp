#include "languages/list.h"

#include "languages/c/c.h"
#include "languages/cpp/cpp.h"
#include "languages/java/java.h"
#include "languages/javascript/javascript.h"
#include "languages/python/python.h"
#include "library/text/search.h"
#include "program/phrases.h"

namespace gabarito {
namespace {

std::optional<Crash> read_any_crash(const Outcome& outcome) {
  for (const ProgrammingLanguage* language : all_languages()) {
    if (auto crash = language->messages.read_crash(outcome)) {
      crash->lines.clear();
      return crash;
    }
  }
  return std::nullopt;
}

BuiltProgram build_executable(BuildFolder& folder) {
  const Program& program = folder.program;
  folder.write(program.file_name, program.source);
  if (program.beside.contains("build")) {
    const Outcome built = folder.run({folder.path_of("build")});
    if (!built.succeeded()) folder.refuse("build", built, built.ending == Ending::kExit);
  }
  return {.command = {folder.path_of(program.file_name)}};
}

Text listed(std::string_view ProgrammingLanguage::*member) {
  std::vector<std::string_view> words;
  for (const ProgrammingLanguage* language : all_languages())
    words.push_back(split(language->*member, " ").front());
  return say::kOr(joined(std::span(words).first(words.size() - 1), ", "), words.back());
}

}  // namespace

const std::vector<const ProgrammingLanguage*>& all_languages() {
  static const std::vector all{&c::language(), &cpp::language(), &python::language(),
                               &java::language(), &javascript::language()};
  return all;
}

const ProgrammingLanguage* language_of(std::string_view file_name) {
  const std::string_view extension =
      file_name.substr(std::min(file_name.rfind('.'), file_name.size()));
  for (const std::string& spelling : {std::string(extension), lower_case(extension)}) {
    for (const ProgrammingLanguage* language : all_languages()) {
      if (is_one_of(spelling, language->extensions)) return language;
    }
  }
  return nullptr;
}

const ProgrammingLanguage& unknown_language() {
  static const ProgrammingLanguage unknown{.id = "command",
                                           .messages = {.read_crash = read_any_crash}};
  return unknown;
}

const ProgrammingLanguage& executable_language() {
  static const ProgrammingLanguage executable{.id = "executable",
                                              .toolchain = {.build = build_executable},
                                              .messages = {.read_crash = read_any_crash}};
  return executable;
}

Text language_names() { return listed(&ProgrammingLanguage::name); }
Text language_extensions() { return listed(&ProgrammingLanguage::extensions); }

}  // namespace gabarito
