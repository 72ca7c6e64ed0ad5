#include "causes/search/chance.h"

#include <algorithm>
#include <cmath>

#include "library/text/search.h"
#include "program/syntax/places.h"

namespace gabarito {
namespace {

bool has_reading(const Node& code) {
  return std::ranges::any_of(all_in(code), [](const Node* node) { return reads(*node); });
}

const Node& statement_around(const Node& node) {
  return node.parent == nullptr || is_statement(node) ? node : statement_around(*node.parent);
}

}  // namespace

double bits_in(const Screen::Sample& failure, std::span<const Screen::Sample> cases) {
  constexpr double kMost = 12;
  constexpr std::string_view kBetween = " \t\r\n,:/()[]";
  const std::string& answer = failure.test.answer;
  const std::string output = failure.output.value_or("");
  const auto wanted = split(answer, kBetween);
  const auto got = split(output, kBetween);
  double bits =
      1 + std::log2(1 + double(std::max(wanted.size(), got.size()) - in_common(wanted, got)));
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    if (std::ranges::count(got, wanted[i]) > 0) continue;
    const double near = got.size() == wanted.size() ? real_of(got[i]).value_or(0) : 0;
    const auto number = real_of(wanted[i]);
    bits += number
                ? std::log2(1 + std::abs(*number - near)) + 3 * double(mentions(wanted[i], {"."}))
                : double(wanted[i].size()) / 2;
  }
  const auto sharing =
      std::ranges::count(cases, answer, [](const auto& one) { return one.test.answer; });
  if (sharing > 1) bits = std::min(bits, std::log2(double(cases.size()) / double(sharing)));
  return std::clamp(bits, 1.0, kMost);
}

double bits_for_passing(const Screen& screen, const std::set<std::size_t>& but_for) {
  double bits = 1.5 * std::log2(1 + double(screen.cases().size() - screen.failures().size()));
  // Even the likeliest edits are many, and one or two tests let some of them through.
  bits -= 3 * std::max(0.0, 3 - double(screen.cases().size()));
  for (std::size_t i = 0; i < screen.failures().size(); ++i)
    bits += but_for.contains(i) ? 0 : bits_in(screen.failures()[i], screen.cases());
  return bits;
}

// Each step in cost stands for about ten times as many edits.
double bits_to_pick(const std::vector<const Edit*>& edits) {
  double bits = 3 * double(edits.size() - 1);
  for (const Edit* edit : edits) bits += 3.5 * std::max(edit->cost - 1.2, 0.0);
  return bits;
}

bool ignores_input(const Edit& edit, const Syntax& syntax, const Variables& variables) {
  const auto is_gone = [&](const Node& node) {
    const std::string_view name =
        node.role == Role::kCall ? callee(node).text : split(node.text, " :>").front();
    const auto replaces = [&](const Change& change) {
      return change.where == Change::Where::kInstead && change.node->contains(node);
    };
    const auto keeps = [&](const Change& change) {
      return mentions(bare_code(change.text, syntax.grammar()), {formatted(" {} ", name)});
    };
    return std::ranges::any_of(edit.changes, replaces) && std::ranges::none_of(edit.changes, keeps);
  };
  const bool reads_anew = std::ranges::any_of(edit.changes, [&](const Change& change) {
    return mentions(change.text, split(syntax.grammar().reading, " "));
  });
  for (const Node& node : syntax.nodes()) {
    if (reads(node) && is_gone(node) && !reads_anew) return true;
  }
  return std::ranges::any_of(variables.all(), [&](const Variable& variable) {
    bool is_read = false;
    bool loses_use = false;
    for (const Node& use : syntax.nodes()) {
      if (use.text != variable.name->text || variables.of(use) != &variable) continue;
      const Node& statement = statement_around(use);
      if (body_of(statement) == nullptr && has_reading(statement)) {
        is_read = true;
      } else if (&use != variable.name) {
        if (!is_gone(use)) return false;
        loses_use = true;
      }
    }
    return is_read && loses_use;
  });
}

}  // namespace gabarito
