#include "library/input/collector.h"

namespace gabarito {
namespace {

std::int64_t trailing_breaks(std::string_view text) {
  std::int64_t breaks = 0;
  for (std::size_t i = text.size() - 1; !is_digit(text[i]); --i) {
    if (text[i] == '\r' || (text[i] == '\n' && text[i - 1] != '\r')) ++breaks;
  }
  return breaks;
}

}  // namespace

void Collector::tokenize(std::string_view text) {
  try {
    while (const auto number = tokenizer_.next(text, cell_)) add(*number);
  } catch (const InputError&) {
    const bool explained = layout_.missing() < 0 && odd_line_explains_fault();
    if (fault_ && !explained) throw InputError(*fault_);
    throw;
  }
}

bool Collector::accept(std::string_view text, const Scan& scan, const std::function<bool()>& take) {
  const auto numbers = static_cast<std::int64_t>(scan.numbers);
  if (!scan.plain || numbers > layout_.missing()) return false;
  if (layout_.watching() && !scan.regular) return false;
  if (!fault_ && !take()) return false;

  const Position start = tokenizer_.position();
  const auto rest = static_cast<std::int64_t>(text.size() - scan.last_line_offset);
  const Position end{start.line + static_cast<std::int64_t>(scan.line_breaks),
                     rest + (scan.line_breaks == 0 ? start.column : 1)};
  tokenizer_.jump_to(end);

  const auto head = scan.lines_opened == 0 ? numbers : std::int64_t(scan.first_opener);
  const std::int64_t tail = head == numbers ? 0 : (numbers - head - 1) % table_.width + 1;
  layout_.add(head, start.line);
  layout_.add_whole_lines(numbers - head - tail);
  if (tail > 0) layout_.add(tail, end.line - trailing_breaks(text));
  return true;
}

void Collector::finish() {
  const Position end = tokenizer_.position();
  tokenize(" ");
  layout_.end_line();
  if (fault_ && !(layout_.missing() > 0 && odd_line_explains_fault())) throw InputError(*fault_);
  layout_.check_complete(end);
}

double Collector::fraction_done() const {
  return static_cast<double>(layout_.count()) / static_cast<double>(table_.rows * table_.width);
}

void Collector::add(Number number) {
  layout_.add(1, number.position.line);
  if (layout_.missing() < 0) throw layout_.too_many(number.position);
  if (fault_ && number.position.line > fault_->position().line && !odd_line_explains_fault()) {
    throw InputError(*fault_);
  }
  try {
    if (!fault_) sink_.add(number);
  } catch (const InputError& fault) {
    fault_ = fault;
    cell_.min = 0;  // only the count matters now, and the kernels alone let 0 through
  }
}

bool Collector::odd_line_explains_fault() const {
  return fault_ && layout_.odd_line() && *layout_.odd_line() <= fault_->position().line;
}

}  // namespace gabarito
