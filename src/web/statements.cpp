// The calls that show a problem which came as a zip or a folder.
#include <algorithm>

#include "class/handout/phrases.h"
#include "library/text/visible.h"
#include "problem/given/test_maker.h"
#include "problem/render/formula.h"
#include "problem/render/phrases.h"
#include "web/bundle.h"
#include "web/given.h"
#include "web/given_phrases.h"
#include "web/session.h"

namespace gabarito::web {
namespace {

// The page parses the Markdown (web/src/given/statement.ts).
Json draft_of(const GivenStatement& statement, const Request& request) {
  constexpr std::uint64_t kLargestPicture = 16 * kMegabyte;
  const Formulas formulas(visible(statement.markdown.in(request.language())));
  Json draft{{"markdown", formulas.markdown},
             {"formulas", Json::array()},
             {"pictures", Json::array()},
             {"noPicture", say::kPicture.in(request.language())}};
  for (const std::string& typed : formulas.typed) {
    draft["formulas"].push_back(
        {{"typed", typed}, {"text", Formulas::as_text(typed)}, {"html", Formulas::as_html(typed)}});
  }
  for (const Entry& image : statement.images) {
    if (image.size > kLargestPicture) continue;
    draft["pictures"].push_back(hand_over(image.path, image.read(), request.helper));
  }
  return draft;
}

Json example_of(std::size_t place, const Case& test, bool is_whole, Language language) {
  return {{"name", say::kExample(place + 1).in(language)},
          {"input", test.input},
          {"answer", is_whole ? Json(test.answer) : Json()}};
}

// So that a fault in the files is told on opening them, and not after a program has been written.
void require_sound(const PagePackage& page) {
  const Package& package = page.package;
  const bool has_statement = !package.statement.markdown.en.empty() || package.statement.document;
  if (!page.trouble && (!package.tests.empty() || !has_statement)) package.require_tests();
  for (const GivenTest& test : package.tests) given_halves(test);
}

class Answering : public Session {
 public:
  explicit Answering(const Request& request)
      : Session(request), package_(PagePackage::of(request).package) {}

  Json report(Language language) const override {
    Json examples = Json::array();
    for (const TestMaker::Made& one : made_)
      examples.push_back(example_of(examples.size(), one.test, true, language));
    return examples;
  }

 private:
  Task<> work() override {
    package_.parts = {package_.parts.solution};  // no more is run than it takes
    const TestMaker maker(package_, cache_);
    made_ = co_await maker.make(runner_, package_.examples(), false);
  }

  Package package_;
  std::vector<TestMaker::Made> made_;
};

}  // namespace

Json describe_package(const Request& request) {
  const Language language = request.language();
  const PagePackage page = PagePackage::of(request);
  require_sound(page);
  const Package& package = page.package;
  const Parts& parts = package.parts;
  const bool generates = parts.generator && parts.solution;
  const bool has_tests = generates || !package.tests.empty();
  Json json{{"title", package.title.in(language)},
            {"draft", draft_of(package.statement, request)},
            {"examples", Json::array()},
            {"seconds", package.seconds ? Json(*package.seconds) : Json()},
            {"megabytes", package.memory ? Json(megabytes(*package.memory)) : Json()},
            {"inputFile", package.files.input},
            {"outputFile", package.files.output},
            {"tests", package.tests.size()},
            {"subtasks", package.groups.size()},
            {"hasGenerator", generates},
            {"hasSolution", parts.solution.has_value()},
            {"hasChecker", parts.checker.has_value()},
            {"notes", Json::array()},
            {"canJudge", !page.trouble && has_tests}};
  if (const auto& document = package.statement.document)
    json["document"] = hand_over(file_name_of(document->path), document->read(), request.helper);
  for (const GivenTest& test : package.examples()) {
    json["examples"].push_back(example_of(json["examples"].size(), given_halves(test),
                                          test.answer && !test.made_by, language));
  }
  for (const Text& note : page.notes) json["notes"].push_back(note.in(language));
  if (!page.trouble && !has_tests)
    json["notes"].push_back(say::web::kNothingToJudgeBy.in(language));
  return json;
}

Json answer_examples(const Request& request) {
  return Session::start(request, std::make_unique<Answering>(request));
}

}  // namespace gabarito::web
