#include <algorithm>
#include <array>
#include <map>

#include "files/files.h"
#include "judge/dialect.h"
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

// A file must be named after its public class, and javac is the one to ask what that is. A file
// with no class lends its own name to one. Returns the name that it was compiled under.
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
  } else if (mentions(outcome.err, {": error: bad file name: "})) {
    name = "Main";
    outcome = attempt();
  }
  const bool said_so = outcome.code == 1 && outcome.err.find(name + ".java:") != std::string::npos;
  if (!outcome.succeeded()) shop.refuse("javac", outcome, said_so);
  return name;
}

// Those whose bytes have the word "main", which may also be a call of it or a field.
Words classes_that_mention_main(const Workshop& shop) {
  constexpr std::string_view kMainName("\0\4main", 6);
  Words found;
  for (const auto& entry : fs::recursive_directory_iterator(shop.start)) {
    const fs::path& file = entry.path();
    const bool is_theirs = file.parent_path().filename() != "gabarito_trials";
    if (is_theirs && file.extension() == ".class" && mentions(read_file(file), {kMainName}))
      found.push_back(file.lexically_relative(shop.start).replace_extension());
  }
  return found;
}

// The eighth byte of a class tells which Java compiled it.
int java_version(const Workshop& shop, const std::string& name) {
  return read_file(shop.start / (name + ".class")).at(7) - 44;
}

// From the best to the worst. A short main lacks `public`, `static` or the parameter.
enum class Main { kClassic, kShort, kNone };

Main main_of(const Workshop& shop, const std::string& name) {
  const std::string members = shop.require(tool("javap", {shop.start / (name + ".class")})).out;
  Main best = Main::kNone;
  for (const std::string_view member : split(members, "\n")) {
    const bool has_words =
        mentions(member, {" void main(java.lang.String[])", " void main(java.lang.String...)"});
    if (has_words && member.starts_with("  public static ")) return Main::kClassic;
    if (has_words || mentions(member, {" void main()"})) best = Main::kShort;
  }
  return best;
}

// Those with the best kind of main. javap is slow to start, so the usual program is spared it.
Words classes_with_main(const Workshop& shop) {
  constexpr int kFirstWithShortMain = 25;
  Words classes = classes_that_mention_main(shop);
  if (classes.size() == 1 && mentions(bare_code(shop.program.source, Dialect::kJava),
                                      {" public static void main ( String [ ] "}))
    return classes;
  std::map<Main, Words> by_main;
  for (const std::string& name : classes) by_main[main_of(shop, name)].push_back(name);
  by_main.erase(Main::kNone);
  if (by_main.empty()) throw CompileError{say::kNoMainClass()};
  const auto& [main, best] = *by_main.begin();
  const int version = java_version(shop, best.front());
  if (main == Main::kShort && version < kFirstWithShortMain)
    throw CompileError{say::kShortMain(version)};
  return best;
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
                 "-XX:-BytecodeVerificationRemote", "--add-opens=java.base/java.lang=ALL-UNNAMED",
                 "-cp", ".", "gabarito_trials.Trials", main});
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
