// How an output differs from its answer, piece by piece.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/tokens.h"

namespace gabarito {

struct Difference {
  // In the order in which they are told.
  enum class Kind {
    kExtraText,
    kEncoding,
    kLetterCase,
    kAccent,
    kSpelling,
    kMissingText,
    kPadding,
    kDecimals,
    kGlued,  // values with nothing between them
    kSeparator,
    kFraction,  // only the whole part of a number
    kExtraValue,
    kMissingValue,
    kValue,
  };

  Kind kind;
  std::string got;
  std::string wanted;
  // The same with a piece on each side, which a separator needs to be seen.
  std::string got_in_place;
  std::string wanted_in_place;
  bool is_first = false;  // nothing comes before it
  bool is_last = false;
};

// `texts` are the program's own that no answer has; each counts as one piece. Of a long output,
// only the part that follows the first difference is compared.
std::vector<Difference> differences(std::string_view output, std::string_view answer,
                                    const std::vector<std::string>& texts, const Leeway& leeway);

// Whether the words are in the text, and not as part of longer ones.
bool has_words(std::string_view text, std::string_view words);
bool has_letter(std::string_view text);

// Of a number as it is printed.
std::size_t decimal_places(std::string_view number);

}  // namespace gabarito
