#include <algorithm>
#include <cstdlib>
#include <memory>

#include "class/grading/mark.h"
#include "class/grading/phrases.h"
#include "gabarito/error.h"
#include "host/process/bytes.h"
#include "host/process/descendants.h"
#include "host/process/worker.h"
#include "program/language.h"

namespace gabarito {

void serialize(auto& archive, Score::Part& part) {
  archive(part.name, part.about, part.points, part.earned, part.passed);
}
void serialize(auto& archive, Mark& mark) {
  auto& [verdict, score, line, cause, mistake_id, mistake, report, review] = mark;
  archive(verdict, score.points, score.subtasks, line, cause, mistake_id, mistake, report, review);
}

namespace {

// The shortest, whose expressions are the plainest.
AnswerKey with_right_programs(AnswerKey key, const std::vector<Handin>& handins,
                              const std::vector<Mark>& marks) {
  constexpr std::size_t kMost = 2;
  std::vector<Part> accepted;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    if (marks[i].verdict == Verdict::kAC)
      accepted.push_back(part_of(handins[i].file, handins[i].source));
  }
  std::ranges::stable_sort(accepted, {},
                           [](const Part& part) { return part.program.source.size(); });
  accepted.resize(std::min(accepted.size(), kMost));
  append(key.right_programs, accepted);
  return key;
}

struct Marking {
  void mark(std::size_t width) {
    go_round(width, say::kMarking);
    if (width > 1) go_round(1, say::kMarkingAlone);
  }

  // Marks the programs that have no verdict yet, `width` at a time.
  void go_round(std::size_t width, const Phrase& task) {
    std::vector<std::size_t> waiting;
    for (std::size_t i = 0; i < marks.size(); ++i) {
      if (!marks[i].verdict) waiting.push_back(i);
    }
    std::vector<std::unique_ptr<WorkerProcess>> markers(waiting.size());
    std::vector<const WorkerProcess*> busy(waiting.size());
    for (std::size_t done = 0, begun = 0; done < waiting.size(); ++done) {
      for (; begun < std::min(done + width, waiting.size()); ++begun) {
        markers[begun] = begin(handins[waiting[begun]], width > 1);
        busy[begun] = markers[begun].get();
      }
      progress(task(done + 1, waiting.size()), double(done) / double(waiting.size()));
      const std::size_t i = first_to_reply(busy);
      marks[waiting[i]] = mark_from(*markers[i]);
      busy[i] = nullptr;
      markers[i].reset();
    }
  }

  std::unique_ptr<WorkerProcess> begin(const Handin& handin, bool crowded) const {
    auto marker = std::make_unique<WorkerProcess>([&](const std::string& /*request*/) {
      ::setenv("TMPDIR", scratch.c_str(), 1);  // which is cleared even if this process is killed
      return to_bytes(mark_one(handin, rubric, crowded));
    });
    marker->request("");
    return marker;
  }

  Mark mark_from(WorkerProcess& marker) const try {
    Mark mark;
    from_bytes(marker.reply(), mark);
    return mark;
  } catch (const ResourceError& error) {
    const std::string& why = error.message().in(rubric.language);
    return {.cause = why, .mistake = say::kNoVerdict().in(rubric.language), .report = why};
  }

  const std::vector<Handin>& handins;
  const Rubric& rubric;
  const std::filesystem::path& scratch;
  const Progress& progress;
  std::vector<Mark> marks = std::vector<Mark>(handins.size());
};

}  // namespace

std::vector<Mark> mark_all(const std::vector<Handin>& handins, const Rubric& rubric,
                           std::size_t width, const std::filesystem::path& scratch,
                           const Progress& progress) {
  rubric.key.groups();  // found once, for every marker to inherit
  const Descendants orphans;
  width = std::min(width, handins.size());
  Rubric unsearched = rubric;
  unsearched.repair_seconds = 0;
  Marking first{handins, unsearched, scratch, progress};
  first.mark(width);
  if (rubric.repair_seconds == 0) return std::move(first.marks);

  // The search learns from the accepted programs, so it waits for them.
  const AnswerKey key = with_right_programs(rubric.key, handins, first.marks);
  const Rubric searching{key,          rubric.repair_seconds, rubric.show_fix,       rubric.sandbox,
                         rubric.cache, rubric.language,       rubric.trusts_programs};
  Marking second{handins, searching, scratch, progress, std::move(first.marks)};
  for (Mark& mark : second.marks) {
    if (mark.verdict != Verdict::kAC && mark.verdict != Verdict::kCE) mark = {};
  }
  second.mark(width);
  return std::move(second.marks);
}

}  // namespace gabarito
