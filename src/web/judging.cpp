// The calls that judge a program, or run it once. Each gives a request for the page's runner, whose
// reply `resume` takes, and the report whenever it has grown.
#include <memory>

#include "causes/diagnosis.h"
#include "causes/report/phrases.h"
#include "causes/report/summary.h"
#include "causes/search/phrases.h"
#include "judge/phrases.h"
#include "problem/answer_key.h"
#include "program/excerpt.h"
#include "web/calls.h"
#include "web/judge_phrases.h"
#include "web/page_runner.h"
#include "web/phrases.h"

namespace gabarito::web {
namespace {

// In a browser, merely verifying a repair can take all of the command line's time.
constexpr double kRepairSeconds = 60;

std::shared_ptr<const AnswerKey> key_of(const Request& request) {
  if (!request.arguments.contains("problem")) return opened_tests();
  return std::make_shared<AnswerKey>(answer_key_of(request.problem()));
}

Submission submission_of(const Request& request, const AnswerKey& key) {
  const std::string source = request.arguments.at("source");
  TextSource file(source);
  return {request.arguments.at("fileName"), file, key.allowance};
}

Json to_json(const Summary& summary, const Judgement& judgement, Language language) {
  Json json{{"headline", summary.headline.in(language)},
            {"good", judgement.verdict == Verdict::kAC}};
  for (const char* list : {"advice", "blocks", "findings", "remarks"}) json[list] = Json::array();
  for (const Text& advice : summary.advice) json["advice"].push_back(advice.in(language));
  for (const auto& [id, title, lines] : summary.blocks)
    json["blocks"].push_back(
        {{"id", id}, {"title", title.in(language)}, {"lines", lines.in(language)}});
  for (const Cause& cause : judgement.causes) {
    if (cause.kind == Cause::Kind::kRemark) json["remarks"].push_back(cause.words.in(language));
    if (!cause.is_finding()) continue;
    json["findings"].push_back({{"line", cause.line ? Json(*cause.line) : Json()},
                                {"advice", cause.words.in(language)},
                                {"toolWords", excerpt(cause.tool_words, 12)}});
  }
  if (const std::string* mended = mended_source(judgement)) {
    json["change"] = difference(judgement.submission.program.source, *mended);
  } else if (summary.guesses) {
    json["remarks"].push_back(summary.guesses->in(language));
  }
  return json;
}

// First the verdict, and then the search for its cause.
class Session {
 public:
  // With a case of the user's own, the program is run on that alone.
  Session(const Request& request, std::optional<Case> own)
      : key_(key_of(request)),
        own_(std::move(own)),
        runner_(request.arguments.at("width"), request.arguments.at("now")),
        task_(work(submission_of(request, *key_), request.arguments.at("diagnose"))) {}

  void resume(const Request& request) { runner_.resume(request.arguments); }

  // With no "progress", the work is over.
  Json step(Language language) {
    Json step = runner_.take_request();
    if (task_.done()) {
      task_.result();
    } else {
      step["progress"] = {{"task", doing_.in(language)}, {"fraction", fraction_done_}};
    }
    const auto known =
        judgement_ ? 1 + std::ranges::count_if(judgement_->causes, &Cause::is_finding) : 0;
    if (task_.done() || std::exchange(shown_, known) != known) step["report"] = report(language);
    return step;
  }

  Json report(Language language) const {
    if (!judgement_) return {};
    if (own_) return to_json(summary_of_own_run(), *judgement_, language);
    const Phrase& cut = key_->shape ? say::kCutInPage : say::web::kCutInZip;
    Json json = to_json(summarise(*key_, *judgement_, cut), *judgement_, language);
    json["verdict"] = judgement_->doubt ? "unknown" : to_string(judgement_->verdict);
    if (judgement_->counterexample && key_->shape)
      json["failingInput"] = judgement_->counterexample->test.input;
    return json;
  }

 private:
  Task<> work(Submission submission, bool wants_cause) {
    const Progress progress = [this](const Text& task, double fraction_done) {
      doing_ = task;
      fraction_done_ = fraction_done;
    };
    const JudgeOptions judging{.keep_going = true, .progress = progress};
    const DiagnosisOptions searching{kRepairSeconds, progress};
    progress(say::kCompiling(), 0);
    Task<Judgement> verdict = own_ ? judge_one(*key_, submission, runner_, *own_, progress)
                                   : gabarito::judge(*key_, submission, runner_, judging);
    judgement_ = co_await verdict;
    if (!wants_cause) co_return;

    progress(say::kSearching(), 0);
    co_await runner_.wait();  // the verdict is shown at once
    Task<> causes = own_ ? diagnose_one(*key_, *judgement_, runner_)
                         : diagnose(*key_, *judgement_, runner_, searching);
    co_await causes;
  }

  Summary summary_of_own_run() const {
    Summary summary = summarise_one(*key_, *judgement_);
    try {
      if (judgement_->counterexample && judgement_->verdict != Verdict::kAC)
        key_->validate(own_->input);
    } catch (const InputError& error) {
      const auto [line, column] = error.position();
      summary.advice.insert(summary.advice.begin(),
                            say::kLooseInput(say::web::kAtPlace(line, column, error.message())));
    }
    return summary;
  }

  std::shared_ptr<const AnswerKey> key_;
  std::optional<Case> own_;
  PageRunner runner_;
  std::optional<Judgement> judgement_;
  Text doing_;
  double fraction_done_ = 0;
  std::ptrdiff_t shown_ = 0;  // the verdict and the findings that the last report had
  Task<> task_;               // last, since it starts at once
};

// The page has one panel, so a new session takes the place of the last.
std::unique_ptr<Session> current;

}  // namespace

Json judge(const Request& request) {
  current = std::make_unique<Session>(request, std::nullopt);
  return current->step(request.language());
}

Json run(const Request& request) {
  TextSource source(request.bytes);
  const std::int64_t answer =
      request.problem().solve(source, {.time_limit = std::chrono::seconds(2)});
  Case own{std::string(request.bytes), std::to_string(answer)};
  if (!own.input.ends_with('\n')) own.input += '\n';
  current = std::make_unique<Session>(request, own);
  return current->step(request.language());
}

Json resume(const Request& request) {
  if (!current) throw std::logic_error("nothing to resume");
  current->resume(request);
  return current->step(request.language());
}

Json report(const Request& request) {
  return current ? current->report(request.language()) : Json();
}

}  // namespace gabarito::web
