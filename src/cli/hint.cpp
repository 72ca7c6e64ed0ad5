#include "cli/invocation.h"
#include "library/text/search.h"
#include "library/text/wrap.h"
#include "problem/render/phrases.h"

namespace gabarito {
namespace {

Status run_hint(Invocation& call) {
  const std::vector<Phrase> hints = call.problem().lesson().hints;
  const auto& operands = call.arguments.operands();
  const std::string asked = operands.size() > 1 ? operands[1] : "1";
  const std::size_t number = parse_number<std::size_t>(asked).value_or(0);
  if (number < 1 || number > hints.size())
    throw UsageError(say::kNoSuchHint(quote(asked), hints.size()));

  const Style style = call.console.style();
  call.console.write(style.bold(say::kHintNumber(number, hints.size()).in(style.language)) + "\n");
  for (const std::string_view paragraph : split(hints[number - 1].in(style.language), "\n"))
    call.console.write("\n" + wrap(paragraph));
  return kDone;
}

}  // namespace

Command hint_command() { return {"hint", say::kHintOperands, 2, say::kHint, {}, run_hint}; }

}  // namespace gabarito
