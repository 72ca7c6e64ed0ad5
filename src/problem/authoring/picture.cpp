#include "problem/authoring/picture.h"

#include <algorithm>

#include "library/text/markup.h"
#include "problem/authoring/phrases.h"

namespace gabarito {

Window Picture::window(Phrase name, std::size_t total, int most) {
  const auto count = static_cast<int>(total);
  const int first = std::clamp(view_.first.at(windows_.size()), 0, std::max(count - most, 0));
  return windows_.emplace_back(Window{name, first, std::min(first + most, count), count});
}

void Picture::panel(int width, int height) { panels_.push_back({width, height}); }

void Picture::box(Point centre, int width, int height, int corner, std::string_view style,
                  double opacity) {
  panels_.back().shapes +=
      formatted("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"{}\" class=\"{}\"{}/>\n",
                centre.x - width / 2, centre.y - height / 2, width, height, corner, style,
                opacity < 1 ? formatted(" fill-opacity=\"{:.2f}\"", opacity) : "");
}

void Picture::circle(Point centre, int radius, std::string_view style) {
  box(centre, 2 * radius, 2 * radius, radius, style);
}

void Picture::text(Point centre, const Text& words, std::string_view style) {
  text(centre, words.in(view_.language), style);
}

void Picture::text(Point centre, std::string_view words, std::string_view style) {
  panels_.back().shapes += formatted("<text x=\"{}\" y=\"{}\" class=\"{}\">{}</text>\n", centre.x,
                                     centre.y, style, escape_html(words));
}

void Picture::number(Point centre, std::int64_t value, std::string_view style) {
  text(centre, std::to_string(value), style);
}

void Picture::line(Point from, Point to, std::string_view style) {
  panels_.back().shapes +=
      formatted("<path d=\"M{} {}L{} {}\" class=\"{}\"/>\n", from.x, from.y, to.x, to.y, style);
}

void Picture::button(Point centre, int width, int height, Move move, const Text& name,
                     bool pressed) {
  if (!view_.playable) return;
  has_buttons_ = true;
  panels_.back().shapes +=
      formatted(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="8" role="button" tabindex="-1" )"
                R"(data-move="[{},{},{}]" aria-label="{}" aria-pressed="{}"/>)",
                centre.x - width / 2, centre.y - height / 2, width, height, move.from, move.to,
                move.value, escape_html(name.in(view_.language)), pressed);
}

std::string Picture::to_html() const {
  std::string caption = caption_.in(view_.language);
  for (const auto& [name, first, end, total] : windows_) {
    if (end - first < total)
      caption += " " + say::kPartOnly(name, first + 1, end, total).in(view_.language);
  }
  std::string panels;
  for (const auto& [width, height, shapes] : panels_) {
    panels += formatted("<svg viewBox=\"0 0 {0} {1}\" style=\"--width:{0}\">\n{2}</svg>", width,
                        height, shapes);
  }
  return formatted(
      "<figure{0}><div role=\"{1}\" aria-label=\"{2}\">{3}</div>"
      "<figcaption aria-hidden=\"true\">{2}</figcaption></figure>\n",
      panels_.size() == 1 ? " class=\"single\"" : "", has_buttons_ ? "group" : "img",
      escape_html(caption), panels);
}

}  // namespace gabarito
