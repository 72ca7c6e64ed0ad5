#include "judge/dialect.h"

#include <algorithm>
#include <cctype>

#include "gabarito/error.h"
#include "input/whole_text.h"
#include "judge/phrases.h"
#include "system/memory.h"
#include "text/search.h"

namespace gabarito {
namespace {

// In the order of Dialect.
constexpr std::array<DialectRules, 6> kRules{{
    {"c", {".c"}, 1, native_exception},
    {"cpp", {".cpp", ".cc", ".cxx", ".c++"}, 1, native_exception},
    {"python", {".py", ".py3"}, 5, python_exception},
    {"java", {".java"}, 3, java_exception},
    {"javascript", {".js", ".mjs", ".cjs"}, 3, javascript_exception},
    {"command", {}, 1, any_exception},
}};

// The length of the comment or string that `text` starts with, or 0.
std::size_t prose_length(std::string_view text, Dialect dialect) {
  using Fence = std::pair<std::string_view, std::string_view>;
  const Fence line_comment{dialect == Dialect::kPython ? "#" : "//", "\n"};
  for (const auto& [open, close] :
       {line_comment, Fence{"/*", "*/"}, Fence{R"(""")", R"(""")"}, Fence{"'''", "'''"},
        Fence{"\"", "\""}, Fence{"'", "'"}, Fence{"`", "`"}}) {
    if (!text.starts_with(open)) continue;
    std::size_t end = open.size();
    while (end < text.size() && !text.substr(end).starts_with(close)) {
      end += text[end] == '\\' ? 2 : 1;
    }
    return std::min(end + close.size(), text.size());
  }
  return 0;
}

}  // namespace

const DialectRules& rules_of(Dialect dialect) {
  return kRules.at(static_cast<std::size_t>(dialect));
}

Dialect dialect_of(std::string_view file_name) {
  if (file_name.ends_with(".C")) return Dialect::kCpp;  // as for GCC; the judge also tries it as C
  const std::string name = lower_case(file_name);
  for (std::size_t i = 0; i < kRules.size(); ++i) {
    for (const std::string_view extension : kRules[i].extensions) {
      if (!extension.empty() && name.ends_with(extension)) return Dialect(i);
    }
  }
  throw UsageError(say::kUnknownLanguage(quote(file_name)));
}

SourceText read_source(Source& file) {
  constexpr std::size_t kLargest = 16 * kMegabyte;
  const std::string bytes = read_all(file, kLargest);
  if (bytes.size() > kLargest) throw UsageError(say::kSourceTooLarge(megabytes(kLargest)));
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  return {as_utf8(bytes), is_utf16 || bytes.starts_with("\uFEFF"), is_utf16};
}

std::string bare_code(std::string_view source, Dialect dialect) {
  const auto in_word = [](unsigned char byte) { return std::isalnum(byte) != 0 || byte == '_'; };
  std::string code = " ";
  while (!source.empty()) {
    std::size_t length = prose_length(source, dialect);
    if (length == 0) {
      length = std::max<std::size_t>(std::ranges::find_if_not(source, in_word) - source.begin(), 1);
      if (source.front() > ' ') code.append(source.substr(0, length)) += ' ';
    }
    source.remove_prefix(length);
  }
  return code;
}

}  // namespace gabarito
