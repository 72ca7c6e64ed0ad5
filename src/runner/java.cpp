#include <algorithm>
#include <array>

#include "files/files.h"
#include "process/run.h"
#include "runner/phrases.h"
#include "runner/toolchain.h"
#include "system/memory.h"
#include "text/format.h"
#include "text/search.h"
#include "text/unicode.h"

namespace gabarito {
namespace fs = std::filesystem;
namespace {

constexpr std::array kJvmOptions{
    "-XX:+IgnoreUnrecognizedVMOptions",  // for older and newer JDKs
    "-Xlog:disable",                     // its warnings would go to the program's output
    "-XX:+UseG1GC",                      // the one that maps ready-made objects from an archive
    "-XX:StackReservedPages=0",          // or a stack overflow takes six times the stack to report
    // The rest save a few milliseconds of each start.
    "-XX:ParallelGCThreads=1", "-Xms16m", "-XX:-UsePerfData", "-XX:-UseContainerSupport",
    "-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0"};

// For the JDK's own tools, whose work is short.
Words tool(const std::string& name, const Words& arguments) {
  Words command{name, "-J-Duser.language=en", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

// A file must be named after its public class, and javac is the one to ask what that is. Returns
// the name that it was compiled under.
std::string compile(const Workshop& shop) {
  // Unlike the other compilers, javac refuses Latin-1 even in a comment.
  const std::string text = valid_utf8(shop.program.source);
  std::string name = shop.file_name("");
  const auto attempt = [&] {
    write_file(shop.folder / (name + ".java"), text);
    Words words{"-encoding", "UTF-8", "-proc:none", "-cp",
                "start",     "-d",    shop.start,   name + ".java"};
    if (shop.program.purpose == Purpose::kTrials)
      words.insert(words.end(), {"-Xmaxerrs", "5000", "-nowarn", shop.add_support("Trials.java")});
    return shop.run(tool("javac", words));
  };
  Outcome outcome = attempt();
  constexpr std::string_view kAdvice = " is public, should be declared in a file named ";
  if (const auto end = outcome.err.find(kAdvice); end != std::string::npos) {
    const auto start = outcome.err.rfind(' ', end - 1) + 1;
    name = fs::path(outcome.err.substr(start, end - start)).filename();
    outcome = attempt();
  }
  const bool said_so = outcome.code == 1 && outcome.err.find(name + ".java:") != std::string::npos;
  if (!outcome.succeeded()) shop.refuse("javac", outcome, said_so);
  return name;
}

// Most classes are ruled out by their bytes. If several remain, javap tells which declare it.
Words classes_with_main(const Workshop& shop) {
  constexpr std::string_view kMainName("\0\4main", 6);
  Words found;
  for (const auto& entry : fs::recursive_directory_iterator(shop.start)) {
    const fs::path& file = entry.path();
    const bool is_theirs = file.parent_path().filename() != "gabarito_trials";
    const std::string bytes = is_theirs && file.extension() == ".class" ? read_file(file) : "";
    if (mentions(bytes, {kMainName}) && mentions(bytes, {"([Ljava/lang/String;)V"})) {
      found.push_back(file.lexically_relative(shop.start).replace_extension());
    }
  }
  if (found.size() < 2) return found;
  std::erase_if(found, [&](const std::string& name) {
    const std::string members =
        shop.require(tool("javap", {"-public", shop.start / (name + ".class")})).out;
    return std::ranges::none_of(split(members, "\n"), [](std::string_view member) {
      return member.starts_with("  public static ") &&
             mentions(member, {" void main(java.lang.String"});
    });
  });
  return found;
}

// Most of a short run goes to loading the JDK's classes. The first run lists those that this
// program needs, and the JVM then packs them, ready for use, in an archive that holds nothing of
// the program's own. The runs learn of each step from their file of flags.
std::function<void()> share_classes(const Workshop& shop, Words java, const fs::path& flags,
                                    const std::string& list) {
  const std::string archive = shop.folder / "classes.jsa";
  write_file(list, "");
  write_file(flags, formatted("DumpLoadedClassList=\"{}\"\n", list));
  java.insert(java.end(), {"-Xshare:dump", "-XX:SharedClassListFile=" + list,
                           "-XX:SharedArchiveFile=" + archive});
  return [dump = shop.launch(java), flags, archive] {
    const bool made = run(dump, kToolLimits).succeeded();
    write_file(flags, made ? formatted("SharedArchiveFile=\"{}\"\n", archive) : "");
  };
}

Runnable build_java(const Workshop& shop) {
  const std::string name = compile(shop);

  // The class named as the file, or else Main, or else the first.
  const Words candidates = classes_with_main(shop);
  if (candidates.empty()) throw CompileError{say::kNoMainClass()};
  const std::string main = std::ranges::min(candidates, {}, [&](const std::string& candidate) {
    const fs::path own_name = fs::path(candidate).filename();
    return std::tuple(own_name != name, own_name != "Main", candidate);
  });

  const std::uint64_t heap = std::max<std::uint64_t>(megabytes(shop.program.memory), 16);
  Words java{"java", formatted("-Xmx{}m", heap)};
  java.insert(java.end(), kJvmOptions.begin(), kJvmOptions.end());
  if (shop.program.purpose == Purpose::kTrials) {
    java.insert(java.end(),
                {"-DONLINE_JUDGE=true", "-Xss64m", "-XX:TieredStopAtLevel=1",
                 "-XX:-BytecodeVerificationRemote", "-cp", ".", "gabarito_trials.Trials", main});
    return {.launch = shop.launch(java), .runtime_memory = 256 * kMegabyte};
  }
  const fs::path flags = shop.folder / "flags";
  const fs::path list = shop.folder / "classes.list";
  Words command = java;
  if (shop.program.online_judge) command.emplace_back("-DONLINE_JUDGE=true");
  command.insert(
      command.end(),
      {formatted("-Xss{}m", std::min<std::uint64_t>(heap, 1024)),  // the most that it takes
       "-XX:Flags=" + flags.string(), "-Djava.io.tmpdir=.", "-cp", ".", main});
  Runnable runnable{.launch = shop.launch(command),
                    .runtime_memory = 256 * kMegabyte,
                    .short_run_option = "-Xint",
                    .tune = share_classes(shop, java, flags, list),
                    .writes = {list}};
  if (candidates.size() > 1) runnable.signs.push_back({Sign::Kind::kMainClass, main});
  return runnable;
}

}  // namespace

constexpr Toolchain kJava{build_java,
                          "class Main { public static void main(String[] words) {} }\n"};

}  // namespace gabarito
