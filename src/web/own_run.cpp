// The call that runs a program once, on an input of the student's own.
#include "causes/diagnosis.h"
#include "causes/report/phrases.h"
#include "causes/search/phrases.h"
#include "judge/phrases.h"
#include "problem/given/test_maker.h"
#include "problem/parts/phrases.h"
#include "web/given_phrases.h"
#include "web/phrases.h"
#include "web/program_session.h"

namespace gabarito::web {
namespace {

Entry entry_holding(const std::string& text) {
  return {"input", text.size(), [text] { return text; }};
}

Task<std::vector<Ruling>> accept_all(Runner& /*runner*/, const std::vector<Answered>& outputs) {
  co_return std::vector<Ruling>(outputs.size(), {.share = 1});
}

class OwnRun : public ProgramSession {
 public:
  explicit OwnRun(const Request& request)
      : ProgramSession(request), own_{std::string(request.bytes)} {
    if (given_) {
      own_.input = text_of(entry_holding(own_.input));
    } else {
      TextSource source(request.bytes);
      own_.answer =
          std::to_string(request.problem().solve(source, {.time_limit = std::chrono::seconds(2)}));
    }
    if (!own_.input.ends_with('\n')) own_.input += '\n';
  }

  Json report(Language language) const override {
    if (!judgement_) return obstacles_.empty() ? Json() : to_json(cannot_tell(), language);
    Summary summary = summarise_one(key_, *judgement_);
    if (!judgement_->build.id) return to_json(summary, language);
    const bool passed = judgement_->verdict == Verdict::kAC;
    if (caveat_ && (!passed || !has_answer_))
      summary.advice.insert(summary.advice.begin(), *caveat_);
    if (has_answer_) return to_json(summary, language);

    if (passed) summary.headline = say::web::kJustRan();
    std::erase_if(summary.blocks, [](const Summary::Block& one) { return one.id == "expected"; });
    summary.blocks.front().title = say::web::kOutput();
    Json json = to_json(summary, language);
    json["good"] = false;
    return json;
  }

 private:
  Task<> work() override {
    if (!submission()) co_return;
    if (given_) co_await make_key();
    try {
      if (given_) co_await find_answer();
      if (!given_) check_limits();
      if (has_answer_) co_await run_once();
    } catch (const ResourceError& error) {
      caveat_ = part_failed(error);
      has_answer_ = false;
    }
    if (!has_answer_) {
      own_.answer.clear();
      key_.checker = accept_all;
      co_await run_once();
    }
    if (!request_.arguments.at("diagnose").get<bool>()) co_return;
    progress_(say::kSearching(), 0);
    co_await runner_.wait();  // the output is shown at once
    co_await diagnose_one(key_, *judgement_, runner_);
  }

  Task<> run_once() {
    progress_(say::kCompiling(), 0);
    const Submission program = submission().value();
    judgement_ = co_await judge_one(key_, program, runner_, own_, progress_);
  }

  void check_limits() {
    try {
      key_.validate(own_.input);
    } catch (const InputError& error) {
      const auto [line, column] = error.position();
      caveat_ = say::kLooseInput(say::web::kAtPlace(line, column, error.message()));
    }
  }

  // With the problem's limits and way of comparing, but none of its tests to make.
  Task<> make_key() {
    Package bare = given_->package;
    bare.tests = {{"", entry_holding(""), entry_holding("")}};
    bare.groups.clear();
    bare.parts = {.checker = bare.parts.checker};
    key_ = co_await answer_key_of(bare, runner_, cache_);
  }

  // That of an example, or else the solution's, unless the input is not legal.
  Task<> find_answer() {
    const Package& package = given_->package;
    has_answer_ = false;
    if (given_->lacks_checker) co_return;
    for (const GivenTest& test : package.examples()) {
      const Case example = given_halves(test);
      has_answer_ = test.answer && !test.made_by &&
                    (example.input == own_.input || example.input + "\n" == own_.input);
      own_.answer = example.answer;
      if (has_answer_) co_return;
    }
    co_await check_legality(package);
    if (caveat_ || !package.parts.solution) co_return;

    if (package.parts.validators.empty()) caveat_ = say::web::kUncheckedInput();
    const TestMaker maker(package, cache_);
    own_.answer = co_await maker.answer(runner_, own_.input);
    has_answer_ = true;
  }

  Task<> check_legality(const Package& package) {
    std::vector<Job> jobs(1, {own_.input});
    if (!package.tests.empty()) jobs[0].arguments = package.tests.back().validator_arguments;
    const auto objection = (co_await validate(runner_, package.parts.validators, jobs)).front();
    if (!objection) co_return;
    if (!objection->is_ruling())
      throw PartFault(fault_of(*objection->validator, say::kTheInput(), objection->outcome));
    caveat_ = say::kLooseInput(
        say::web::kRefusedInput(quote(objection->validator->path), objection->words()));
  }

  Case own_;
  bool has_answer_ = true;
  std::optional<Text> caveat_;  // why a failure may not be the program's, or there is no answer
};

}  // namespace

Json run(const Request& request) {
  return Session::start(request, std::make_unique<OwnRun>(request));
}

}  // namespace gabarito::web
