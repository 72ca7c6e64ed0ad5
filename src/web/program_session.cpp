#include "web/program_session.h"

#include "causes/report/phrases.h"
#include "program/excerpt.h"
#include "program/language.h"
#include "web/given_phrases.h"

namespace gabarito::web {

ProgramSession::ProgramSession(const Request& request)
    : Session(request), request_{request.arguments, {}, request.helper} {
  if (request.arguments.contains("given")) {
    given_ = PagePackage::of(request);
  } else {
    key_ = answer_key_of(request.problem());
  }
}

std::size_t ProgramSession::known() const {
  return judgement_ ? 1 + std::ranges::count_if(judgement_->causes, &Cause::is_finding) : 0;
}

std::optional<Submission> ProgramSession::submission() {
  const std::string source = request_.arguments.at("source");
  TextSource file(source);
  Submission submission(request_.arguments.at("fileName"), file, key_.allowance);
  if (runs_here(submission.program.language, request_)) return submission;
  obstacles_ = {say::web::kNotInBrowser(submission.program.language->name)};
  return std::nullopt;
}

Summary ProgramSession::cannot_tell() const {
  Summary summary{say::kCannotTell(), obstacles_};
  summary.advice.push_back(say::web::kAskCommandLine());
  return summary;
}

Json ProgramSession::to_json(const Summary& summary, Language language) const {
  Json json{{"headline", summary.headline.in(language)}, {"good", false}, {"points", nullptr}};
  for (const char* list : {"advice", "blocks", "findings", "remarks"}) json[list] = Json::array();
  for (const Text& advice : summary.advice) json["advice"].push_back(advice.in(language));
  for (const auto& [id, title, lines] : summary.blocks)
    json["blocks"].push_back(
        {{"id", id}, {"title", title.in(language)}, {"lines", lines.in(language)}});
  if (!judgement_ || !obstacles_.empty()) return json;
  json["good"] = judgement_->verdict == Verdict::kAC && !judgement_->doubt;
  for (const Cause& cause : judgement_->causes) {
    if (cause.kind == Cause::Kind::kRemark) json["remarks"].push_back(cause.words.in(language));
    if (!cause.is_finding()) continue;
    json["findings"].push_back({{"line", cause.line ? Json(*cause.line) : Json()},
                                {"advice", cause.words.in(language)},
                                {"toolWords", excerpt(cause.tool_words, 12)}});
  }
  if (const std::string* mended = mended_source(*judgement_)) {
    json["change"] = difference(judgement_->submission.program.source, *mended);
  } else if (summary.guesses) {
    json["remarks"].push_back(summary.guesses->in(language));
  }
  return json;
}

}  // namespace gabarito::web
