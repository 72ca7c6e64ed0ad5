#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "gabarito/text.h"

namespace gabarito {

inline auto fields(Text& text) { return std::tie(text.en, text.pt); }

// Values as bytes, from one of our processes to another. A struct takes part through a function
// `fields` that ties its members, so one description serves both directions.
class Wire {
 public:
  template <class Value>
  static std::string pack(Value value) {
    Wire wire;
    wire.carry(value);
    return std::move(wire.written_);
  }

  template <class Value>
  static Value unpack(std::string_view bytes) {
    Wire wire;
    wire.unread_ = bytes;
    Value value{};
    wire.carry(value);
    return value;
  }

 private:
  template <class Value>
  void carry(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      carry_bytes(&value, sizeof value);
    } else {
      std::apply([this](auto&... members) { (this->carry(members), ...); }, fields(value));
    }
  }

  void carry(std::string& text) {
    text.resize(carried(text.size()));
    carry_bytes(text.data(), text.size());
  }

  void carry(std::filesystem::path& path) { path = carried(path.string()); }

  template <class First, class Second>
  void carry(std::pair<First, Second>& pair) {
    carry(pair.first);
    carry(pair.second);
  }

  template <class Value>
  void carry(std::optional<Value>& value) {
    if (carried(value.has_value())) carry(value ? *value : value.emplace());
  }

  template <class Value>
  void carry(std::vector<Value>& values) {
    values.resize(carried(values.size()));
    for (Value& value : values) carry(value);
  }

  template <class Key, class Value>
  void carry(std::map<Key, Value>& map) {
    const auto pairs = carried(std::vector<std::pair<Key, Value>>(map.begin(), map.end()));
    map.insert(pairs.begin(), pairs.end());
  }

  template <class Value>
  Value carried(Value value) {
    carry(value);
    return value;
  }

  void carry_bytes(void* bytes, std::size_t size) {
    if (unread_) {
      unread_->remove_prefix(unread_->copy(static_cast<char*>(bytes), size));
    } else {
      written_.append(static_cast<char*>(bytes), size);
    }
  }

  std::string written_;
  std::optional<std::string_view> unread_;
};

}  // namespace gabarito
