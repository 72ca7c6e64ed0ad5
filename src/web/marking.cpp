// The call that marks a class, as `gabarito grade` does.
#include "week/marking/marking.h"

#include "languages/list.h"
#include "program/excerpt.h"
#include "web/bundle.h"
#include "web/given.h"
#include "web/given_phrases.h"
#include "web/list_session.h"
#include "week/results/feedback.h"
#include "week/results/tables.h"
#include "week/results/wording.h"
#include "week/results/worksheet.h"

namespace gabarito::web {
namespace {

Json table_json(const Gradebook& book, Language language) {
  Json table = Json::array();
  for (const std::vector<TableCell>& row : table_of(book, language)) {
    Json& cells = table.emplace_back(Json::array());
    for (const TableCell& cell : row) {
      cells.push_back({{"text", cell.text},
                       {"isNumber", cell.is_number},
                       {"isGood", cell.is_good ? Json(*cell.is_good) : Json()}});
    }
  }
  return table;
}

class ClassMarking : public ListSession {
 public:
  explicit ClassMarking(const Request& request) : ListSession(request) {
    const Json& arguments = request.arguments;
    std::string file = arguments.at("class").at("name");
    try {
      const Json& listing = arguments.at("class").at("listing");
      roster_ = read_roster(entries_of(listing, request.helper), arguments.at("isZip"), list_,
                            unzipper_of(listing, request.helper));
      if (!arguments.contains("worksheet")) return;
      file = arguments["worksheet"];
      unidentified_ = sheet_.emplace(request.bytes).identify(roster_);
    } catch (const UsageError& error) {
      refuse(file, error.message());
    }
  }

  Json report(Language language) const override {
    if (!book_) return {};
    Json json{{"counts", counts_of(*book_).in(language)},
              {"table", table_json(*book_, language)},
              {"html", gradebook_html(*book_, language)},
              {"csv", gradebook_csv(*book_, language)}};
    for (const char* list : {"notes", "skipped", "feedback"}) json[list] = Json::array();

    // What goes back to Moodle is in Moodle's language.
    const Language students = sheet_ ? sheet_->language() : language;
    write_feedback(*book_, students, [&](const std::string& path, std::string_view html) {
      json["feedback"].push_back(Json::array({path, html}));
    });
    Worksheet::Filled filled;
    if (sheet_) {
      filled = sheet_->filled(*book_, students, false);
      json["worksheet"] = filled.csv;
    }
    for (const auto& notes : {reviews_of(*book_), unidentified_, filled.notes, notes_on(*book_)}) {
      for (const Text& note : notes) json["notes"].push_back(note.in(language));
    }
    for (const Skipped& file : book_->roster.skipped)
      json["skipped"].push_back(one_line(file.file) + ": " + file.reason.in(language));
    return json;
  }

 private:
  Task<> work() override {
    co_await make_keys();
    const Markers markers = [this](const std::vector<Errand>& errands) { return do_all(errands); };
    const Rubric rubric;
    book_.emplace(co_await mark_class(list_, roster_, rubric, markers, cache_, progress_));
  }

  // One at a time, so that no program slows another.
  Task<> do_all(const std::vector<Errand>& errands) {
    for (const Errand& errand : errands) {
      const ProgrammingLanguage* language = language_of(errand.handin->file);
      if (!runs_here(language, request_)) {
        errand.failed(say::web::kNotInBrowser(language->name));
        continue;
      }
      Errand here = errand;
      here.failed = [&](const Text& why) { errand.failed(without_blame(why)); };
      co_await run_errand(here, runner_);
    }
  }

  Roster roster_;
  std::optional<Worksheet> sheet_;
  std::vector<Text> unidentified_;
  std::optional<Gradebook> book_;
};

}  // namespace

Json mark(const Request& request) {
  return Session::start(request, std::make_unique<ClassMarking>(request));
}

}  // namespace gabarito::web
