#include "repair/schema.h"

#include <algorithm>
#include <cstdlib>

#include "repair/probes.h"
#include "repair/slots.h"
#include "syntax/statements.h"
#include "text/format.h"
#include "text/search.h"

namespace gabarito {
namespace {

using Where = Change::Where;

// The lines of the program, not of its headers, that a compiler's errors name.
std::vector<std::size_t> blamed_lines(std::string_view words) {
  std::vector<std::size_t> lines;
  for (const std::string_view line : split(words, "\n")) {
    const auto fields = split(line, ":");
    const bool blames =
        mentions(line, {" error", "required from here", "requested here", "expansion of"});
    if (blames && fields.size() > 2 && line[0] != ' ' && !mentions(fields[0], {"/"}))
      lines.push_back(std::atoll(fields[1].data()));
  }
  return lines;
}

// Since no choice is sure to run, Java would not trust an assignment in one.
std::string_view java_default(const Node& declarator) {
  const Node& declaration = *declarator.parent;
  if (declaration.type != "local_variable_declaration" || declarator.field != "declarator" ||
      declarator.child("value") != nullptr)
    return "";
  const std::string_view type = declaration.child("type")->type;
  if (declarator.children.size() > 1 ||
      !is_one_of(type, "integral_type floating_point_type boolean_type"))
    return " = null";
  return type == "boolean_type" ? " = false" : " = 0";
}

}  // namespace

std::string Schema::add(const Changes& changes) {
  constexpr std::size_t kWrapping = 20;
  std::string variant;
  const Changes whole = *by_slot(syntax_, changes);
  for (const auto& [node, text, where] : whole) {
    const std::size_t probe = probe_number(syntax_, *node, where);
    std::vector<Choice>& choices = choices_[probe];
    const std::size_t at = std::ranges::find(choices, text, &Choice::code) - choices.begin();
    if (at == choices.size()) {
      choices.push_back({text});
      bytes_ += text.size() - std::ranges::count(text, ' ') + kWrapping;
    }
    variant += formatted("{} {} ", probe, at + 1);
  }
  return variant;
}

const std::string& Schema::write() {
  const std::string names = "int gabarito_probe(int); extern int gabarito_choices[];";
  source_.clear();
  if (syntax_.dialect() == Dialect::kC) source_ = names + "\n";
  if (syntax_.dialect() == Dialect::kCpp) source_ = "extern \"C\" { " + names + " }\n";
  write(syntax_.root());
  return source_ += '\n';
}

void Schema::write(const Node& node) {
  const Dialect dialect = syntax_.dialect();
  const std::size_t probe = probe_number(syntax_, node, Where::kInstead);
  const std::string call = probe_call(dialect, probe);
  Slot slot = slot_at(syntax_, node);
  if (slot == Slot::kValue && !has_choices(node)) slot = Slot::kNone;
  write_gap(node, Where::kBefore);
  if (slot == Slot::kStatement) {
    source_ += formatted("{{ if ({} == 0) {{ ", call);
    write_inside(node);
    source_ += " } else {";
    write_choices(probe, "\nif ({0} == {1}) {{ {2}\n}}");
    const Node* result =
        node.parent->type == "method_declaration" ? node.parent->child("type") : nullptr;
    source_ += result != nullptr && result->text != "void" ? "} throw new Error(); }" : "} }";
  } else if (slot == Slot::kCondition) {
    source_ += formatted("({} == 0 && (", call);
    write_inside(node);
    source_ += ")";
    write_choices(probe, "\n|| {0} == {1} && ({2}\n)");
    source_ += ")";
  } else if (slot == Slot::kValue) {
    const Node* type = node.parent->parent->child("type");
    const bool narrows = dialect == Dialect::kJava && node.parent->children.size() == 3 &&
                         type != nullptr && type->type == "integral_type";
    source_ += narrows ? formatted("({}) (", type->text) : "(";
    write_choices(
        probe, node.type == "preproc_arg" ? "{0} == {1} ? ({2}) : " : "\n{0} == {1} ? ({2}) :\n");
    write_inside(node);
    source_ += ")";
  } else if (dialect == Dialect::kC && node.role == Role::kDeclaration &&
             node.parent == &syntax_.root()) {
    write_c_global(node);
  } else {
    if (node.role == Role::kDeclaration && has_gaps(syntax_, node)) source_ += call + "; ";
    write_inside(node);
  }
  write_gap(node, Where::kAfter);
}

void Schema::write_inside(const Node& node) {
  if (syntax_.dialect() == Dialect::kJava && node.text == "System" && node.next() != nullptr &&
      node.next()->text == "exit") {
    source_ += "gabarito_trials.Trials";
    return;
  }
  std::size_t at = node.start;
  for (const Node* child : node.children) {
    source_.append(syntax_.source(), at, child->start - at);
    write(*child);
    source_ += java_default(*child);
    at = child->end();
  }
  source_.append(syntax_.source(), at, node.end() - at);
}

void Schema::write_gap(const Node& statement, Where where) {
  write_choices(probe_number(syntax_, statement, where), "\nif ({0} == {1}) {{ {2}\n}}");
}

void Schema::write_choices(std::size_t probe, std::string_view format) {
  const auto found = choices_.find(probe);
  if (found == choices_.end()) return;
  const std::string chosen = probe_choice(syntax_.dialect(), probe);
  for (std::size_t number = 1; Choice & choice : found->second) {
    const bool loops = mentions(choice.code, {"for", "while"});
    const std::string code = loops ? *with_fuel(choice.code, syntax_.dialect()) : choice.code;
    choice.start = source_.size();
    if (!choice.withdrawn)
      source_ += vformatted(format, fmt::make_format_args(chosen, number, code));
    choice.end = source_.size();
    ++number;
  }
}

// A global of C starts from constants alone, so the choice is copied over it before main.
void Schema::write_c_global(const Node& declaration) {
  const bool chooses = std::ranges::any_of(all_in(declaration),
                                           [&](const Node* node) { return has_choices(*node); });
  for (const Node* part : declaration.children) {
    if (part->text != "const" || !chooses) source_.append(part->text) += ' ';
  }
  for (const Node* declarator : declaration.parts) {
    if (!chooses || declarator->type != "init_declarator") continue;
    const Node* name = declarator;
    while (name->child("declarator") != nullptr) name = name->child("declarator");
    source_ += formatted(
        "__attribute__((constructor)) static void gabarito_set_{0}(void) {{ __typeof__({0}) "
        "gabarito_value = ",
        name->text);
    write(*declarator->child("value"));
    source_ += formatted("; __builtin_memcpy(&{0}, &gabarito_value, sizeof {0}); }}", name->text);
  }
}

bool Schema::has_choices(const Node& node) const {
  const auto found = choices_.find(probe_number(syntax_, node, Where::kInstead));
  return found != choices_.end() && !std::ranges::all_of(found->second, &Choice::withdrawn);
}

// An error in one choice of a first value may be reported at another, or where the value is used.
bool Schema::withdraw_refused(std::string_view words, bool all_values) {
  std::vector<std::size_t> starts{0, 0};
  for (std::size_t at = 0; (at = source_.find('\n', at)) != std::string::npos;)
    starts.push_back(++at);
  std::vector<std::size_t> blamed;
  for (const std::size_t line : blamed_lines(words))
    blamed.push_back(starts[std::min(line, starts.size() - 1)]);

  bool any = false;
  for (auto& [probe, choices] : choices_) {
    const bool whole = all_values && slot_at(syntax_, probed_node(syntax_, probe)) == Slot::kValue;
    for (Choice& choice : choices) {
      const auto is_within = [&](std::size_t at) {
        return choice.start < at && at + 1 < choice.end;
      };
      if (!choice.withdrawn && (whole || std::ranges::any_of(blamed, is_within)))
        any = choice.withdrawn = true;
    }
  }
  return any;
}

bool Schema::is_withdrawn(std::string_view variant) const {
  const auto words = split(variant, " ");
  for (std::size_t i = 0; i < words.size(); i += 2) {
    if (choices_.at(std::atoll(words[i].data()))[std::atoll(words[i + 1].data()) - 1].withdrawn)
      return true;
  }
  return false;
}

}  // namespace gabarito
