#include <nlohmann/json.hpp>

#include "causes/report/summary.h"
#include "class/check/check.h"
#include "class/check/phrases.h"
#include "library/text/search.h"
#include "library/text/visible.h"
#include "library/text/wrap.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

// A part's own words keep their lines.
std::string as_item(const Text& text, Language language) {
  std::string item;
  for (const std::string_view line : split(text.in(language), "\n"))
    item += line.starts_with(' ') ? std::string(line) + "\n" : wrap(line);
  return "\n" + item;
}

std::string offer_of(const NamedCase& test, const std::string& path, Language language) {
  const std::string arguments =
      replaced(replaced(test.name, "size-", "--size "), "-seed-", " --seed ");
  const bool is_plain = path.find_first_not_of(
                            "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789./_-") ==
                        std::string::npos;
  const std::string command =
      formatted("gabarito gen {} {}",
                is_plain ? path : "'" + replaced(one_line(path), "'", "'\\''") + "'", arguments);
  return say::kExposedBy(arguments == test.name ? test.name : command).in(language) + "\n" +
         indent(excerpt(test.make().input, 6));
}

std::string slips_text(const Checkup& checkup, const std::string& path, const Style& style) {
  constexpr std::size_t kMostShown = 8;  // of each kind
  const Language language = style.language;
  const SlipCount& slips = checkup.slips;
  std::string text = as_item(
      say::kSlipsCaught(slips.caught, slips.tried(), quote(checkup.solution->path)), language);
  if (slips.untried > 0) text += wrap(say::kSlipsUntried(slips.untried).in(language));
  for (const bool exposed : {true, false}) {
    std::vector<MissedSlip> some = slips.missed;
    std::erase_if(some,
                  [&](const MissedSlip& slip) { return slip.exposed_by.has_value() != exposed; });
    if (some.empty()) continue;
    text +=
        "\n" + style.bold(wrap(
                   (exposed ? say::kWrongYetPass : say::kMayBeHarmless)(some.size()).in(language)));
    for (std::size_t i = 0; i < std::min(some.size(), kMostShown); ++i) {
      text +=
          "\n" + indent(excerpt(difference(checkup.solution->program.source, some[i].source), 8));
      if (exposed) text += offer_of(*some[i].exposed_by, path, language);
    }
    if (some.size() > kMostShown)
      text += as_item(say::kMoreSlips(some.size() - kMostShown), language);
  }
  return text;
}

}  // namespace

std::string checkup_text(const Checkup& checkup, const std::string& path, const Style& style) {
  const Language language = style.language;
  std::string text = checkup.faults.empty()
                         ? style.good(say::kNoFault(checkup.tests, checkup.programs).in(language))
                         : style.bad(say::kFaultsFound(checkup.faults.size()).in(language));
  text += "\n";
  for (const Text& fault : checkup.faults) text += as_item(fault, language);
  if (checkup.slips.tried() + checkup.slips.untried > 0) text += slips_text(checkup, path, style);
  for (const Text& note : checkup.notes) text += as_item(note, language);
  return text;
}

std::string checkup_json(const Checkup& checkup, Language language) {
  using Json = nlohmann::ordered_json;
  const SlipCount& slips = checkup.slips;
  Json json{{"problem", checkup.problem},
            {"tests", checkup.tests},
            {"programs", checkup.programs},
            {"faults", Json::array()},
            {"notes", Json::array()},
            {"slips",
             {{"tried", slips.tried()},
              {"caught", slips.caught},
              {"untried", slips.untried},
              {"missed", Json::array()}}}};
  for (const Text& fault : checkup.faults) json["faults"].push_back(fault.in(language));
  for (const Text& note : checkup.notes) json["notes"].push_back(note.in(language));
  for (const auto& [line, source, test] : slips.missed) {
    json["slips"]["missed"].push_back(
        {{"line", line},
         {"change", difference(checkup.solution->program.source, source)},
         {"test", test ? Json{{"name", test->name}, {"input", test->make().input}} : Json()}});
  }
  return json_text(json);
}

}  // namespace gabarito
