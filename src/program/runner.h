// All that the judge knows of running a program. Processes implement it, and so do a browser's
// workers. A runner reports what it saw; verdicts and advice are the judge's.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "gabarito/text.h"
#include "library/system/memory.h"
#include "program/task.h"

namespace gabarito {

struct ProgrammingLanguage;

using Words = std::vector<std::string>;
using Files = std::map<std::string, std::string>;  // the bytes of each, by name

constexpr std::size_t kOutputLimit = 8 * kMegabyte;

struct Limits {
  double cpu_seconds = 0;
  double wall_seconds = 0;            // of running and sleeping: waiting for a core does not count
  std::uint64_t memory = 0;           // bytes, before the runtime's own needs
  std::size_t output = kOutputLimit;  // for each stream or file

  Limits with_time_scaled(double factor) const {
    return {cpu_seconds * factor, wall_seconds * factor, memory, output};
  }
};

// What a build is for.
enum class Purpose {
  kVerdict,
  kReturnCheck,      // it stops, with a sign, where a function lacks its return
  kFaultCheck,       // it stops at a fault that it would pass over, and reports the line
  kQuickFaultCheck,  // fewer of those checks, in a build no slower than the verdict's
  kTrials,           // each run makes many trials (causes/search/trials.h)
  kPart,             // of a problem, such as its checker: nobody looks for its faults
};

struct Program {
  const ProgrammingLanguage* language;
  std::string file_name;
  std::string source;
  std::vector<std::string> command;  // in place of those two
  std::uint64_t memory = 0;          // some runtimes must be told ahead
  bool online_judge = true;          // whether ONLINE_JUDGE is defined
  Purpose purpose = Purpose::kVerdict;
  Files beside;  // its headers and modules

  friend bool operator==(const Program&, const Program&) = default;
};

// Something that a runner saw for itself, apart from what the program printed.
struct Sign {
  enum class Kind {
    kAllocationRefused,
    kStackOverflow,
    kMissingReturn,  // at this line
    kOpenedFile,     // tried to read one of this name
    kWroteFile,      // which starts with these bytes
    kInputUnread,
    kMainClass,   // of a build: this one was chosen among several
    kWantedFile,  // tried to write one of this name
  };
  Kind kind;
  std::string detail;
};

inline const Sign* find_sign(const std::vector<Sign>& signs, Sign::Kind kind) {
  const auto found = std::ranges::find(signs, kind, &Sign::kind);
  return found == signs.end() ? nullptr : &*found;
}

// Whether a program that opens this path leaves its own folder, for more than a stream or a device.
inline bool is_outside(std::string_view path) {
  return (path.starts_with('/') || path.starts_with("../")) && !path.starts_with("/dev/") &&
         !path.starts_with("/proc/") && !path.starts_with("/sys/");
}

// The first such path that a run was seen to try.
inline const Sign* find_outside_file(const std::vector<Sign>& signs) {
  const auto found = std::ranges::find_if(signs, [](const Sign& sign) {
    return (sign.kind == Sign::Kind::kOpenedFile || sign.kind == Sign::Kind::kWantedFile) &&
           is_outside(sign.detail);
  });
  return found == signs.end() ? nullptr : &*found;
}

// Why a failure may be the runner's and not the program's. The judge then gives no verdict.
enum class Doubt {
  kStack,
  kSpeed,
  kMemory,
  kLongWidth,
  kUnspecified,
  kThreads,
  kLibrary,
  kUnconfined
};

struct Build {
  std::optional<std::size_t> id;  // none if the compiler refused the program
  Text words;                     // the compiler's: errors, or else warnings
  std::vector<Sign> signs;
  std::optional<Doubt> doubt;
};

enum class Ending { kExit, kSignal, kCpuLimit, kWallLimit, kMemoryLimit, kOutputLimit };

struct Outcome {
  Ending ending = Ending::kExit;
  int code = 0;              // the exit status, or the signal by Linux's numbers
  double seconds = 0;        // of CPU
  std::uint64_t memory = 0;  // peak bytes
  std::string out;
  std::string err;
  std::vector<Sign> signs;
  std::optional<Doubt> doubt;
  Files files;  // those of the job's wanted ones that it wrote

  bool succeeded() const { return ending == Ending::kExit && code == 0; }
  bool hit_a_limit() const { return ending > Ending::kSignal; }
};

// What one run is given.
struct Job {
  std::string input;
  Words arguments;
  Files files;   // put in its folder
  Words wanted;  // files to bring back from there
};

// Made on demand, so that a batch takes no memory.
using LazyJob = std::function<Job()>;

// A failure of the runner's own is a ResourceError, never an outcome.
class Runner {
 public:
  virtual ~Runner() = default;

  virtual Task<Build> build(const Program& program) = 0;
  // Tells of the builds that are likely to be asked for next, in place of any told of before. A
  // runner with a core to spare starts on them.
  virtual void expect(const std::vector<Program>& /*programs*/) {}
  // Runs each job from a fresh state, side by side if it can. The outcomes are in order. After
  // a run that did not succeed, the jobs that have not been started may be left out.
  virtual Task<std::vector<Outcome>> run(std::size_t build, const std::vector<LazyJob>& jobs,
                                         const Limits& limits) = 0;

  Task<Outcome> run_one(std::size_t build, const Job& job, Limits limits) {
    const std::vector<LazyJob> jobs(1, [&] { return job; });
    co_return (co_await run(build, jobs, limits)).front();
  }

  // For a program that is needed again and again.
  Task<Build> build_once(const Program& program) {
    for (const auto& [known, result] : built_) {
      if (known == program) co_return result;
    }
    const Build result = co_await build(program);
    built_.emplace_back(program, result);
    co_return result;
  }

  // Why it builds only the user's program as written, if so. Any other gets a doubt.
  virtual std::optional<Text> why_only_as_written() const { return std::nullopt; }

  // How many runs take no longer than one.
  virtual std::size_t width() const = 0;
  // Seconds since any fixed moment, for the budgets of shrinking and stress.
  virtual double now() = 0;

 private:
  std::vector<std::pair<Program, Build>> built_;
};

}  // namespace gabarito
