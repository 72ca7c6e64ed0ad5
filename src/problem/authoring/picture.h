#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "library/text/phrase.h"
#include "problem/authoring/move.h"

namespace gabarito {

struct Point {
  int x;
  int y;
};

// How someone is looking at the pictures.
struct View {
  Language language;
  std::array<int, 2> first{};  // for each window of a picture, from 0
  bool playable = false;
  std::optional<int> picked;
};

// The part of a long list that a picture shows, counted from 0.
struct Window {
  Phrase name;
  int first;
  int end;
  int total;

  int size() const { return end - first; }
  bool has(int index) const { return first <= index && index < end; }
};

// SVG panels, which flow like words and so fit any screen if each fits a phone's 310 pixels.
// Shapes name a style of the page, which sets the colours for light and dark: "solid", "ghost"
// (dashed), "mark" (a heavy outline), "tint", "heat" and "ink" for shapes; "label", "small" and
// "strong" for text.
class Picture {
 public:
  Picture(Text caption, const View& view) : caption_(std::move(caption)), view_(view) {}

  // At most `most` of a list, from where the view asks. A picture has up to two windows.
  Window window(Phrase name, std::size_t total, int most);
  const std::vector<Window>& windows() const { return windows_; }

  // Starts the panel that the next shapes go on.
  void panel(int width, int height);

  // All are placed by their centre.
  void box(Point centre, int width, int height, int corner, std::string_view style,
           double opacity = 1);
  void circle(Point centre, int radius, std::string_view style);
  void text(Point centre, const Text& words, std::string_view style);
  void text(Point centre, std::string_view words, std::string_view style);
  void number(Point centre, std::int64_t value, std::string_view style);
  void line(Point from, Point to, std::string_view style);
  // Lets the player make a move there, if the view is playable.
  void button(Point centre, int width, int height, Move move, const Text& name, bool pressed);

  // A <figure>.
  std::string to_html() const;

 private:
  struct Panel {
    int width;
    int height;
    std::string shapes;
  };

  Text caption_;
  View view_;
  std::vector<Window> windows_;
  std::vector<Panel> panels_;
  bool has_buttons_ = false;
};

}  // namespace gabarito
