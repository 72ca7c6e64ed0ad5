#include "judge/submission.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "judge/dialect.h"
#include "judge/excerpt.h"
#include "judge/phrases.h"
#include "text/unicode.h"
#include "text/visible.h"

namespace gabarito {
namespace {

Limits limits_for(Dialect dialect, double seconds, std::uint64_t memory) {
  const int factor = rules_of(dialect).time_factor;
  return {factor * seconds, factor * (2 * seconds + 1), memory};
}

// Tools print the name in their messages, where a sign in it would pass for their own punctuation,
// and they would take a leading dash for an option.
std::string plain_name(std::string_view path) {
  constexpr std::size_t kLongest = 64;
  const std::string_view name = path.substr(path.rfind('/') + 1);
  const std::size_t dot = std::min(name.rfind('.'), name.size());
  std::string stem(start_of(visible(as_typed(name.substr(0, dot))), kLongest));
  const auto is_sign = [](unsigned char byte) {
    return byte <= 0x7F && std::isalnum(byte) == 0 && byte != '-';
  };
  std::ranges::replace_if(stem, is_sign, '_');
  if (stem.empty() || stem.front() == '-') stem.insert(0, "_");
  return stem.append(name.substr(dot));
}

Program without_accents(Program program) {
  std::ranges::replace_if(
      program.source, [](unsigned char byte) { return byte > 0x7F; }, '_');
  return program;
}

}  // namespace

Submission::Submission(const std::string& file_name, Source& file, double seconds,
                       std::uint64_t memory)
    : program{.dialect = dialect_of(file_name),
              .file_name = plain_name(file_name),
              .memory = memory},
      limits(limits_for(program.dialect, seconds, memory)) {
  SourceText source = read_source(file);
  program.source = std::move(source.text);
  if (source.had_mark) byte_order_mark = "\uFEFF";
  if (source.was_utf16) hints.push_back({"encoding", say::kHintUtf16()});
}

Submission::Submission(std::vector<std::string> command, double seconds, std::uint64_t memory)
    : program{.command = std::move(command), .memory = memory},
      limits(limits_for(program.dialect, seconds, memory)) {}

const Build& Submission::build(Runner& runner) {
  if (!build_) {
    build_ = runner.build(program);
    if (const Sign* main = find_sign(build_->signs, Sign::Kind::kMainClass)) {
      hints.push_back({"main-class", say::kHintMainClass(main->detail)});
    }
  }
  if (build_->id || settled_) return *build_;

  if (program.file_name.ends_with(".C")) {
    Program as_c = program;
    as_c.dialect = Dialect::kC;
    if (Build other = runner.build(as_c); other.id) {
      program = std::move(as_c);
      build_ = std::move(other);
    }
  } else if (valid_utf8(program.source) != program.source &&
             runner.build(without_accents(program)).id) {
    hints.push_back({"encoding", say::kHintNotUtf8()});
  }
  settled_ = true;
  return *build_;
}

}  // namespace gabarito
