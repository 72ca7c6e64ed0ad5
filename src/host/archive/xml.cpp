#include <algorithm>
#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "gabarito/error.h"
#include "host/archive/archive.h"
#include "host/archive/phrases.h"

namespace gabarito {
namespace {

nlohmann::json element_to_json(const pugi::xml_node& element, int depth) {
  constexpr int kDeepest = 32;
  nlohmann::json json{{"", element.child_value()}};
  for (const pugi::xml_attribute& attribute : element.attributes())
    json[attribute.name()] = attribute.value();
  for (const pugi::xml_node& child : element.children()) {
    if (child.type() == pugi::node_element && depth < kDeepest)
      json[std::string("<") + child.name()].push_back(element_to_json(child, depth + 1));
  }
  return json;
}

}  // namespace

std::string xml_to_json(const std::string& xml) {
  pugi::xml_document document;
  const pugi::xml_parse_result result =
      document.load_string(xml.c_str(), pugi::parse_default | pugi::parse_trim_pcdata);
  if (!result)
    throw UsageError(say::kBrokenXml(1 + std::ranges::count(xml.substr(0, result.offset), '\n')));
  return element_to_json(document.document_element(), 0)
      .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace gabarito
