#include "judge/submission.h"

#include <algorithm>
#include <utility>

#include "gabarito/error.h"
#include "judge/phrases.h"
#include "languages/list.h"
#include "library/input/whole_text.h"
#include "library/text/search.h"
#include "library/text/unicode.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

Limits limits_for(const Program& program, const Allowance& allowance) {
  const double seconds = allowance.seconds_for(*program.language);
  return {seconds, 2 * seconds + program.language->time_factor, allowance.memory};
}

const ProgrammingLanguage* require_language(const std::string& file_name) {
  if (const ProgrammingLanguage* language = language_of(file_name)) return language;
  throw UsageError(say::kUnknownLanguage(quote(file_name), language_extensions()));
}

}  // namespace

Submission::Submission(const std::string& file_name, Source& file, const Allowance& allowance)
    : program{.language = require_language(file_name),
              .file_name = plain_name(file_name),
              .memory = allowance.memory},
      limits(limits_for(program, allowance)) {
  constexpr std::size_t kLargest = 16 * kMegabyte;
  const std::string bytes = read_all(file, kLargest);
  if (bytes.size() > kLargest) throw UsageError(say::kSourceTooLarge(megabytes(kLargest)));
  program.source = as_utf8(bytes);
  // Old Macs end lines so. Compilers take it, but the tree would be one line.
  if (!mentions(program.source, {"\n"})) std::ranges::replace(program.source, '\r', '\n');
  const bool is_utf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  if (is_utf16 || bytes.starts_with("\uFEFF")) byte_order_mark = "\uFEFF";
  if (is_utf16) hints.push_back(rule::kHintUtf16().aside());
}

Submission::Submission(std::vector<std::string> command, const Allowance& allowance)
    : program{.language = &unknown_language(),
              .command = std::move(command),
              .memory = allowance.memory},
      limits(limits_for(program, allowance)) {}

Submission::Submission(const Part& part, const Allowance& allowance)
    : program(part.program), limits(limits_for(program, allowance)) {
  program.memory = allowance.memory;
}

Task<Build> Submission::build(Runner& runner) {
  const Build build = co_await runner.build(program);
  if (const Sign* main = find_sign(build.signs, Sign::Kind::kMainClass))
    hints.push_back(rule::kHintMainClass(main->detail).aside());
  if (build.id) co_return build;

  // The capitals of "A.C" may be the file system's doing.
  Program other = program;
  other.language = language_of(lower_case(program.file_name));
  if (other.language != nullptr && other.language != program.language) {
    const Build second = co_await runner.build(other);
    if (second.id) program = other;
    co_return second.id ? second : build;
  }
  if (valid_utf8(program.source) != program.source) {
    std::ranges::replace_if(
        other.source, [](unsigned char byte) { return byte > 0x7F; }, '_');
    const Build without_accents = co_await runner.build(other);
    if (without_accents.id) hints.push_back(rule::kHintNotUtf8());
  }
  co_return build;
}

}  // namespace gabarito
