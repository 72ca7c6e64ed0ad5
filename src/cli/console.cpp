#include "cli/console.h"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "cli/phrases.h"
#include "library/system/environment.h"
#include "library/system/failure.h"

namespace gabarito {
namespace {

using namespace std::chrono_literals;

void to_standard_error(const std::string& text) { std::fputs(text.c_str(), stderr); }

}  // namespace

Language language_of_environment() {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    const std::string_view value = environment(name);
    if (!value.empty()) return value.starts_with("pt") ? Language::kPortuguese : Language::kEnglish;
  }
  return Language::kEnglish;
}

Console::Console(Language language)
    : style_{.language = language,
             .colour = ::isatty(STDOUT_FILENO) == 1 && environment("NO_COLOR").empty() &&
                       environment("TERM") != "dumb"},
      terminal_(::isatty(STDERR_FILENO) == 1),
      next_progress_(std::chrono::steady_clock::now() + 500ms) {}

void Console::write(std::string_view bytes) {
  if (progress_shown_ && ::isatty(STDOUT_FILENO) == 1) clear_progress();
  if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) {
    throw ResourceError(say::kCannotWriteOutput(reason()));
  }
}

void Console::flush() {
  clear_progress();
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw ResourceError(say::kCannotWriteOutput(reason()));
  }
}

void Console::tell(const Text& message, std::string_view place) {
  clear_progress();
  to_standard_error(formatted("{}: {}\n", place, message.in(language())));
}

void Console::progress(const Text& task, double fraction_done) {
  if (!terminal_ || std::chrono::steady_clock::now() < next_progress_) return;
  next_progress_ = std::chrono::steady_clock::now() + 100ms;
  progress_shown_ = true;
  to_standard_error(
      formatted("\r\x1B[K{}… {:.0f}%", task.in(language()), 100 * std::min(fraction_done, 1.0)));
}

void Console::clear_progress() {
  if (progress_shown_) to_standard_error("\r\x1B[K");
  progress_shown_ = false;
}

}  // namespace gabarito
