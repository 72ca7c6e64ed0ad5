#include "web/given.h"

#include <algorithm>

#include "library/text/search.h"
#include "problem/given/groups.h"
#include "problem/parts/phrases.h"
#include "program/language.h"
#include "web/bundle.h"
#include "web/given_phrases.h"

namespace gabarito::web {
namespace {

Overrides overrides_in(const Json& settings) {
  Overrides overrides;
  if (settings.contains("seconds")) overrides.seconds = settings["seconds"].get<double>();
  if (settings.contains("tolerance")) overrides.tolerance = settings["tolerance"].get<double>();
  if (overrides.seconds.value_or(1) <= 0 || overrides.tolerance.value_or(0) < 0)
    throw UsageError(say::web::kBadSettings());
  return overrides;
}

class Pruner {
 public:
  Pruner(PagePackage& page, const Request& request) : page_(page), request_(request) {}

  void prune() {
    if (parts_.checker && !runs(parts_.checker->part)) {
      miss(say::web::kNoChecker, parts_.checker->part);
      parts_.checker.reset();
      page_.lacks_checker = true;
    }
    if (parts_.solution && !runs(*parts_.solution)) replace_solution();
    if (parts_.generator && !runs(*parts_.generator)) {
      if (parts_.solution) miss(say::web::kNoMaker, *parts_.generator);
      parts_.generator.reset();
    }
    drop_tests([&](const GivenTest& test) {
      if (!test.made_by || runs(*test.made_by->generator)) return false;
      miss(say::web::kNoMaker, *test.made_by->generator);
      return true;
    });
    // An input is legal only if all of them say so.
    const auto validator = std::ranges::find_if(
        parts_.validators, [&](const Validator& one) { return !runs(one.part); });
    if (validator == parts_.validators.end()) return;
    page_.notes.push_back(say::web::kNoValidator(quote(validator->part.path)));
    parts_.validators.clear();
  }

 private:
  bool runs(const Part& part) const { return runs_here(part.program.language, request_); }

  void miss(const Phrase& why, const Part& part) {
    const Text note = why(quote(part.path));
    if (std::ranges::count(page_.notes, note.en, &Text::en) == 0) page_.notes.push_back(note);
    if (!page_.trouble) page_.trouble = note;
  }

  void replace_solution() {
    const Part solution = *std::exchange(parts_.solution, std::nullopt);
    for (const auto& [part, verdicts] : parts_.declared) {
      if (!parts_.solution && verdicts == "AC" && runs(part)) parts_.solution = part;
    }
    if (parts_.solution) return;
    const bool lacks_answers = drop_tests([](const GivenTest& test) { return !test.answer; });
    if (lacks_answers || parts_.generator) return miss(say::web::kNoMaker, solution);
    page_.notes.push_back(say::web::kNoSolution(quote(solution.path)));
  }

  bool drop_tests(const std::function<bool(const GivenTest&)>& is_lost) {
    Package& package = page_.package;
    if (std::erase_if(package.tests, is_lost) == 0) return false;
    package.groups = {whole_group(package.tests)};
    return true;
  }

  PagePackage& page_;
  const Request& request_;
  Parts& parts_ = page_.package.parts;
};

}  // namespace

bool runs_here(const ProgrammingLanguage* language, const Request& request) {
  const Words dialects = request.arguments.at("dialects");
  return language != nullptr && std::ranges::count(dialects, language->id) > 0;
}

PagePackage::PagePackage(Package whole, const Request& request) : package(std::move(whole)) {
  Pruner(*this, request).prune();
}

PagePackage PagePackage::of(const Request& request) {
  const Json& given = request.arguments.at("given");
  return {read_package(given.at("name"), entries_of(given.at("listing"), request.helper),
                       decoders_of(request.helper), overrides_in(given.at("settings"))),
          request};
}

Text without_blame(const Text& fault) {
  const Text blame = say::kProblemAtFault();
  return {replaced(fault.en, blame.en, ""), replaced(fault.pt, blame.pt, "")};
}

Text part_failed(const ResourceError& error) {
  return say::web::kPartFailedHere(without_blame(error.message()));
}

}  // namespace gabarito::web
