#include "class/handout/handout.h"

#include "class/handout/markdown.h"
#include "class/handout/phrases.h"
#include "library/text/markup.h"
#include "library/text/visible.h"
#include "library/text/wrap.h"
#include "problem/given/phrases.h"
#include "problem/render/page.h"
#include "problem/render/phrases.h"
#include "problem/render/statement.h"
#include "program/excerpt.h"

namespace gabarito {
namespace {

struct Sheet {
  Text title;
  GivenStatement statement;
  std::vector<Text> limits;  // only those that the problem states
  std::vector<Case> examples;

  std::string limits_in(Language language) const {
    std::vector<std::string_view> lines;
    for (const Text& line : limits) lines.emplace_back(line.in(language));
    return joined(lines, " ");
  }

  std::string text(const Style& style) const {
    const Language language = style.language;
    std::string text = style.bold(title.in(language)) + "\n\n" + markdown_as_text(statement, style);
    if (!limits.empty()) text += wrap(limits_in(language)) + "\n";
    for (int number = 1; const Case& example : examples) {
      text += formatted("{}\n\n{}\n{}:\n\n{}\n", style.bold(say::kExample(number++).in(language)),
                        indent(visible(example.input)), say::kOutputHeading.in(language),
                        indent(visible(example.answer)));
    }
    text.pop_back();
    return text;
  }

  std::string html(const std::vector<Language>& languages) const {
    std::string page = page_start(title.in(languages.front()), languages.front());
    for (const Language language : languages) {
      page += formatted("<article lang=\"{}\">\n{}{}{}", language_tag(language),
                        element("h1", title.in(language)), markdown_as_html(statement, language),
                        element("p", limits_in(language)));
      for (int number = 1; const Case& example : examples)
        page += example_html(say::kExample(number++).in(language), example.input, example.answer,
                             language);
      page += "</article>\n";
    }
    return page.append(kPageEnd);
  }
};

}  // namespace

Handout handout_of(const Problem& problem) {
  return {.text = [&](const Style& style) { return statement_text(problem, style); },
          .html =
              [&](const std::vector<Language>& languages) {
                return statement_html(problem, languages);
              },
          .tex = [&](Language language) { return statement_tex(problem, language); },
          .markdown = [&](Language language) { return statement_markdown(problem, language); },
          .source = problem.statement().source};
}

Handout handout_of(const Package& package, const std::vector<Case>& examples) {
  const auto sheet = std::make_shared<Sheet>(Sheet{package.title, package.statement, {}, examples});
  GivenStatement& statement = sheet->statement;
  if (statement.markdown.en.empty() && !statement.document)
    throw UsageError(say::kLacksPart(say::kAStatement));
  if (package.seconds) sheet->limits.push_back(say::kTimeLimitLine(*package.seconds));
  if (package.memory) sheet->limits.push_back(say::kMemoryLimitLine(megabytes(*package.memory)));
  if (!package.files.input.empty())
    sheet->limits.push_back(say::kInputFileLine(one_line(package.files.input)));
  if (!package.files.output.empty())
    sheet->limits.push_back(say::kOutputFileLine(one_line(package.files.output)));

  Handout handout{
      .text = [sheet](const Style& style) { return sheet->text(style); },
      .html = [sheet](const std::vector<Language>& languages) { return sheet->html(languages); },
      .tex =
          [sheet](Language language) {
            return formatted("\\problemname{{{}}}\n\n{}", escape_tex(sheet->title.in(language)),
                             markdown_as_tex(sheet->statement, language));
          },
      .markdown =
          [sheet](Language language) {
            return markdown_as_plain_markdown(sheet->statement, language);
          },
      .is_in_both_languages = statement.markdown.en != statement.markdown.pt};
  for (const Entry& image : statement.images)
    handout.files.emplace_back(image).path = figure_name(statement, image);
  if (statement.document) {
    statement.markdown = say::kStatementIsIn(escape_markdown(statement.document->path));
    handout.document = statement.document;
  }
  return handout;
}

}  // namespace gabarito
