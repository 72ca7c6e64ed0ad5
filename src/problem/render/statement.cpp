#include "problem/render/statement.h"

#include "library/text/markup.h"
#include "library/text/search.h"
#include "library/text/wrap.h"
#include "problem/render/page.h"
#include "problem/render/phrases.h"

namespace gabarito {
namespace {

struct Markup {
  using Mark = std::function<std::string(std::string_view)>;
  Mark title;
  Mark heading;
  Mark paragraph;
  Mark verbatim;
  // Without it there are no examples.
  std::function<std::string(std::string_view name, std::string_view input, std::int64_t answer)>
      example;
  bool with_limits = true;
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
  if (!markup.example) return text;

  for (int number = 1; const std::string_view input : statement.examples)
    text += markup.example(say::kExample(number++).in(language), input, problem.answer(input));
  return text;
}

std::string no_title(std::string_view /*title*/) { return {}; }

Markup html_markup() {
  const auto as = [](std::string_view tag) {
    return [tag](std::string_view text) { return element(tag, text); };
  };
  return {.title = as("h1"),
          .heading = as("h2"),
          .paragraph = as("p"),
          .verbatim = as("pre"),
          .with_figure = true};
}

}  // namespace

std::string statement_text(const Problem& problem, const Style& style) {
  const auto heading = [&](std::string_view text) { return style.bold(text) + "\n\n"; };
  const auto paragraph = [](std::string_view words) { return wrap(words) + "\n"; };
  const auto verbatim = [](std::string_view lines) { return indent(lines) + "\n"; };
  const auto example = [&](std::string_view name, std::string_view input, std::int64_t answer) {
    return heading(name) + verbatim(input) +
           paragraph(formatted("{}: {}", say::kOutputHeading.in(style.language), answer));
  };
  std::string text =
      render(problem, style.language, {heading, heading, paragraph, verbatim, example});
  text.pop_back();
  return text;
}

std::string example_html(std::string_view name, std::string_view input, std::string_view answer,
                         Language language) {
  return formatted(
      "<section class=\"example\">\n{}<table>\n<tr>{}{}</tr>\n"
      "<tr><td>{}</td><td><pre>{}</pre></td></tr>\n</table>\n</section>\n",
      element("h2", name), element("th", say::kInputHeading.in(language)),
      element("th", say::kOutputHeading.in(language)), element("pre", input), escape_html(answer));
}

std::string statement_html(const Problem& problem, const std::vector<Language>& languages) {
  std::string page = page_start(problem.title.in(languages.front()), languages.front());
  for (const Language language : languages) {
    Markup markup = html_markup();
    markup.example = [&](std::string_view name, std::string_view input, std::int64_t answer) {
      return example_html(name, input, std::to_string(answer), language);
    };
    page += formatted("<article lang=\"{}\">\n{}</article>\n", language_tag(language),
                      render(problem, language, markup));
  }
  return page.append(kPageEnd);
}

std::string statement_fragment(const Problem& problem, Language language) {
  Markup markup = html_markup();
  markup.title = no_title;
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
                 .with_limits = false});
}

std::string statement_markdown(const Problem& problem, Language language) {
  return render(problem, language,
                {.title = no_title,
                 .heading = [](auto text) { return "## " + escape_markdown(text) + "\n\n"; },
                 .paragraph = [](auto text) { return escape_markdown(text) + "\n\n"; },
                 .verbatim = [](auto text) { return indent(text) + "\n"; },
                 .with_limits = false});
}

}  // namespace gabarito
