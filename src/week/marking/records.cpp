#include "week/marking/records.h"

#include <nlohmann/json.hpp>

namespace gabarito {
namespace {

using Record = nlohmann::json;

template <class Value>
Record packed(const std::optional<Value>& value) {
  return value ? Record(*value) : Record();
}
Record packed(const Text& text) { return Record::array({text.en, text.pt}); }

template <class Value>
std::optional<Value> optional_from(const Record& record) {
  return record.is_null() ? std::nullopt : std::optional(record.get<Value>());
}
Text text_from(const Record& record) { return {record.at(0), record.at(1)}; }

// FNV-1a. Only the coach's own files go through it, so nobody seeks a collision.
class Digest {
 public:
  void add(std::string_view bytes) {
    for (const unsigned char byte : bytes) mix(byte);
    mix(bytes.size());
  }
  void add(const Part& part) {
    add(part.program.source);
    for (const auto& [name, bytes] : part.program.beside) add(bytes);
  }
  // A damaged file that the problem does not use stands for itself by its name.
  void add(const Entry& file) try {
    if (file.fault || is_clutter(folder_of(file.path))) return;
    add(file.path);
    add(file.read());
  } catch (const UsageError& error) {
    add(error.message().en);
  }
  std::string text() const { return formatted("{:x}", state_); }

 private:
  void mix(std::uint64_t value) { state_ = (state_ ^ value) * 0x100000001B3; }
  std::uint64_t state_ = 0xCBF29CE484222325;
};

}  // namespace

std::string record_of(const Mark& mark) {
  Record subtasks = Record::array();
  for (const auto& [name, about, points, earned, passed] : mark.score.subtasks)
    subtasks.push_back(
        Record::array({name, packed(about), packed(points), packed(earned), passed}));
  return Record::array({packed(mark.verdict), packed(mark.score.points), subtasks, mark.review,
                        packed(mark.line), packed(mark.cause), packed(mark.kind),
                        packed(mark.report)})
      .dump(-1, ' ', false, Record::error_handler_t::replace);
}

Mark mark_from(const std::string& record) {
  const Record all = Record::parse(record);
  Score score{optional_from<double>(all.at(1))};
  for (const Record& part : all.at(2)) {
    score.subtasks.push_back({part.at(0), text_from(part.at(1)), optional_from<double>(part.at(2)),
                              optional_from<double>(part.at(3)), part.at(4)});
  }
  return {optional_from<Verdict>(all.at(0)),
          score,
          all.at(3),
          optional_from<int>(all.at(4)),
          text_from(all.at(5)),
          text_from(all.at(6)),
          text_from(all.at(7))};
}

std::string record_of(const Fit& fit) {
  return Record::array({fit.passed, fit.compiles, fit.in_doubt}).dump();
}

Fit fit_from(const std::string& record) {
  const Record all = Record::parse(record);
  return {all.at(0), all.at(1), all.at(2)};
}

std::string fingerprint_of(const Listed& problem) {
  if (!problem.key) return "";
  const AnswerKey& key = *problem.key;
  Digest digest;
  for (const Entry& file : problem.files) digest.add(file);
  // What a flag may have set in place of the files' own.
  digest.add(formatted("{} {} {} {} {} {}", problem.name, key.allowance.seconds,
                       key.allowance.seconds_by_language.size(), key.allowance.memory,
                       key.leeway.absolute.value_or(-1), key.leeway.relative.value_or(-1)));
  for (const Group& group : key.groups()) digest.add(formatted("{}", group.points.value_or(-1)));
  if (problem.package) {
    const Parts& parts = problem.package->parts;
    digest.add(parts.solution.value_or(Part()));
    digest.add(parts.generator ? *parts.generator : Part());
    digest.add(parts.checker.value_or(Checker()).part);
  }
  return digest.text();
}

}  // namespace gabarito
