// The calls that take a zip of tests. The page unpacks it, and turns its YAML into JSON.
#include <algorithm>
#include <map>

#include "host/archive/phrases.h"
#include "problem/formats/read.h"
#include "problem/given/pairing.h"
#include "problem/given/phrases.h"
#include "web/calls.h"
#include "web/page_runner.h"
#include "web/phrases.h"

namespace gabarito::web {
namespace {

std::shared_ptr<const AnswerKey> opened;

Text trouble_of(const Json& file) {
  const std::map<std::string, Text> troubles{
      {"encrypted", say::kEncrypted()},
      {"compression", say::kOddCompression()},
      {"damaged", say::kWrongSize()},
      {"broken-yaml", say::kBrokenYaml(file.value("line", 0))},
      {"huge-yaml", say::kHugeYaml()}};
  return troubles.at(file.at("trouble"));
}

// As on the command line, a file with wrong bytes matters only if it is read.
Entry entry_of(const Json& file, std::string_view bytes) {
  Entry entry{file.at("path"), bytes.size(),
              [kept = std::make_shared<std::string>(bytes)] { return *kept; }, file.at("isLink")};
  if (!file.contains("trouble")) return entry;
  if (file["trouble"] == "encrypted" || file["trouble"] == "compression")
    entry.fault = trouble_of(file);
  entry.read = [path = entry.path, why = trouble_of(file)]() -> std::string { refuse(path, why); };
  return entry;
}

}  // namespace

std::shared_ptr<const AnswerKey> opened_tests() {
  if (!opened) throw std::logic_error("no tests are open");
  return opened;
}

Json admit_tests(const Request& request) {
  const double announced = request.arguments.at("bytes");
  const auto bytes = std::uint64_t(std::min(announced, 2.0 * kLargestArchive));
  check_extent(request.arguments.at("files"), bytes);
  if (bytes > kMostTestsMegabytes * kMegabyte)
    throw UsageError(say::web::kTooLarge(kMostTestsMegabytes));
  return true;
}

Json open_tests(const Request& request) {
  const Json& arguments = request.arguments;
  opened.reset();
  std::vector<Entry> entries;
  for (std::string_view rest = request.bytes; const Json& file : arguments.at("files")) {
    entries.push_back(entry_of(file, rest.substr(0, file.at("size"))));
    rest.remove_prefix(entries.back().size);
  }
  std::optional<double> tolerance;
  if (arguments.contains("tolerance")) tolerance = arguments["tolerance"].get<double>();
  const Decoders decoders{[](const std::string& json) { return json; },
                          [](const std::string& /*xml*/) -> std::string {
                            throw UsageError(say::web::kNeedsCommandLine());
                          }};
  Package package =
      read_package(arguments.at("name"), std::move(entries), decoders, {.tolerance = tolerance});
  // The page runs no part, and gives a program only its standard streams.
  const bool has_parts = package.parts.checker || package.parts.solution ||
                         std::ranges::any_of(package.tests, [](const GivenTest& test) {
                           return test.made_by.has_value();
                         });
  if ((has_parts && package.needs_parts()) || package.files.any())
    throw UsageError(say::web::kNeedsCommandLine());
  package.parts = {};
  static Cache cache;
  PageRunner idle(1, 0);
  opened = std::make_shared<AnswerKey>(answer_key_of(package, idle, cache).result());
  return {{"tests", opened->suite.size()},
          {"subtasks", opened->groups().size()},
          {"seconds", opened->allowance.seconds},
          {"megabytes", megabytes(opened->allowance.memory)}};
}

}  // namespace gabarito::web
