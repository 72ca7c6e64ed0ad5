// The calls that judge a program, or run it once. Each gives either a request for the page's
// runner, whose reply `resume` takes, or the finished report.
#include <memory>

#include "judge/phrases.h"
#include "judge/problem_key.h"
#include "judge/summary.h"
#include "web/calls.h"
#include "web/phrases.h"
#include "web/runner_json.h"

namespace gabarito::web {
namespace {

Json to_json(const Summary& summary, Language language) {
  Json json{{"headline", summary.headline.in(language)},
            {"advice", Json::array()},
            {"blocks", Json::array()}};
  for (const Text& advice : summary.advice) json["advice"].push_back(advice.in(language));
  for (const auto& [id, title, lines] : summary.blocks) {
    json["blocks"].push_back(
        {{"id", id}, {"title", title.in(language)}, {"lines", lines.in(language)}});
  }
  return json;
}

Submission submission_of(const Request& request) {
  const std::string source = request.arguments.at("source");
  TextSource file(source);
  return {request.arguments.at("fileName"), file, kContestSeconds,
          std::uint64_t{kContestMegabytes} << 20U};
}

class Task {
 public:
  explicit Task(const Request& request)
      : problem_(request.problem()),
        key_(problem_),
        relay_(request.arguments.at("width"), [this] { return now_; }) {}
  virtual ~Task() = default;

  Json resume(const Request& request) {
    const Json& arguments = request.arguments;
    now_ = arguments.at("now");
    if (arguments.contains("built")) relay_.reply(build_from(arguments["built"]));
    if (arguments.contains("outcomes")) relay_.reply(outcomes_from(arguments["outcomes"]));
    try {
      return {{"report", report(request.language())}};
    } catch (const Relay::Request& asked) {
      Json json = web::to_json(asked);
      json["progress"] = {{"task", doing_.in(request.language())}, {"fraction", fraction_done_}};
      return json;
    }
  }

 protected:
  virtual Json report(Language language) = 0;

  const Problem& problem_;
  ProblemKey key_;
  double now_ = 0;
  Relay relay_;
  Text doing_;
  double fraction_done_ = 0;
};

class Judging : public Task {
 public:
  explicit Judging(const Request& request)
      : Task(request),
        judge_(key_, submission_of(request), relay_,
               {.on_progress = [this](const Text& task, double done) {
                 doing_ = task;
                 fraction_done_ = done;
               }}) {}

 private:
  Json report(Language language) override {
    const Judgement& judgement = judge_.run();
    Json json = to_json(summarise(key_, judgement, say::kCutInPage), language);
    json["good"] = judgement.verdict == Verdict::kAC;
    json["judgement"] = Json::parse(summary_json(key_, judgement, language));
    return json;
  }

  Judge judge_;
};

class OwnRun : public Task {
 public:
  explicit OwnRun(const Request& request)
      : Task(request), submission_(submission_of(request)), input_(request.bytes) {
    TextSource source(request.bytes);
    answer_ = problem_.solve(source, {.time_limit = std::chrono::seconds(2)});
    if (!input_.ends_with('\n')) input_ += '\n';
  }

 private:
  Json report(Language language) override {
    doing_ = say::kCompiling();
    const Build& build = submission_.build(relay_);
    doing_ = say::kTesting();
    if (build.id && !run_) {
      Outcome outcome = relay_.run(*build.id, {[&] { return input_; }}, submission_.limits).front();
      run_.emplace(std::move(outcome), std::to_string(answer_), key_, submission_.program.dialect);
    }
    Summary summary = run_ ? summarise(*run_, submission_)
                           : summarise(key_, refused(submission_, build), say::kCutInPage);
    const bool good = run_ && run_->verdict == Verdict::kAC;
    if (run_ && !good) warn_of_loose_input(summary);
    Json json = to_json(summary, language);
    json["good"] = good;
    return json;
  }

  void warn_of_loose_input(Summary& summary) const try {
    TextSource source(input_);
    StrictReader reader(source);
    problem_.validate(reader);
    reader.end_of_file();
  } catch (const InputError& error) {
    const auto [line, column] = error.position();
    summary.advice.insert(summary.advice.begin(),
                          say::kLooseInput(say::web::kAtPlace(line, column, error.message())));
  }

  Submission submission_;
  std::string input_;
  std::int64_t answer_;
  std::optional<TestRun> run_;
};

// The page has one panel, so a new task takes the place of the last.
std::unique_ptr<Task> current;

}  // namespace

Json judge(const Request& request) {
  current = std::make_unique<Judging>(request);
  return resume(request);
}

Json run(const Request& request) {
  current = std::make_unique<OwnRun>(request);
  return resume(request);
}

Json resume(const Request& request) {
  if (!current) throw std::logic_error("nothing to resume");
  return current->resume(request);
}

}  // namespace gabarito::web
