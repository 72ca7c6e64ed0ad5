// The calls that make an input, or work on one.
#include <algorithm>

#include "library/input/whole_text.h"
#include "library/system/memory.h"
#include "problem/render/page.h"
#include "problem/render/wording.h"
#include "web/calls.h"
#include "web/phrases.h"

namespace gabarito::web {
namespace {

struct Solved {
  const Problem* problem = nullptr;
  std::string input;
  std::unique_ptr<Instance> instance;
  Solution best;
  std::vector<Text> notes;
};

// Remembers the last input, since a player makes many moves on one.
const Solved& solved(const Request& request) {
  static Solved last;
  if (last.problem == &request.problem() && last.input == request.bytes) return last;
  Solved fresh{&request.problem(), std::string(request.bytes)};
  const Options options{.threads = 1,
                        .memory = kContestMegabytes * kMegabyte,
                        .time_limit = std::chrono::seconds(2),
                        .on_note = [&](const Text& note) { fresh.notes.push_back(note); }};
  TextSource source(request.bytes);
  fresh.instance = fresh.problem->load(source, options);
  fresh.best = fresh.instance->solve(options);
  verify(*fresh.instance, fresh.best);
  return last = std::move(fresh);
}

View view_of(const Request& request) {
  return {request.language(), request.arguments.value("first", std::array<int, 2>{})};
}

Json drawn(const std::vector<Picture>& pictures, Language language) {
  Json windows = Json::array();
  for (const Picture& picture : pictures) {
    for (const auto& [name, first, end, total] : picture.windows())
      windows.push_back(
          {{"name", name.in(language)}, {"first", first}, {"end", end}, {"total", total}});
  }
  return {{"html", pictures_html(pictures)}, {"windows", windows}};
}

}  // namespace

Json decode(const Request& request) {
  const std::string text = as_utf8(request.bytes);
  if (text.find('\0') != std::string::npos) throw UsageError(say::web::kNotText());
  return text;
}

Json generate(const Request& request) {
  const Json& arguments = request.arguments;
  const Inputs inputs = request.problem().inputs();
  const Family& family = inputs.families.at(arguments.at("family"));
  return inputs.to_text(
      family.make({arguments.at("rows"), arguments.at("columns")}, arguments.at("seed")));
}

// Replays the player's moves, or shows the best plan instead.
Json play(const Request& request) {
  const Solved& input = solved(request);
  const bool reveal = request.arguments.value("reveal", false);
  Attempt attempt{input.instance->first_plan()};
  for (const Json& move : request.arguments.at("moves"))
    attempt.make({move.at(0), move.at(1), move.at(2)});
  if (reveal) attempt = {input.best.plan};

  Report report{*input.problem, "", attempt.plan, input.instance->play(attempt.plan)};
  if (!reveal) report.optimum = input.best.value;
  View view = view_of(request);
  view.playable = !reveal;
  view.picked = attempt.picked;
  Json notes = Json::array();
  for (const Text& note : input.notes) notes.push_back(note.in(view.language));
  return {{"score", report.explanation.value},
          {"optimum", input.best.value},
          {"conclusion", conclusion(report, {view.language})},
          {"notes", notes},
          {"drawing", drawn(report.explanation.draw(view), view.language)}};
}

Json step(const Request& request) {
  const Instance& instance = *solved(request).instance;
  if (instance.steps() == 0) throw UsageError(say::web::kTooManySteps());
  const View view = view_of(request);
  const int index = std::clamp(request.arguments.at("index").get<int>(), 0, instance.steps() - 1);
  const Step now = instance.step(index, view);
  return {{"index", index},
          {"count", instance.steps()},
          {"words", now.words.in(view.language)},
          {"drawing", drawn({now.picture}, view.language)}};
}

}  // namespace gabarito::web
