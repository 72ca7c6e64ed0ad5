// The calls that open a list, and that make the students' copy of one.
#include "web/bundle.h"
#include "web/list_session.h"
#include "week/list/hand_out.h"

namespace gabarito::web {
namespace {

class HandingOut : public ListSession {
 public:
  using ListSession::ListSession;

  Json report(Language /*language*/) const override { return files_; }

 private:
  Task<> work() override {
    co_await make_keys();
    for (const Listed& problem : list_.problems) {
      if (problem.trouble) refuse(problem.name, *problem.trouble);
    }
    const Json& tests = request_.arguments.at("tests");
    TestsGiven given = TestsGiven::kAll;
    if (tests != "all") given = tests == "half" ? TestsGiven::kHalf : TestsGiven::kExamples;
    write_hand_out(list_, given, [&](const std::string& path, std::string_view bytes) {
      files_.push_back(hand_over(path, bytes, request_.helper));
    });
  }

  Json files_;
};

}  // namespace

Json describe_list(const Request& request) {
  const Language language = request.language();
  const ProblemList list = list_in(request);
  Json problems = Json::array();
  for (const Listed& problem : list.problems) {
    Json json{{"name", problem.name}, {"title", problem.title().in(language)}};
    for (const Entry& file : problem.files) {
      if (!list.is_lone && !file.fault)
        json["files"].push_back(hand_over(file.path, file.read(), request.helper));
    }
    problems.push_back(std::move(json));
  }
  return {{"title", list.title.in(language)},
          {"isLone", list.is_lone},
          {"keepsTestsBack", list.keeps_tests_back},
          {"problems", problems}};
}

Json hand_out(const Request& request) {
  return Session::start(request, std::make_unique<HandingOut>(request));
}

}  // namespace gabarito::web
