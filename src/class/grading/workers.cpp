#include "class/grading/workers.h"

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "host/process/descendants.h"
#include "host/process/worker.h"
#include "host/runner/process_runner.h"

namespace gabarito {
namespace {

// Its reply is empty after a close call.
std::unique_ptr<WorkerProcess> begin(const Workers& workers, const Errand& errand, bool crowded) {
  auto worker = std::make_unique<WorkerProcess>([&](const std::string& /*request*/) {
    ::setenv("TMPDIR", workers.scratch.c_str(), 1);  // which is cleared even if this is killed
    std::optional<Program> trusted;
    if (workers.trusts_programs) trusted = submission_of(*errand.handin, {}).program;
    ProcessRunner runner(1, workers.sandbox, workers.cache, trusted);
    try {
      return errand.work(runner, crowded).result();
    } catch (const CloseCall&) {
      return std::string();
    }
  });
  worker->request("");
  return worker;
}

// Returns whether that settles it.
bool finish(const Errand& errand, WorkerProcess& worker, bool crowded) {
  std::string result;
  try {
    result = worker.reply();
  } catch (const ResourceError& error) {
    if (!crowded) errand.failed(error.message());
    return !crowded;
  }
  if (!result.empty()) errand.done(result);
  return !result.empty();
}

// Returns those that are left unsettled.
std::vector<Errand> go_round(const Workers& workers, const std::vector<Errand>& errands,
                             std::size_t width) {
  std::vector<Errand> left;
  std::vector<std::unique_ptr<WorkerProcess>> processes(errands.size());
  std::vector<const WorkerProcess*> busy(errands.size());
  for (std::size_t done = 0, begun = 0; done < errands.size(); ++done) {
    for (; begun < std::min(done + width, errands.size()); ++begun) {
      processes[begun] = begin(workers, errands[begun], width > 1);
      busy[begun] = processes[begun].get();
    }
    const std::size_t i = first_to_reply(busy);
    if (!finish(errands[i], *processes[i], width > 1)) left.push_back(errands[i]);
    busy[i] = nullptr;
    processes[i].reset();
  }
  return left;
}

}  // namespace

Task<> Workers::operator()(const std::vector<Errand>& errands) const {
  const Descendants orphans;
  go_round(*this, go_round(*this, errands, std::min(width, errands.size())), 1);
  co_return;
}

}  // namespace gabarito
