#include <algorithm>
#include <array>
#include <map>
#include "embedded/java_support.h"
#include "languages/java/java.h"
#include "languages/java/rules.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "program/syntax/syntax.h"

namespace gabarito::java {
namespace {

constexpr std::array kJvmOptions{
    "-XX:+IgnoreUnrecognizedVMOptions",  // for older and newer JDKs
    "-Xlog:disable",                     // its warnings would go to the program's output
    "-XX:+UseG1GC",                      // the one that maps ready-made objects from an archive
    "-XX:StackReservedPages=0",          // or a stack overflow takes six times the stack to report
    // The rest save a few milliseconds of each start.
    "-XX:ParallelGCThreads=1", "-Xms16m", "-XX:-UsePerfData", "-XX:-UseContainerSupport",
    "-XX:+UnlockDiagnosticVMOptions", "-XX:ArchiveRelocationMode=0"};

std::string harness() { return std::string(embedded::java_support::kFiles[0].text); }

// For the JDK's own tools, whose work is short.
Words tool(const std::string& name, const Words& arguments) {
  Words command{name, "-J-Duser.language=en", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

// A third of javac's time goes to loading its own classes, so they are kept ready in an archive.
Words javac_command(BuildFolder& folder) {
  Words command = tool("javac", {"-encoding", "UTF-8", "-proc:none"});
  append(command, {"-J-XX:+IgnoreUnrecognizedVMOptions", "-J-XX:+UnlockDiagnosticVMOptions",
                   "-J-Xlog:disable", "-J-XX:+UseSerialGC", "-J-Xmn64m"});
  Words training = command;
  append(training, {"-J-XX:ArchiveClassesAtExit=javac.jsa", "Trials.java"});
  if (const auto kept = folder.shared({{"Trials.java", harness()}}, training))
    command.push_back("-J-XX:SharedArchiveFile=" + *kept + "/javac.jsa");
  return command;
}

// A file must be named after its public class, and javac has the last word on what that is. A file
// with no class lends its own name to one. Returns the name that it was compiled under.
std::string compile(BuildFolder& folder) {
  // Unlike the other compilers, javac refuses Latin-1 even in a comment.
  const std::string text = valid_utf8(folder.program.source);
  const bool for_trials = folder.program.purpose == Purpose::kTrials;
  if (for_trials) {
    folder.make_once({{"harness/Trials.java", harness()}},
                     tool("javac", {"-nowarn", "-d", "start", "harness/Trials.java"}));
  }
  Words javac = javac_command(folder);
  append(javac, {"-cp", "start", "-d", "start"});
  // Each round of errors costs a search another build, so it asks for them all at once.
  if (for_trials) append(javac, {"-Xmaxerrs", "5000", "-XDshould-stop.ifError=FLOW", "-nowarn"});
  std::string name;
  std::map<std::string, Outcome> outcomes;
  const auto attempt = [&](std::string as) {
    name = std::move(as);
    folder.write(name + ".java", text);
    Words command = javac;
    command.push_back(name + ".java");
    if (!outcomes.contains(name)) outcomes[name] = folder.run(command);
    return outcomes[name];
  };
  // The tree's guess saves a run of javac, but a student reads the errors of their own file.
  const Syntax syntax(text, language());
  const std::string guess = syntax.flawed() ? "" : language().harness.file_name(syntax);
  if (!guess.empty() && guess != folder.file_name(".java") &&
      attempt(guess.substr(0, guess.rfind('.'))).succeeded())
    return name;
  Outcome outcome = attempt(folder.file_name(""));
  if (const auto wanted = fit(outcome.err, "should be declared in a file named {}.java");
      wanted && !mentions((*wanted)[0], {"/"})) {
    outcome = attempt(std::string((*wanted)[0]));
  } else if (mentions(outcome.err, {": error: bad file name: "})) {
    outcome = attempt("Main");
  }
  const bool said_so = outcome.code == 1 && outcome.err.find(name + ".java:") != std::string::npos;
  if (!outcome.succeeded()) folder.refuse("javac", outcome, said_so);
  return name;
}

// Those whose bytes have the word "main", which may also be a call of it or a field.
Words classes_that_mention_main(BuildFolder& folder) {
  constexpr std::string_view kMainName("\0\4main", 6);
  Words found;
  for (const std::string& file : folder.list("start")) {
    if (!file.starts_with("gabarito_trials/") && file.ends_with(".class") &&
        mentions(folder.read("start/" + file), {kMainName}))
      found.push_back(file.substr(0, file.rfind('.')));
  }
  return found;
}

// The eighth byte of a class tells which Java compiled it.
int java_version(BuildFolder& folder, const std::string& name) {
  return folder.read("start/" + name + ".class").at(7) - 44;
}

// From the best to the worst. A short main lacks `public`, `static` or the parameter.
enum class Main { kClassic, kShort, kNone };

Main main_of(BuildFolder& folder, const std::string& name) {
  const std::string members = folder.require(tool("javap", {"start/" + name + ".class"})).out;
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
Words classes_with_main(BuildFolder& folder) {
  constexpr int kFirstWithShortMain = 25;
  Words classes = classes_that_mention_main(folder);
  if (classes.size() == 1 && mentions(bare_code(folder.program.source, language().grammar),
                                      {" public static void main ( String [ ] "}))
    return classes;
  std::map<Main, Words> by_main;
  for (const std::string& name : classes) by_main[main_of(folder, name)].push_back(name);
  by_main.erase(Main::kNone);
  if (by_main.empty()) throw CompileError{say::kNoMainClass()};
  const auto& [main, best] = *by_main.begin();
  const int version = java_version(folder, best.front());
  if (main == Main::kShort && version < kFirstWithShortMain)
    throw CompileError{say::kShortMain(version)};
  return best;
}

// Most of a short run goes to loading the JDK's classes. The first run lists those that this
// program needs, and the JVM then packs them, ready for use, in an archive that holds nothing of
// the program's own. The runs learn of each step from their file of flags.
std::function<void()> share_classes(BuildFolder& folder, Words java, const std::string& list) {
  const std::string archive = folder.path_of("classes.jsa");
  folder.write("classes.list", "");
  folder.write("flags", formatted("DumpLoadedClassList=\"{}\"\n", list));
  java.insert(java.end(), {"-Xshare:dump", "-XX:SharedClassListFile=" + list,
                           "-XX:SharedArchiveFile=" + archive});
  return [&folder, java, archive] {
    const bool made = folder.run(java).succeeded();
    folder.write("flags", made ? formatted("SharedArchiveFile=\"{}\"\n", archive) : "");
  };
}

BuiltProgram build(BuildFolder& folder) {
  const std::string name = compile(folder);

  // The class named as the file, or else Main, or else the first.
  const Words candidates = classes_with_main(folder);
  const std::string main = std::ranges::min(candidates, {}, [&](const std::string& candidate) {
    const std::string own_name = candidate.substr(candidate.rfind('/') + 1);
    return std::tuple(own_name != name, own_name != "Main", candidate);
  });

  const std::uint64_t heap = std::max<std::uint64_t>(megabytes(folder.program.memory), 16);
  Words java{"java", formatted("-Xmx{}m", heap)};
  java.insert(java.end(), kJvmOptions.begin(), kJvmOptions.end());
  if (folder.program.purpose == Purpose::kTrials) {
    java.insert(java.end(),
                {"-DONLINE_JUDGE=true", "-Xss64m", "-XX:TieredStopAtLevel=1",
                 "-XX:-BytecodeVerificationRemote", "--add-opens=java.base/java.lang=ALL-UNNAMED",
                 "-cp", ".", "gabarito_trials.Trials", main});
    return {.command = java, .runtime_memory = 256 * kMegabyte};
  }
  if (folder.program.purpose == Purpose::kPart) {
    java.insert(java.end(), {"-DONLINE_JUDGE=true", "-ea", "-Xss512m", "-cp", ".", main});
    return {.command = java, .runtime_memory = 256 * kMegabyte};
  }
  const std::string list = folder.path_of("classes.list");
  Words command = java;
  if (folder.program.online_judge) command.emplace_back("-DONLINE_JUDGE=true");
  command.insert(
      command.end(),
      {formatted("-Xss{}m", std::min<std::uint64_t>(heap, 1024)),  // the most that it takes
       "-XX:Flags=" + folder.path_of("flags"), "-Djava.io.tmpdir=.", "-cp", ".", main});
  BuiltProgram built{.command = command,
                     .runtime_memory = 256 * kMegabyte,
                     .short_run_option = "-Xint",
                     .tune = share_classes(folder, java, list),
                     .writes = {list}};
  if (candidates.size() > 1) built.signs.push_back({Sign::Kind::kMainClass, main});
  return built;
}

}  // namespace

Toolchain toolchain() {
  return {.build = build,
          .right_program = "class Main { public static void main(String[] words) {} }\n",
          .locate =
              [](const std::string& tool, const auto& ask) {
                const std::size_t slash = tool.rfind('/');
                const Words command{tool.substr(0, slash) + "/java", "-XshowSettings:properties",
                                    "-version"};
                const std::string home = ask(command, "    java.home = ");
                return home.empty() ? tool : home + "/bin" + tool.substr(slash);
              },
          .settings = "CLASSPATH JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS",
          .configuration = "java"};
}

}  // namespace gabarito::java
