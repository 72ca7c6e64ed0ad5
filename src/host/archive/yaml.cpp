#include <yaml.h>

#include <nlohmann/json.hpp>
#include <span>

#include "gabarito/error.h"
#include "host/archive/archive.h"
#include "host/archive/phrases.h"

namespace gabarito {
namespace {

using Json = nlohmann::json;

class Document {
 public:
  explicit Document(const std::string& yaml) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char*>(yaml.data()),
                                 yaml.size());
    const bool loaded = yaml_parser_load(&parser, &document_) != 0;
    const std::size_t line = parser.problem_mark.line + 1;
    yaml_parser_delete(&parser);
    if (!loaded) throw UsageError(say::kBrokenYaml(line));
  }
  Document(const Document&) = delete;
  Document& operator=(const Document&) = delete;
  ~Document() { yaml_document_delete(&document_); }

  // An alias can make a small file endless.
  Json to_json(int index = 1, int depth = 0) {
    constexpr int kDeepest = 32;
    const yaml_node_t* const node = yaml_document_get_node(&document_, index);
    if (node == nullptr) return nullptr;
    const bool scalar = node->type == YAML_SCALAR_NODE;
    size_ += 16 + (scalar ? node->data.scalar.length : 0);
    if (depth > kDeepest || size_ > kMegabyte) throw UsageError(say::kHugeYaml());
    if (scalar) {
      const std::string text = reinterpret_cast<const char*>(node->data.scalar.value);
      return text.empty() || text == "null" || text == "~" ? Json() : Json(text);
    }

    Json json;
    if (node->type == YAML_SEQUENCE_NODE) {
      const auto& items = node->data.sequence.items;
      for (const int item : std::span(items.start, items.top))
        json.push_back(to_json(item, depth + 1));
      return json;
    }
    const auto& pairs = node->data.mapping.pairs;
    for (const auto& [key, value] : std::span(pairs.start, pairs.top)) {
      const Json name = to_json(key, depth + 1);
      if (name.is_string()) json[name.get<std::string>()] = to_json(value, depth + 1);
    }
    return json;
  }

 private:
  yaml_document_t document_{};
  std::uint64_t size_ = 0;
};

}  // namespace

std::string yaml_to_json(const std::string& yaml) { return Document(yaml).to_json().dump(); }

}  // namespace gabarito
