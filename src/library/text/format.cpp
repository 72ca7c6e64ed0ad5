#define FMT_HEADER_ONLY
#include "library/text/format.h"

namespace gabarito {

std::string vformatted(std::string_view format, fmt::format_args args) {
  return fmt::vformat(format, args);
}

}  // namespace gabarito
