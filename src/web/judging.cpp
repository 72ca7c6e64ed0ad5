// The calls that judge a program, or run it once. Each gives a request for the page's runner, whose
// reply `resume` takes, and the report whenever it has grown.
#include <memory>

#include "diagnosis/compiler.h"
#include "diagnosis/diagnosis.h"
#include "diagnosis/faults.h"
#include "judge/phrases.h"
#include "judge/problem_key.h"
#include "repair/phrases.h"
#include "web/given.h"
#include "web/judge_phrases.h"
#include "web/phrases.h"
#include "web/report_json.h"
#include "web/runner_json.h"

namespace gabarito::web {
namespace {

// In a browser, merely verifying a repair can take all of the command line's time.
constexpr double kRepairSeconds = 60;

std::shared_ptr<const AnswerKey> key_of(const Request& request) {
  if (!request.arguments.contains("problem")) return opened_tests();
  return std::make_shared<ProblemKey>(request.problem());
}

Submission submission_of(const Request& request, const AnswerKey& key) {
  const std::string source = request.arguments.at("source");
  TextSource file(source);
  return {request.arguments.at("fileName"), file, key.allowance().seconds, key.allowance().memory};
}

// First the verdict, and then the search for its cause.
class Task {
 public:
  explicit Task(const Request& request)
      : key_(key_of(request)),
        now_(request.arguments.at("now")),
        relay_(request.arguments.at("width"), [this] { return now_; }),
        wants_cause_(request.arguments.at("diagnose")) {}
  virtual ~Task() = default;

  // With no "progress", the task is over.
  Json resume(const Request& request) {
    const Json& arguments = request.arguments;
    now_ = arguments.at("now");
    if (arguments.contains("built")) relay_.reply(build_from(arguments["built"]));
    if (arguments.contains("outcomes")) relay_.reply(outcomes_from(arguments["outcomes"]));

    Json step = Json::object();
    const auto known_before = known();
    bool over = false;
    try {
      over = advance();
    } catch (const Relay::Request& asked) {
      step = web::to_json(asked);
    }
    if (over || known() != known_before) step["report"] = report(request.language());
    if (!over)
      step["progress"] = {{"task", doing_.in(request.language())}, {"fraction", fraction_done_}};
    return step;
  }

  Json report(Language language) const { return decided_ ? describe(language) : Json(); }

 protected:
  virtual void decide() = 0;
  virtual void diagnose() = 0;
  virtual std::size_t findings() const = 0;
  virtual Json describe(Language language) const = 0;

  auto on_progress() {
    return [this](const Text& task, double fraction_done) {
      doing_ = task;
      fraction_done_ = fraction_done;
    };
  }

  std::shared_ptr<const AnswerKey> key_;
  double now_;
  Relay relay_;

 private:
  // It pauses after the verdict, which is to be shown at once.
  bool advance() {
    if (decided_) {
      diagnose();
      return true;
    }
    decide();
    decided_ = true;
    on_progress()(say::kSearching(), 0);
    return !wants_cause_;
  }

  std::size_t known() const { return decided_ ? 1 + findings() : 0; }

  bool wants_cause_;
  bool decided_ = false;
  Text doing_;
  double fraction_done_ = 0;
};

class Judging : public Task {
 public:
  explicit Judging(const Request& request)
      : Task(request),
        judge_(*key_, submission_of(request, *key_), relay_,
               {.keep_going = true, .on_progress = on_progress()}) {}

 private:
  void decide() override {
    judgement_ = &judge_.run();
    diagnosis_.emplace(*key_, judge_, *judgement_, relay_,
                       DiagnosisOptions{kRepairSeconds, now_ - start_, on_progress()});
  }

  void diagnose() override { diagnosis_->run(); }
  std::size_t findings() const override { return diagnosis_->so_far().list.size(); }

  Json describe(Language language) const override {
    const Phrase& cut = key_->problem() != nullptr ? say::kCutInPage : say::web::kCutInZip;
    Json json = to_json(summarise(*key_, *judgement_, cut), diagnosis_->so_far(),
                        judge_.submission().program.source, language);
    json["good"] = judgement_->verdict == Verdict::kAC;
    json["verdict"] = judgement_->doubt ? "unknown" : to_string(judgement_->verdict);
    if (judgement_->counterexample && key_->problem() != nullptr)
      json["failingInput"] = judgement_->counterexample->test.input;
    return json;
  }

  double start_ = now_;
  Judge judge_;
  const Judgement* judgement_ = nullptr;
  std::optional<Diagnosis> diagnosis_;
};

class OwnRun : public Task {
 public:
  explicit OwnRun(const Request& request)
      : Task(request), submission_(submission_of(request, *key_)), input_(request.bytes) {
    TextSource source(request.bytes);
    answer_ = std::to_string(problem_.solve(source, {.time_limit = std::chrono::seconds(2)}));
    if (!input_.ends_with('\n')) input_ += '\n';
  }

 private:
  void decide() override {
    on_progress()(say::kCompiling(), 0);
    build_ = submission_.build(relay_);
    if (!build_.id) {
      judgement_ = refused(submission_, build_);
      summary_ = summarise(*key_, judgement_, say::kCutInPage);
      return;
    }
    on_progress()(say::kTesting(), 0);
    Outcome outcome = relay_.run(*build_.id, {[&] { return input_; }}, submission_.limits).front();
    const TestRun run(std::move(outcome), answer_, *key_, submission_.program.dialect);
    judgement_ = {.verdict = run.verdict,
                  .doubt = run.outcome.doubt,
                  .counterexample = Failure{{input_, answer_}, run}};
    summary_ = summarise(run, submission_);
    if (run.verdict != Verdict::kAC) warn_of_loose_input();
  }

  // Only what stopped the program: one input is too little for a search.
  void diagnose() override {
    const Syntax syntax(submission_.program.source, submission_.program.dialect);
    const Variables variables(syntax);
    const Evidence evidence{*key_, submission_, build_, judgement_, syntax, variables, replay_, 0};
    findings_.list = replay_.step([&] {
      return judgement_.verdict == Verdict::kRE ? find_faults(evidence)
                                                : find_compile_errors(evidence);
    });
  }

  std::size_t findings() const override { return findings_.list.size(); }

  Json describe(Language language) const override {
    Json json = to_json(summary_, findings_, submission_.program.source, language);
    json["good"] = judgement_.verdict == Verdict::kAC;
    return json;
  }

  void warn_of_loose_input() try {
    TextSource source(input_);
    StrictReader reader(source);
    problem_.validate(reader);
    reader.end_of_file();
  } catch (const InputError& error) {
    const auto [line, column] = error.position();
    summary_.advice.insert(summary_.advice.begin(),
                           say::kLooseInput(say::web::kAtPlace(line, column, error.message())));
  }

  const Problem& problem_ = *key_->problem();
  Submission submission_;
  std::string input_;
  std::string answer_;
  Replay replay_{relay_};
  Build build_;
  Judgement judgement_;
  Summary summary_;
  Findings findings_;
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

Json report(const Request& request) {
  return current ? current->report(request.language()) : Json();
}

}  // namespace gabarito::web
