#include "class/export/scripts.h"

#include <algorithm>
#include <cereal/external/base64.hpp>

#include "causes/search/variants.h"
#include "embedded/export_scripts.h"
#include "library/text/search.h"
#include "program/language.h"

namespace gabarito {
namespace {

std::string for_shell(std::string_view word) { return "'" + replaced(word, "'", "'\\''") + "'"; }

// A part, as files and commands. It is built in the folder $home.
struct Portable {
  explicit Portable(const Part& part) : main(proper_name(part)), files(part.program.beside) {
    files[main] = part.program.source;
    const std::string_view id = part.program.language->id;
    const std::string file = for_shell(main);
    run = "\"$home\"/" + (is_one_of(id, "c cpp") ? "program" : file);
    if (id == "c") build = "gcc -std=gnu17 -O2 -o program " + file + " -lm";
    if (id == "cpp") build = "g++ -std=gnu++20 -O2 -o program " + file;
    if (id == "python") run = "python3 -B " + run;
    if (id == "javascript") run = "node " + run;
    if (id == "executable")
      build = files.contains("build") ? "chmod -R +x . && ./build" : "chmod +x " + file;
    if (id != "java") return;
    build = "javac -encoding UTF-8 " + file;
    run = "java -ea -Xss64m -cp \"$home\" " +
          for_shell(mentions(files[main], {"class Main"}) ? "Main" : stem_of(main));
  }

  void add_to(const std::string& folder, const AddFile& add) const {
    for (const auto& [name, bytes] : files) add(folder + name, bytes);
  }

  // One that has a script to build it is more than its file.
  std::string heading(std::string_view kind, const std::string& folder,
                      const Words& flags = {}) const {
    return formatted("#!/bin/bash\n# {}: {} {}{} {}\n",
                     files.contains("build") ? "runs" : "gabarito", kind, folder, main,
                     joined(flags, " "));
  }

  std::string main;
  Files files;
  std::string build = "true";
  std::string run;
};

// Given $input, $output and $answer, it exits with $right, $wrong or $failed.
std::string ruling_script(const Checker& checker, const Portable& program) {
  const Protocol& protocol = checker.protocol;
  std::string call = program.run;
  for (const std::string_view word : split(protocol.arguments, " "))
    call += formatted(" \"${}\"", word == "./" ? "feedback/" : word);
  for (const std::string& flag : checker.flags) call += " " + for_shell(flag);
  std::string text = formatted("ask() {{ {} <\"$output\"; }}\n", call) + script("ask.sh");
  if (protocol.prints_score)
    text +=
        "((status == 0)) && awk -v score=\"$said\" 'BEGIN { exit score + 0 >= 1 }' && exit "
        "\"$wrong\"\n";
  for (const auto& [statuses, ruling] :
       {std::pair(protocol.right, "right"), {protocol.wrong, "wrong"}}) {
    for (const std::string_view status : split(statuses, " "))
      text += formatted("((status == {})) && exit \"${}\"\n", status, ruling);
  }
  return text + "exit \"$failed\"\n";
}

void add_with_scripts(const Portable& program, const std::string& heading, const std::string& body,
                      const std::string& folder, const AddFile& add) {
  program.add_to(folder + "source/", add);
  add(folder + "build",
      formatted("#!/bin/sh\ncd \"$(dirname \"$0\")/source\" && {}\n", program.build));
  add(folder + "run", heading + "home=$(dirname \"$0\")/source\n" + body);
}

}  // namespace

std::string script(std::string_view name) {
  return std::string(
      std::ranges::find(embedded::export_scripts::kFiles, name, &SourceFile::name)->text);
}

std::string proper_name(const Part& part) {
  const Program& program = part.program;
  if (program.language->harness.file_name == nullptr) return program.file_name;
  return with_proper_name(program, Syntax(program.source, *program.language)).file_name;
}

Words flags_of(const Leeway& leeway) {
  Words flags;
  if (!leeway.any_case) flags.emplace_back("case_sensitive");
  if (leeway.absolute)
    append(flags, {"float_absolute_tolerance", formatted("{}", *leeway.absolute)});
  if (leeway.relative)
    append(flags, {"float_relative_tolerance", formatted("{}", *leeway.relative)});
  return flags;
}

std::string compare_script(const Export& problem, const std::string& folder, const AddFile& add) {
  if (!problem.parts.checker) {
    const Leeway& leeway = problem.key.leeway;
    return formatted(
        "#!/bin/bash\n# gabarito: tokens {}{}\nleeway=(-v any_case={:d} -v absolute={} -v "
        "relative={} -v exact={:d})\n{}",
        joined(flags_of(leeway), " "), leeway.exact_whole_numbers ? " exact_whole_numbers" : "",
        leeway.any_case, leeway.absolute.value_or(0), leeway.relative.value_or(0),
        leeway.exact_whole_numbers, script("compare.sh"));
  }
  const Checker& checker = *problem.parts.checker;
  const Portable program(checker.part);
  program.add_to(folder, add);
  std::string text = program.heading(checker.protocol.name, folder, checker.flags) + "unpack() {\n";
  for (const auto& [name, bytes] : program.files) {
    text += formatted("  install -D <(base64 -d <<<{}) {}\n",
                      "'" +
                          cereal::base64::encode(
                              reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()) +
                          "'",
                      for_shell("./" + name));
  }
  return text + formatted("  {}\n}}\n", program.build) + script("unpack.sh") +
         ruling_script(checker, program);
}

void add_icpc_checker(const Checker& checker, const std::string& folder, const AddFile& add) {
  const Portable program(checker.part);
  add_with_scripts(program,
                   program.heading(checker.protocol.name, folder + "source/", checker.flags),
                   "readonly right=42 wrong=43 failed=1 input=$1 answer=$2 output=$3/output\n"
                   "cat >\"$output\"\nexec 2>\"$3/judgemessage.txt\"\n" +
                       ruling_script(checker, program),
                   folder, add);
}

void add_icpc_validator(const Validator& validator, const std::string& folder, const AddFile& add) {
  const Portable program(validator.part);
  if (validator.status_if_legal != 0) {
    return program.add_to(program.files.size() == 1
                              ? std::string(folder_of(folder.substr(0, folder.size() - 1)))
                              : folder,
                          add);
  }
  add_with_scripts(program, program.heading("validator", folder + "source/"),
                   program.run + " && exit 42\nexit 43\n", folder, add);
}

}  // namespace gabarito
