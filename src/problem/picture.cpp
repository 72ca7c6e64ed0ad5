#include "problem/picture.h"

#include "text/format.h"
#include "text/markup.h"

namespace gabarito {

void Picture::box(Point centre, int width, int height, int corner, std::string_view style,
                  double opacity) {
  shapes_ += formatted(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" class="{}")",
                       centre.x - width / 2, centre.y - height / 2, width, height, corner, style);
  shapes_ += opacity < 1 ? formatted(" fill-opacity=\"{:.2f}\"/>\n", opacity) : "/>\n";
}

void Picture::circle(Point centre, int radius, std::string_view style) {
  box(centre, 2 * radius, 2 * radius, radius, style);
}

void Picture::text(Point centre, std::string_view words, std::string_view style) {
  shapes_ += formatted("<text x=\"{}\" y=\"{}\" class=\"{}\">{}</text>\n", centre.x, centre.y,
                       style, escape_html(words));
}

void Picture::line(Point from, Point to, std::string_view style) {
  shapes_ +=
      formatted("<path d=\"M{} {}L{} {}\" class=\"{}\"/>\n", from.x, from.y, to.x, to.y, style);
}

// It grows for a projector. On a phone it shrinks only while its text is legible, then scrolls.
std::string Picture::to_html(Language language) const {
  return formatted(
      "<figure style=\"--width:{0}px\"><div class=\"scroll\">"
      "<svg viewBox=\"0 0 {0} {1}\" role=\"img\" aria-label=\"{2}\" "
      "style=\"min-width:{3}px;max-width:{4}px\">\n{5}</svg></div>"
      "<figcaption>{2}</figcaption></figure>\n",
      width_, height_, escape_html(caption_.in(language)), width_ * 2 / 3, width_ * 3 / 2, shapes_);
}

}  // namespace gabarito
