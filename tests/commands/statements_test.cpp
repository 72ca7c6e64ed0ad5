#include "class/handout/markdown.h"
#include "problem/render/formula.h"
#include "support/shell.h"

namespace gabarito::test {
namespace {

using testing::AllOf;

GivenStatement statement_of(const std::string& markdown) {
  return {verbatim(markdown), {{"a/b.png", 3, [] { return "PNG"; }}}};
}

TEST(Statements, FormulasReadAsTheyAreMeant) {
  EXPECT_EQ(formula_text(R"(1\le a_i,b_{i+1}<2\cdot10^{18})"), "1 ≤ a_i,b_(i+1) < 2 · 10¹⁸");
  EXPECT_EQ(formula_text(R"(\left\lfloor\frac{n+1}2\right\rfloor \odd{x})"), "⌊(n+1)/2⌋ \\odd{x}");
  EXPECT_EQ(formula_html(R"(a_i<\text{max}^2)"),
            "<i>a</i><sub><i>i</i></sub> &lt; max<sup>2</sup>");
  EXPECT_EQ(markdown_as_text(statement_of("R$ 5 e R$10, `$a$`, $a*b$ e $c*d$"), {}),
            "R$ 5 e R$10, $a$, a*b e c*d\n\n");
}

TEST(Statements, MarkupStaysText) {
  const GivenStatement statement = statement_of(
      "<script>a()</script>\n\nx <img src=x onerror=a()> [go](javascript:a()) $<b>$ &#27;[2J\n\n"
      "![$x\"y$](https://example.org/a.png) ![$x\"$](a/b.png) $\\input{/etc/passwd}$ $^^5c$ "
      "\\input{b}\n\n"
      "```\n\\end{verbatim}\n```\n\n|a|\n|-|\n|<i>|\n");
  EXPECT_THAT(
      markdown_as_html(statement, Language::kEnglish),
      AllOf(HasSubstr("&lt;script&gt;"), Not(HasSubstr("<img src=x")), Not(HasSubstr("href")),
            Not(HasSubstr("<b>")), Not(HasSubstr("src=\"http")), HasSubstr("<td>&lt;i&gt;</td>"),
            HasSubstr(R"(<img src="data:image/png;base64,UE5H" alt="x&quot;" />)")));
  EXPECT_THAT(markdown_as_tex(statement, Language::kEnglish),
              AllOf(Not(HasSubstr("\\input")), Not(HasSubstr("^^")), HasSubstr("\\end {verbatim}"),
                    HasSubstr("{figure-1.png}")));
  EXPECT_THAT(markdown_as_plain_markdown(statement, Language::kEnglish),
              Not(HasSubstr("\n<script")));
  EXPECT_THAT(markdown_as_text(statement, {}),
              AllOf(HasSubstr("<script>a()</script>"), Not(HasSubstr("\x1B"))));
}

}  // namespace
}  // namespace gabarito::test
