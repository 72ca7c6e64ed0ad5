// The call that judges a program: first the verdict, and then the search for its cause.
#include "causes/diagnosis.h"
#include "causes/report/phrases.h"
#include "causes/search/phrases.h"
#include "web/given_phrases.h"
#include "web/program_session.h"

namespace gabarito::web {
namespace {

// In a browser, merely verifying a repair can take all of the command line's time.
constexpr double kRepairSeconds = 60;

class Judging : public ProgramSession {
 public:
  using ProgramSession::ProgramSession;

  Json report(Language language) const override {
    if (!judgement_ && obstacles_.empty()) return {};
    const bool is_sure = obstacles_.empty() && !judgement_->doubt;
    Json json = to_json(obstacles_.empty() ? summary() : what_was_seen(), language);
    json["verdict"] = is_sure ? to_string(judgement_->verdict) : "unknown";
    if (is_sure && judgement_->score && judgement_->score->points)
      json["points"] = *judgement_->score->points;
    if (!judgement_ || !judgement_->counterexample) return json;
    const std::string& input = judgement_->counterexample->test.input;
    if (key_.shape || input.size() <= kMegabyte) json["failingInput"] = input;
    return json;
  }

 private:
  Task<> work() override {
    if (!submission()) co_return;
    try {
      co_await find_verdict();
    } catch (const ResourceError& error) {
      obstacles_ = {part_failed(error)};
    }
    if (!obstacles_.empty() || !request_.arguments.at("diagnose").get<bool>()) co_return;

    progress_(say::kSearching(), 0);
    co_await runner_.wait();  // the verdict is shown at once
    const DiagnosisOptions searching{kRepairSeconds, progress_};
    co_await diagnose(key_, *judgement_, runner_, searching);
  }

  Task<> find_verdict() {
    const bool is_whole = !given_ || !given_->trouble;
    if (!is_whole) {
      obstacles_ = given_->notes;
      const Package& rest = given_->package;
      if (rest.tests.empty() && !(rest.parts.generator && rest.parts.solution)) co_return;
    }
    if (given_) key_ = co_await answer_key_of(given_->package, runner_, cache_, progress_);
    const JudgeOptions judging{.keep_going = is_whole, .progress = progress_};
    const Submission program = submission().value();
    judgement_ = co_await gabarito::judge(key_, program, runner_, judging);
    if (judgement_->verdict == Verdict::kCE) obstacles_.clear();  // which needs no test
  }

  Summary summary() const {
    return summarise(key_, *judgement_, key_.shape ? say::kCutInPage : say::kCut);
  }

  // The runs are shown, with no conclusion.
  Summary what_was_seen() const {
    Summary seen = cannot_tell();
    if (!judgement_) return seen;
    const std::string& test = judgement_->tests.back().name;
    Text result = say::web::kOneStopped(test);
    if (judgement_->verdict == Verdict::kWA) result = say::web::kOneDiffered(test);
    if (judgement_->verdict == Verdict::kAC)
      result = say::web::kAllMatched(judgement_->tests.size());
    seen.advice.insert(seen.advice.end() - 1, result);
    seen.blocks = summary().blocks;
    std::erase_if(seen.blocks, [](const Summary::Block& block) { return block.id == "points"; });
    for (Summary::Block& block : seen.blocks) {
      if (block.id == "input") block.title = say::kThatInput();
      if (block.id == "expected") block.title = say::kOneRightAnswer();
    }
    return seen;
  }
};

}  // namespace

Json judge(const Request& request) {
  return Session::start(request, std::make_unique<Judging>(request));
}

}  // namespace gabarito::web
