#include "week/marking/marking.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "program/excerpt.h"
#include "program/language.h"
#include "week/marking/phrases.h"
#include "week/marking/records.h"

namespace gabarito {
namespace {

Task<> run_each(const std::vector<Errand>& errands, Runner& runner) {
  for (const Errand& errand : errands) co_await run_errand(errand, runner);
}

template <class Result>
Task<std::string> recorded(Task<Result> work) {
  const Result result = co_await work;
  co_return record_of(result);
}

Text why_unplaced(const Fit& fit, const ProblemList& list) {
  if (fit.in_doubt) return say::kFitUnknown();
  if (!fit.compiles) return say::kFitsNoCompiler();
  Words names;
  for (const std::size_t problem : fit.passed) names.push_back(list.problems[problem].name);
  return names.empty() ? say::kFitsNone() : say::kFitsSeveral(one_line(joined(names, ", ")));
}

class Marking {
 public:
  Marking(const ProblemList& list, const Rubric& rubric, const Markers& markers, Cache& cache,
          const Progress& progress)
      : list_(list), rubric_(rubric), markers_(markers), cache_(cache), progress_(progress) {
    for (const Listed& problem : list.problems) fingerprints_.push_back(fingerprint_of(problem));
  }

  // A program that no name placed goes to the one problem whose examples it passes, or is skipped.
  Task<> place(Roster& roster) {
    std::map<const Handin*, Fit> fits;
    for (const Handin& handin : roster.handins) {
      if (handin.problem) continue;
      Fit& fit = fits[&handin];
      ask("fit " + joined(fingerprints_, " "),
          {&handin,
           [&](Runner& runner, bool crowded) {
             return recorded(try_examples(handin, list_, runner, crowded));
           },
           [&](const std::string& record) { fit = fit_from(record); },
           [&](const Text& /*why*/) { fit.in_doubt = true; }},
          [&] { return !fit.in_doubt; });
    }
    co_await do_errands(say::kMatching);

    for (Handin& handin : roster.handins) {
      if (handin.problem) continue;
      Fit& fit = fits[&handin];
      handin.placed_by_examples = fit.passed.size() == 1 && !fit.in_doubt;
      if (handin.placed_by_examples) {
        handin.problem = fit.passed[0];
        continue;
      }
      const Text reason = say::kWhichProblem(why_unplaced(fit, list_));
      if (fit.in_doubt) {
        fit.passed.resize(list_.problems.size());
        std::iota(fit.passed.begin(), fit.passed.end(), 0);
      }
      roster.skipped.push_back({handin.file, reason, handin.student, fit.passed});
    }
    std::erase_if(roster.handins, [](const Handin& handin) { return !handin.problem; });
  }

  Task<std::vector<Mark>> mark(const std::vector<Handin>& handins) {
    std::vector<Mark> marks(handins.size());
    const Rubric unsearched;
    for (std::size_t i = 0; i < handins.size(); ++i) {
      const Listed& problem = list_.problems[*handins[i].problem];
      if (problem.key) {
        ask_mark(handins[i], *problem.key, unsearched, marks[i]);
      } else {
        marks[i] = no_mark(problem.trouble.value());
      }
    }
    co_await do_errands(say::kMarking);
    if (rubric_.repair_seconds == 0) co_return marks;

    // The search learns from the accepted programs, so it waits for them.
    std::map<std::size_t, AnswerKey> keys;
    for (std::size_t i = 0; i < handins.size(); ++i) {
      if (marks[i].verdict.value_or(Verdict::kAC) == Verdict::kAC ||
          marks[i].verdict == Verdict::kCE)
        continue;
      const std::size_t problem = *handins[i].problem;
      if (!keys.contains(problem)) keys[problem] = with_right_programs(problem, handins, marks);
      ask_mark(handins[i], keys[problem], rubric_, marks[i]);
    }
    co_await do_errands(say::kSeekingRepairs);
    co_return marks;
  }

  std::size_t unchanged = 0;  // programs whose marks the cache had

 private:
  // The shortest, whose expressions are the plainest.
  AnswerKey with_right_programs(std::size_t problem, const std::vector<Handin>& handins,
                                const std::vector<Mark>& marks) const {
    constexpr std::size_t kMost = 2;
    std::vector<Part> accepted;
    for (std::size_t i = 0; i < marks.size(); ++i) {
      if (handins[i].problem == problem && marks[i].verdict == Verdict::kAC)
        accepted.push_back(part_of(handins[i].file, handins[i].source));
    }
    std::ranges::stable_sort(accepted, {},
                             [](const Part& part) { return part.program.source.size(); });
    accepted.resize(std::min(accepted.size(), kMost));
    AnswerKey key = *list_.problems[problem].key;
    append(key.right_programs, accepted);
    return key;
  }

  // A mark that a search has broken off stands as it was.
  void ask_mark(const Handin& handin, const AnswerKey& key, const Rubric& rubric, Mark& mark) {
    const bool is_known = ask(formatted("mark {} {} {}", fingerprints_[*handin.problem],
                                        rubric.repair_seconds, rubric.show_fix),
                              {&handin,
                               [&](Runner& runner, bool crowded) {
                                 return recorded(mark_one(handin, key, rubric, runner, crowded));
                               },
                               [&](const std::string& record) { mark = mark_from(record); },
                               [&](const Text& why) { mark = mark.verdict ? mark : no_mark(why); }},
                              [&] { return mark.verdict && !mark.score.subtasks.empty(); });
    if (is_known && rubric.repair_seconds == 0) ++unchanged;
  }

  // Returns whether the cache had the result. One in doubt is not kept, so it is tried again.
  bool ask(const std::string& about, Errand errand, const std::function<bool()>& is_settled) {
    const Handin& handin = *errand.handin;
    const std::string key =
        cache_.key_of({about, rubric_.circumstances, file_name_of(handin.file), handin.source});
    if (const auto known = rubric_.afresh ? std::nullopt : cache_.find(key)) {
      errand.done(*known);
      return true;
    }
    errand.done = [=, this, take = errand.done](const std::string& record) {
      take(record);
      if (is_settled()) cache_.keep(key, record);
      advance(1);
    };
    errand.failed = [this, take = errand.failed](const Text& why) {
      take(why);
      advance(1);
    };
    errands_.push_back(std::move(errand));
    return false;
  }

  Task<> do_errands(Phrase task) {
    task_ = task;
    done_ = 0;
    advance(0);
    if (!errands_.empty()) co_await markers_(errands_);
    errands_.clear();
  }

  void advance(std::size_t finished) {
    done_ += finished;
    if (done_ < errands_.size())
      progress_(task_(done_ + 1, errands_.size()), double(done_) / double(errands_.size()));
  }

  const ProblemList& list_;
  const Rubric& rubric_;
  const Markers& markers_;
  Cache& cache_;
  const Progress& progress_;
  Words fingerprints_;
  std::vector<Errand> errands_;
  Phrase task_ = say::kMarking;
  std::size_t done_ = 0;
};

}  // namespace

Task<> run_errand(const Errand& errand, Runner& runner) {
  std::string result;
  try {
    result = co_await errand.work(runner, false);
  } catch (const ResourceError& error) {
    errand.failed(error.message());
    co_return;
  }
  errand.done(result);
}

Markers one_by_one(Runner& runner) {
  return [&runner](const std::vector<Errand>& errands) { return run_each(errands, runner); };
}

Task<Gradebook> mark_class(const ProblemList& list, Roster roster, Rubric rubric, Markers markers,
                           Cache& cache, Progress progress) {
  Marking marking(list, rubric, markers, cache, progress);
  co_await marking.place(roster);
  std::vector<Mark> marks = co_await marking.mark(roster.handins);
  Gradebook book(list, std::move(roster), std::move(marks));
  book.unchanged = marking.unchanged;
  co_return book;
}

}  // namespace gabarito
