// Values as bytes, from one of our processes to another, by cereal. A struct takes part through a
// function `serialize`.
#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <filesystem>
#include <sstream>

#include "gabarito/text.h"

namespace cereal {

// A string would convert to a path, and so have two ways to go.
void serialize(auto& archive, std::same_as<std::filesystem::path> auto& path) {
  std::string text = path;
  archive(text);
  path = text;
}

}  // namespace cereal

namespace gabarito {

void serialize(auto& archive, Text& text) { archive(text.en, text.pt); }

std::string to_bytes(const auto&... values) {
  std::ostringstream bytes;
  cereal::BinaryOutputArchive{bytes}(values...);
  return std::move(bytes).str();
}

void from_bytes(std::string bytes, auto&... values) {
  std::istringstream stream(std::move(bytes));
  cereal::BinaryInputArchive{stream}(values...);
}

}  // namespace gabarito
