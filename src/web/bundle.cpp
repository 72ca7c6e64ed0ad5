#include "web/bundle.h"

#include <algorithm>

#include "host/archive/phrases.h"
#include "problem/given/phrases.h"
#include "problem/given/zip_name.h"

namespace gabarito::web {
namespace {

// As on the command line, a file with wrong bytes matters only if it is read.
Entry entry_of(const Json& file, const Helper& helper) {
  const Json& path = file.at("path");
  const auto raw = path.is_array() ? path.get<std::vector<char>>() : std::vector<char>();
  Entry entry{path.is_array() ? name_in_zip({raw.begin(), raw.end()}) : path.get<std::string>(),
              file.at("size"),
              [helper, span = Json{file.at("start"), file.at("size")}.dump()] {
                return helper("read", span);
              },
              file.value("isLink", false)};
  const std::string trouble = file.value("trouble", "");
  if (trouble == "encrypted") entry.fault = say::kEncrypted();
  if (trouble == "compression") entry.fault = say::kOddCompression();
  if (trouble.empty()) return entry;
  entry.read = [path = entry.path, why = entry.fault.value_or(say::kWrongSize())]() -> std::string {
    refuse(path, why);
  };
  return entry;
}

}  // namespace

std::vector<Entry> entries_of(const Json& listing, const Helper& helper) {
  if (listing.is_null()) throw UsageError(say::kNotAZip());
  const double announced = listing.at("size");
  check_extent(listing.at("count"), std::uint64_t(std::min(announced, 2.0 * kLargestArchive)));
  std::vector<Entry> entries;
  for (const Json& file : listing.at("files")) entries.push_back(entry_of(file, helper));
  return entries;
}

// An entry's path changes on its way here, so it is known by its bytes.
Unzip unzipper_of(const Json& listing, const Helper& helper) {
  return [listing, helper](const Entry& zip) {
    const std::string bytes = zip.read();
    for (const Json& file : listing.at("files")) {
      if (file.contains("inside") && file["size"] == bytes.size() &&
          entry_of(file, helper).read() == bytes)
        return entries_of(file["inside"], helper);
    }
    throw UsageError(say::kNotAZip());
  };
}

Decoders decoders_of(const Helper& helper) {
  const auto decoder = [&](const char* notation, Phrase broken) {
    return [=](const std::string& text) {
      const Json reply = Json::parse(helper(notation, text));
      if (reply.contains("line")) throw UsageError(broken(reply["line"].get<int>()));
      if (!reply.contains("json")) throw UsageError(say::kHugeYaml());
      return reply["json"].get<std::string>();
    };
  };
  return {decoder("yaml", say::kBrokenYaml), decoder("xml", say::kBrokenXml)};
}

Json hand_over(std::string_view name, std::string_view bytes, const Helper& helper) {
  return {{"name", name}, {"address", helper("keep", bytes)}};
}

}  // namespace gabarito::web
