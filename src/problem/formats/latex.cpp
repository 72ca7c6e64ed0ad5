#include "problem/formats/latex.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>
#include <vector>

#include "library/text/format.h"
#include "library/text/markup.h"
#include "library/text/search.h"

namespace gabarito {
namespace {

// In its Markdown, {0} to {2} stand for its arguments.
struct Macro {
  std::string_view names;
  int arguments;
  std::string_view markdown;
};

constexpr std::array kMacros{
    Macro{"problemname", 1, "# {0}\n\n"},
    Macro{"section subsection paragraph", 1, "\n\n## {0}\n\n"},
    Macro{"InputFile", 0, "\n\n## Input\n\n"},
    Macro{"OutputFile", 0, "\n\n## Output\n\n"},
    Macro{"Constraints Scoring Note Notes Explanation Examples par newline", 0, "\n\n"},
    Macro{"textbf bf", 1, "**{0}**"},
    Macro{"emph textit underline", 1, "*{0}*"},
    Macro{"texttt t", 1, "`{0}`"},
    Macro{"includegraphics", 1, "![](<{0}>)"},
    Macro{"illustration", 3, "![{2}](<{1}>)\n\n"},
    Macro{"ldots dots", 0, "…"},
    Macro{"textbackslash", 0, "\\\\"},
    Macro{"label vspace hspace usepackage documentclass input include exmpfile", 1, ""}};

class Converter {
 public:
  explicit Converter(std::string_view latex) : rest_(latex) {}

  // Up to the brace that closes the group, or the end.
  std::string group(int depth = 0) {
    constexpr int kDeepest = 50;
    std::string text;
    while (!rest_.empty() && depth < kDeepest && !(depth > 0 && take("}")))
      text += take("{") ? group(depth + 1) : piece(depth);
    return text;
  }

 private:
  bool take(std::string_view text) {
    const bool is_next = rest_.starts_with(text);
    if (is_next) rest_.remove_prefix(text.size());
    return is_next;
  }

  std::string_view take_until(std::string_view end) {
    const std::string_view text = rest_.substr(0, rest_.find(end));
    rest_.remove_prefix(std::min(text.size() + end.size(), rest_.size()));
    return text;
  }

  std::string formula(std::string_view end, std::string_view marks) {
    return formatted("{0}{1}{0}", marks, joined(split(take_until(end), " \t\n"), " "));
  }

  std::string piece(int depth) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 9> kLigatures{
        {{"---", "—"},
         {"--", "–"},
         {"``", "“"},
         {"''", "”"},
         {"<<", "«"},
         {">>", "»"},
         {"~", " "},
         {"&", " | "},
         {"\\\\", "\n\n"}}};
    if (take("$$")) return formula("$$", "$$");
    if (take("\\[")) return formula("\\]", "$$");
    if (take("$")) return formula("$", "$");
    if (take("\\(")) return formula("\\)", "$");
    if (take("%")) return take_until("\n"), "";
    if (take("\n")) {
      rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size()));
      return "\n";
    }
    for (const auto& [typed, shown] : kLigatures) {
      if (take(typed)) return std::string(shown);
    }
    if (take("\\") && !rest_.empty() && std::isalpha(static_cast<unsigned char>(rest_[0])) != 0)
      return command(depth);
    const std::string_view byte = rest_.substr(0, 1);
    take(byte);
    return !byte.empty() && byte[0] > 0 && byte[0] < 127 ? escape_markdown(byte)
                                                         : std::string(byte);
  }

  std::string command(int depth) {
    const std::string_view name(rest_.begin(), std::ranges::find_if_not(rest_, [](unsigned char c) {
                                  return std::isalpha(c);
                                }));
    take(name);
    take("*");
    if (take("[")) take_until("]");
    if (name == "item") return lists_.empty() || !lists_.back() ? "\n- " : "\n1. ";
    if (is_one_of(name, "begin end") && take("{"))
      return environment(take_until("}"), name == "begin");
    if (name == "verb" && !rest_.empty()) {
      const std::string_view mark = rest_.substr(0, 1);
      take(mark);
      return formatted("`{}`", take_until(mark));
    }
    const std::span<const Macro> macros = kMacros;
    const auto macro =
        std::ranges::find_if(macros, [&](const Macro& one) { return is_one_of(name, one.names); });
    if (macro == macros.end()) return "";
    std::array<std::string, 3> arguments;
    for (int i = 0; i < macro->arguments; ++i) {
      if (!take("{")) return "";
      arguments.at(i) = joined(split(group(depth + 1), " \n"), " ");
      // Code and the names of files have no escapes.
      if (mentions(macro->markdown, {"`", "<"}))
        arguments.at(i) = replaced(arguments.at(i), "\\", "");
    }
    return vformatted(macro->markdown,
                      fmt::make_format_args(arguments[0], arguments[1], arguments[2]));
  }

  std::string environment(std::string_view name, bool begins) {
    const std::string end = formatted("\\end{{{}}}", name);
    if (begins && is_one_of(name, "verbatim lstlisting"))
      return "\n\n" + fenced(take_until(end)) + "\n";
    if (begins && is_one_of(name, "equation equation* align align*")) return formula(end, "$$");
    if (begins && is_one_of(name, "example tikzpicture solution comment"))
      return take_until(end), "";
    if (begins && name == "tabular" && take("{")) group(1);  // its columns
    if (is_one_of(name, "itemize enumerate")) {
      if (begins) lists_.push_back(name == "enumerate");
      if (!begins && !lists_.empty()) lists_.pop_back();
      if (take("[")) take_until("]");
    }
    return "\n\n";
  }

  std::string_view rest_;
  std::vector<bool> lists_;  // whether each open one is numbered
};

}  // namespace

std::string latex_to_markdown(std::string_view latex) {
  return Converter(replaced(latex, "\r", "")).group();
}

std::string fenced(std::string_view text) {
  std::string fence = "```";
  while (mentions(text, {fence})) fence += '`';
  text.remove_prefix(std::min(text.find_first_not_of('\n'), text.size()));
  return formatted("{0}\n{1}\n{0}\n", fence, text.substr(0, text.find_last_not_of('\n') + 1));
}

}  // namespace gabarito
