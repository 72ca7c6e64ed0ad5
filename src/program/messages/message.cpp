#include "program/messages/message.h"

#include <algorithm>
#include <charconv>

#include "library/text/search.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

std::optional<Blanks> fit_one(std::string_view text, std::string_view form) {
  Blanks blanks;
  for (std::size_t passed = 0;; ++passed) {
    const std::string_view piece = form.substr(0, form.find("{}"));
    const bool is_last = piece.size() == form.size();
    const std::size_t at =
        is_last && piece.empty() ? std::min(text.find('\n'), text.size()) : text.find(piece);
    if (at == std::string_view::npos) return std::nullopt;
    if (passed > 0) blanks.at(passed - 1) = text.substr(0, at);
    if (is_last) return blanks;
    text.remove_prefix(at + piece.size());
    form.remove_prefix(piece.size() + 2);
  }
}

}  // namespace

std::optional<Blanks> fit(std::string_view text, std::string_view forms) {
  for (const std::string_view form : split(forms, "\n")) {
    if (const auto blanks = fit_one(text, form)) return blanks;
  }
  return std::nullopt;
}

int leading_number(std::string_view text) {
  int number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

Place place_in(std::string_view text) {
  Place place{text};
  for (int round = 0; round < 2; ++round) {
    const std::size_t colon = place.file.rfind(':');
    const int number =
        colon == std::string_view::npos ? 0 : leading_number(place.file.substr(colon + 1));
    if (number > 0) place = {place.file.substr(0, colon), number, place.line};
  }
  return place;
}

std::string snippet(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return glimpse(joined(split(text, " \t\r\n`"), " "), kLongest);
}

std::optional<Cause> explain(Message& message, const Meanings& meanings) {
  for (const auto& [forms, explanation] : meanings) {
    const auto blanks = forms.empty() ? Blanks() : fit(message.text, forms);
    if (!blanks) continue;
    message.blanks = *blanks;
    if (const Rule* rule = std::get_if<Rule>(&explanation)) {
      return (*rule)(message.blank(0), message.blank(1), message.blank(2), message.line)
          .at(message.line);
    }
    if (auto cause = std::get<Explain>(explanation)(message)) return cause;
  }
  return std::nullopt;
}

}  // namespace gabarito
