#pragma once

#include <deque>
#include <list>
#include <memory>

#include "host/files/disk_cache.h"
#include "host/files/files.h"
#include "host/files/interruption.h"
#include "host/process/descendants.h"
#include "host/process/sandbox.h"
#include "host/process/supervisor.h"
#include "host/runner/disk_folder.h"
#include "program/cache.h"
#include "program/runner.h"

namespace gabarito {

// Builds with the machine's own compilers, and runs as Linux processes. When it goes, so do all
// its processes and files, also on Ctrl-C.
class ProcessRunner : public Runner {
 public:
  // Only `trusted`, exactly as it is, runs with the user's own rights. The cache keeps the builds
  // of a problem's parts.
  ProcessRunner(std::size_t width, const Sandbox& sandbox, Cache& cache,
                std::optional<Program> trusted = {})
      : width_(width), sandbox_(sandbox), cache_(cache), trusted_(std::move(trusted)) {}

  Task<Build> build(const Program& program) override;
  void expect(const std::vector<Program>& programs) override;
  Task<std::vector<Outcome>> run(std::size_t build, const std::vector<LazyJob>& jobs,
                                 const Limits& limits) override;
  std::optional<Text> why_only_as_written() const override { return obstacle_; }
  std::size_t width() const override { return width_; }
  double now() override;

 private:
  struct Built {
    std::uint64_t static_bytes;
    std::uint64_t runtime_memory;
    std::function<void()> tune;
    bool has_run;
    bool is_trusted;
    std::vector<RunPlan> plans;  // one for each run at once
    std::deque<Supervisor> supervisors;
  };

  // A worker builds it, and leaves each tool's work in `rehearsed_` for the real build to recall.
  struct Rehearsal {
    Program program;
    std::filesystem::path folder;
    std::unique_ptr<WorkerProcess> worker;
  };

  std::filesystem::path new_folder();
  void rehearse(const Program& program);
  DiskFolder& folder_for(const Program& program, const std::optional<Confinement>& confinement);
  bool trusts(const Program& program) const;
  Build add(const BuiltProgram& program, ProcessSetup setup, const std::filesystem::path& start);
  void wake(Built& built);

  std::size_t width_;
  const Sandbox& sandbox_;
  Cache& cache_;
  std::optional<Program> trusted_;
  std::optional<Text> obstacle_ = sandbox_.failure();
  InterruptionGuard guard_;
  TemporaryFolder folder_;
  int folders_made_ = 0;
  Descendants orphans_;  // of a supervisor that was killed
  DiskCache rehearsed_{new_folder()};
  std::list<Rehearsal> rehearsals_;
  std::deque<DiskFolder> folders_;
  std::deque<Built> builds_;
  std::deque<Built*> awake_;  // those that have their supervisors, the last to be used last
};

}  // namespace gabarito
