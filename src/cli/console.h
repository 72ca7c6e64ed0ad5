#pragma once

#include <chrono>
#include <string_view>

#include "problem/render/report.h"

namespace gabarito {

// From LC_ALL, LC_MESSAGES or LANG, after LANGUAGE. Only the names are read: no locale need exist.
Language language_of_environment();

// Results go to standard output, and all else to standard error.
class Console {
 public:
  explicit Console(Language language);

  const Style& style() const { return style_; }
  Language language() const { return style_.language; }

  // These throw ResourceError.
  void write(std::string_view bytes);
  void flush();
  Write writer() {
    return [this](std::string_view bytes) { write(bytes); };
  }

  // "PLACE: message"
  void tell(const Text& message, std::string_view place = "gabarito");
  // Shown only on a terminal, and only once the work has proved long.
  void progress(const Text& task, double fraction_done);

 private:
  void clear_progress();

  Style style_;
  bool terminal_;
  bool progress_shown_ = false;
  std::chrono::steady_clock::time_point next_progress_;
};

}  // namespace gabarito
