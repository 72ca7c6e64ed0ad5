#include "program/messages/message.h"

namespace gabarito {

std::optional<Cause> explain(Message& message, const Meanings& meanings) {
  for (const auto& [forms, explanation] : meanings) {
    const auto blanks = forms.empty() ? Blanks() : fit(message.text, forms);
    if (!blanks) continue;
    message.blanks = *blanks;
    if (const Rule* rule = std::get_if<Rule>(&explanation)) {
      return (*rule)(message.blank(0), message.blank(1), message.blank(2), message.line)
          .at(message.line);
    }
    if (auto cause = std::get<Explain>(explanation)(message)) return cause;
  }
  return std::nullopt;
}

}  // namespace gabarito
