#include "library/input/whole_text.h"

#include <array>

#include "library/input/utf8_source.h"

namespace gabarito {

std::string read_all(Source& source, std::size_t enough) {
  std::string bytes;
  std::array<char, 16384> buffer{};
  while (const std::size_t size = bytes.size() > enough ? 0 : source.read(buffer))
    bytes.append(buffer.data(), size);
  return bytes;
}

std::string as_utf8(std::string_view bytes) {
  TextSource raw(bytes);
  Utf8Source decoded(raw);
  return read_all(decoded);
}

}  // namespace gabarito
