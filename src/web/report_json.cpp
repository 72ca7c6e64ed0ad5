#include "web/report_json.h"

#include <algorithm>

#include "judge/difference.h"
#include "judge/excerpt.h"

namespace gabarito::web {

Json to_json(const Summary& summary, const Findings& findings, std::string_view source,
             Language language) {
  Json json{{"headline", summary.headline.in(language)}};
  for (const char* list : {"advice", "blocks", "findings", "remarks"}) json[list] = Json::array();
  for (const Text& advice : summary.advice) {
    // A finding may be a hint again, with its line.
    const auto repeats = [&](const Finding& finding) { return finding.advice.en == advice.en; };
    if (std::ranges::none_of(findings.list, repeats)) json["advice"].push_back(advice.in(language));
  }
  for (const auto& [id, title, lines] : summary.blocks) {
    json["blocks"].push_back(
        {{"id", id}, {"title", title.in(language)}, {"lines", lines.in(language)}});
  }
  for (const Finding& finding : findings.list) {
    json["findings"].push_back({{"line", finding.line ? Json(*finding.line) : Json()},
                                {"advice", finding.advice.in(language)},
                                {"toolWords", excerpt(finding.tool_words, 12)}});
  }
  for (const Text& remark : findings.remarks) json["remarks"].push_back(remark.in(language));
  if (const std::string* mended = findings.mended()) {
    json["change"] = difference(source, *mended);
  } else if (summary.guesses) {
    json["remarks"].push_back(summary.guesses->in(language));
  }
  return json;
}

}  // namespace gabarito::web
