#pragma once

#include <string>
#include <string_view>

#include "gabarito/text.h"

namespace gabarito {

struct Point {
  int x;
  int y;
};

// An SVG drawing. Shapes name a style of the page, which sets the colours for light and dark:
// "solid", "ghost" (dashed), "mark" (a heavy outline), "tint", "heat" and "ink" for shapes;
// "label", "small" and "strong" for text.
class Picture {
 public:
  Picture(int width, int height, Text caption)
      : width_(width), height_(height), caption_(std::move(caption)) {}

  // All are placed by their centre.
  void box(Point centre, int width, int height, int corner, std::string_view style,
           double opacity = 1);
  void circle(Point centre, int radius, std::string_view style);
  void text(Point centre, std::string_view words, std::string_view style);
  void line(Point from, Point to, std::string_view style);

  // A <figure>.
  std::string to_html(Language language) const;

 private:
  int width_;
  int height_;
  Text caption_;
  std::string shapes_;
};

}  // namespace gabarito
