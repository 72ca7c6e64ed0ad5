#pragma once

#include <bit>
#include <optional>
#include <string>

#include "gabarito/source.h"

namespace gabarito {

// Decodes input that starts with the UTF-16 mark, and passes all other input through. The mark
// itself is dropped, as is UTF-8's.
class Utf8Source : public Source {
 public:
  explicit Utf8Source(Source& source);

  // Never reads past the end twice, which on a terminal would wait again.
  std::size_t read(std::span<char> buffer) override;
  std::optional<std::size_t> peek(std::uint64_t offset, std::span<char> buffer) const override;

 private:
  void take_more();
  void decode();

  Source& source_;
  std::optional<std::endian> utf16_;
  std::string raw_;
  std::string decoded_;
  bool ended_ = false;
};

}  // namespace gabarito
