#include "report/statement.h"

#include "report/page.h"
#include "report/phrases.h"
#include "text/markup.h"
#include "text/search.h"
#include "text/wrap.h"

namespace gabarito {
namespace {

struct Markup {
  using Mark = std::function<std::string(std::string_view)>;
  Mark title;
  Mark heading;
  Mark paragraph;
  Mark verbatim;
  bool with_limits = true;
  bool with_examples = true;
  bool with_figure = false;
};

std::string render(const Problem& problem, Language language, const Markup& markup) {
  const Statement statement = problem.statement();
  std::string text = markup.title(problem.title.in(language));
  const auto add = [&](const Text& paragraphs) {
    for (const auto paragraph : split(paragraphs.in(language), "\n"))
      text += markup.paragraph(paragraph);
  };

  add(statement.story);
  if (markup.with_figure && statement.figure != nullptr) {
    text += statement.figure({language}).to_html();
  } else if (!statement.diagram.empty()) {
    text += markup.verbatim(statement.diagram);
  }
  add(statement.source);
  text += markup.heading(say::kInputHeading.in(language));
  add(statement.input);
  text += markup.heading(say::kOutputHeading.in(language));
  add(statement.output);
  if (markup.with_limits) {
    add(say::kLimits(kContestSeconds, kContestMegabytes));
    if (statement.scope) add(*statement.scope);
  }
  text += markup.heading(say::kSubtasksHeading.in(language));
  add(say::kOurSubtasks());
  for (const Subtask& subtask : problem.subtasks())
    add(say::kSubtaskLine(subtask.name, subtask.points, subtask.limits));
  if (!markup.with_examples) return text;

  for (int number = 1; const std::string_view input : statement.examples) {
    text += markup.heading(say::kExample(number++).in(language));
    text += markup.verbatim(input);
    add(verbatim(formatted("{}: {}", say::kOutputHeading.in(language), problem.answer(input))));
  }
  return text;
}

Markup html_markup(bool with_examples) {
  const auto as = [](std::string_view tag) {
    return [tag](std::string_view text) { return element(tag, text); };
  };
  return {as("h1"), as("h2"), as("p"), as("pre"), true, with_examples, true};
}

}  // namespace

std::string statement_text(const Problem& problem, const Style& style) {
  const auto heading = [&](std::string_view text) { return style.bold(text) + "\n\n"; };
  std::string text = render(problem, style.language,
                            {heading, heading, [](auto words) { return wrap(words) + "\n"; },
                             [](auto lines) { return indent(lines) + "\n"; }});
  text.pop_back();
  return text;
}

std::string statement_html(const Problem& problem) {
  const Markup html = html_markup(true);
  return formatted("{}{}<hr>\n<div lang=\"en\">\n{}</div>\n{}",
                   page_start(problem.title.in(Language::kPortuguese), Language::kPortuguese),
                   render(problem, Language::kPortuguese, html),
                   render(problem, Language::kEnglish, html), kPageEnd);
}

std::string statement_fragment(const Problem& problem, Language language) {
  Markup markup = html_markup(false);
  markup.title = [](std::string_view) { return std::string(); };
  return render(problem, language, markup);
}

std::string statement_tex(const Problem& problem, Language language) {
  return render(problem, language,
                {.title = [](auto text) { return "\\problemname{" + escape_tex(text) + "}\n\n"; },
                 .heading = [](auto text) { return "\\section*{" + escape_tex(text) + "}\n\n"; },
                 .paragraph = [](auto text) { return wrap(escape_tex(text)) + "\n"; },
                 .verbatim =
                     [](auto text) {
                       return formatted("\\begin{{verbatim}}\n{}\\end{{verbatim}}\n\n", text);
                     },
                 .with_limits = false,
                 .with_examples = false});
}

}  // namespace gabarito
