#include "web/page_runner.h"

#include <utf8.h>

#include "program/excerpt.h"
#include "program/language.h"
#include "web/given_phrases.h"

namespace gabarito::web {
namespace {

// The names are in the order of the enumeration.
template <class Enum>
Enum named(const Json& json, std::initializer_list<std::string_view> names) {
  const auto* const found = std::ranges::find(names, json.get<std::string>());
  if (found == names.end()) throw std::invalid_argument(json.dump());
  return Enum(found - names.begin());
}

// Bytes travel as one character each (web/src/run/bytes.ts).
Json as_characters(std::string_view bytes) {
  std::string text;
  for (const unsigned char byte : bytes) utf8::unchecked::append(byte, std::back_inserter(text));
  return text;
}

Json as_characters(const Files& files) {
  Json json = Json::object();
  for (const auto& [name, bytes] : files) json[name] = as_characters(bytes);
  return json;
}

std::string bytes_in(const Json& json) {
  const auto& text = json.get_ref<const std::string&>();
  std::string bytes;
  utf8::unchecked::utf8to32(text.begin(), text.end(), std::back_inserter(bytes));
  return bytes;
}

Files files_in(const Json& json) {
  Files files;
  for (const auto& [name, bytes] : json.items()) files[name] = bytes_in(bytes);
  return files;
}

// A page has one set of checks, which is quick to build.
std::string_view name_of(Purpose purpose) {
  if (purpose == Purpose::kVerdict) return "verdict";
  if (purpose == Purpose::kPart) return "part";
  if (purpose == Purpose::kReturnCheck) return "return-check";
  return purpose == Purpose::kTrials ? "trials" : "fault-check";
}

std::optional<Doubt> doubt_in(const Json& json) {
  if (json.value("doubt", Json()).is_null()) return std::nullopt;
  return named<Doubt>(json["doubt"], {"stack", "speed", "memory", "long-width", "unspecified",
                                      "threads", "library"});
}

std::vector<Sign> signs_in(const Json& json) {
  std::vector<Sign> signs;
  for (const Json& sign : json.at("signs")) {
    signs.push_back({named<Sign::Kind>(sign.at("kind"),
                                       {"allocation-refused", "stack-overflow", "missing-return",
                                        "opened-file", "wrote-file", "input-unread", "main-class"}),
                     sign.value("detail", "")});
  }
  return signs;
}

Json build_request(const Program& program) {
  return {{"dialect", program.language->id},
          {"fileName", program.file_name},
          {"source", program.source},
          {"memory", program.memory},
          {"onlineJudge", program.online_judge},
          {"purpose", name_of(program.purpose)},
          {"beside", as_characters(program.beside)}};
}

Json run_request(std::size_t build, const std::vector<LazyJob>& jobs, const Limits& limits) {
  Json made = Json::array();
  for (const LazyJob& make : jobs) {
    const Job job = make();
    made.push_back({{"input", as_characters(job.input)},
                    {"arguments", job.arguments},
                    {"files", as_characters(job.files)},
                    {"wanted", job.wanted}});
  }
  return {{"id", build},
          {"jobs", std::move(made)},
          {"limits",
           {{"cpuSeconds", limits.cpu_seconds},
            {"wallSeconds", limits.wall_seconds},
            {"memory", limits.memory}}}};
}

Build build_from(const Json& json) {
  const Json& id = json.at("id");
  return {id.is_null() ? std::nullopt : std::optional(id.get<std::size_t>()),
          verbatim(json.at("words")), signs_in(json), doubt_in(json)};
}

std::vector<Outcome> outcomes_from(const Json& json) {
  std::vector<Outcome> outcomes;
  for (const Json& one : json) {
    outcomes.push_back(
        {named<Ending>(one.at("ending"), {"exit", "signal", "cpu-limit", "wall-limit",
                                          "memory-limit", "output-limit"}),
         one.at("code"), one.at("seconds"), one.at("memory"), bytes_in(one.at("out")),
         bytes_in(one.at("err")), signs_in(one), doubt_in(one), files_in(one.at("files"))});
  }
  return outcomes;
}

const Json& answer_in(const Json& reply, const char* key) {
  if (!reply.contains("failure")) return reply.at(key);
  throw ResourceError(say::web::kRunnerFailed(one_line(reply["failure"].get<std::string>())));
}

}  // namespace

Task<Build> PageRunner::build(const Program& program) {
  request_["build"] = build_request(program);
  co_await wait();
  co_return build_from(answer_in(*reply_, "built"));
}

Task<std::vector<Outcome>> PageRunner::run(std::size_t build, const std::vector<LazyJob>& jobs,
                                           const Limits& limits) {
  request_["run"] = run_request(build, jobs, limits);
  co_await wait();
  co_return outcomes_from(answer_in(*reply_, "outcomes"));
}

void PageRunner::resume(const Json& reply) {
  if (!waiting_) throw std::logic_error("nothing to resume");
  now_ = reply.at("now");
  reply_ = &reply;
  std::exchange(waiting_, nullptr).resume();
}

}  // namespace gabarito::web
