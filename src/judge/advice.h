#pragma once

#include <string_view>
#include <vector>

#include "gabarito/text.h"

namespace gabarito {

struct Advice {
  std::string_view id;
  Text words;
  std::vector<std::string_view> same_outputs;  // other mistakes that no input tells from this one
  std::string_view also;                       // a second mistake, made with this one
};

}  // namespace gabarito
