#include <random>
#include <set>

#include "causes/report/summary.h"
#include "causes/search/probes.h"
#include "causes/search/schema.h"
#include "causes/search/variants.h"
#include "fake_runner.h"
#include "library/text/search.h"
#include "program/edits/change.h"
#include "program/edits/editor.h"
#include "program/syntax/places.h"
#include "support/examples.h"

namespace gabarito::test {
namespace {

struct Mending {
  std::string file;
  std::string wrong;
  std::string right;
};

std::vector<Mending> mendings() {
  const auto in_main = [](const std::string& wrong, const std::string& right) {
    const std::string head = "int n, m, s, a[9][9], p[5];\nint main() {\n  ";
    return Mending{"a.cpp", head + wrong + "\n}\n", head + right + "\n}\n"};
  };
  return {
      in_main("for (int i = 0; i <= n; i++) s++;", "for (int i = 0; i < n; i++) s++;"),
      in_main("for (int i = 1; i <= n; i++) s++;", "for (int i = 0; i < n; i++) s++;"),
      in_main("for (int i = 0; i < n; i++) s++;", "for (int i = n - 1; i >= 0; i--) s++;"),
      in_main("s = a[n][m];", "s = a[m][n];"),
      in_main("s = 2 * a[n][m];", "s = 2 * a[n][m] + 1;"),
      in_main("s += a[n][m];", "s += a[n][m] + a[m][n];"),
      in_main("s = 2 * n + m;", "s = 2 * (n + m);"),
      in_main("if (s > n); n = s;", "if (s > n) n = s;"),
      in_main("if (n)\n    s++;\n    m++;", "if (n)\n    { s++; m++; }"),
      in_main("while (n--) {\n    s += n;\n  }", "while (n--) {\n    s = 0;\n    s += n;\n  }"),
      in_main("p[n] = 1;\n  main();", "p[n] = 1;\n  main();\n  p[n] = 0;"),
      in_main("int t[] = {1, 0, 3, 2};", "int t[] = {3, 2, 1, 0};"),
      in_main("int t;", "int t = 0;"),
      in_main(R"(printf("Soma: %d\n", s);)", R"(printf("%d\n", s);)"),
      {"a.py", "n = 3\nd = [[0] * 6] * n\n", "n = 3\nd = [[0] * 6 for _ in range(n)]\n"},
      {"a.py", "s = 0\nfor i in [1]:\n    s += i\n    print(s)\n",
       "s = 0\nfor i in [1]:\n    s += i\nprint(s)\n"},
      {"a.py", "s = 0\r\nfor i in [1]:\r\n\ti += 1\r\ns += i\r\n",
       "s = 0\r\nfor i in [1]:\r\n\ti += 1\r\n\ts += i\r\n"},
      {"a.py", "if 1:\n    print(1)\n", "if 1:\n    pass\n"},
      {"a.py", "s = 0\ndef f():\n    s = 1\n", "s = 0\ndef f():\n    global s\n    s = 1\n"},
      {"a.js", "function f() { for (i = 0; i < 5; i++) f() }\nf()",
       "function f() { for (let i = 0; i < 5; i++) f() }\nf()"},
      {"a.js", "let i = 0; for (; i <= 5; i++) f(i)", "let i = 0; for (; i < 5; i++) f(i)"},
      {"a.js", "const v = []; v.sort()", "const v = []; v.sort((a, b) => a - b)"},
      {"A.java", "class A { int n, m; void f() { int[][] t = new int[m][n]; } }",
       "class A { int n, m; void f() { int[][] t = new int[n][m]; } }"},
  };
}

TEST(Edits, UndoEachKindOfSlip) {
  for (const auto& [file, wrong, right] : mendings()) {
    const Syntax syntax(wrong, *language_of(file));
    const Variables variables(syntax);
    EXPECT_TRUE(std::ranges::any_of(all_edits(syntax, variables), [&, &wanted =
                                                                          right](const Edit& edit) {
      return changed(syntax, edit.changes) == wanted;
    })) << right;
  }
}

// A compiler would take a minute to fill it.
TEST(Edits, MakeNoHugeArray) {
  const Syntax syntax("int main() { std::array<int, 6> a; return a[1]; }", *language_of("a.cpp"));
  for (const Edit& edit : all_edits(syntax, Variables(syntax)))
    EXPECT_THAT(changed(syntax, edit.changes), Not(testing::ContainsRegex("int, [0-9]{7}")));
}

// So each example is also one on which every other rule must not fire.
TEST(Edits, EachExampleIsMendedByItsOwnRule) {
  for (const Example& example : examples_in("slips.txt")) {
    const Syntax syntax(example.wrong, *language_of(example.file));
    const std::vector<Edit> edits = all_edits(syntax, Variables(syntax));
    const auto first = std::ranges::find_if(
        edits, [&](const Edit& edit) { return changed(syntax, edit.changes) == example.right; });
    EXPECT_EQ(first == edits.end() ? "none" : first->slip.id, example.rule);
  }
}

TEST(Edits, OfALoopsStepShareABuild) {
  for (const auto& [file, source] :
       {std::pair("a.c", "int main() { for (int i = 0; i < 9; i += 2) f(i); }"),
        std::pair("A.java", "class A { void g() { for (int i = 0; i < 9; i += 2) f(i); } }")}) {
    const Syntax syntax(source, *language_of(file));
    const std::vector<Edit> edits = all_edits(syntax, Variables(syntax));
    const auto step =
        std::ranges::find(edits, replaced(source, "+= 2", "+= 1"),
                          [&](const Edit& it) { return changed(syntax, it.changes); });
    ASSERT_NE(step, edits.end());
    EXPECT_FALSE(needs_own_build(syntax, step->changes)) << file;
  }
}

// A macro can make a right program look like any of these to the grammar.
TEST(Edits, TakeAnyMangledSource) {
  std::mt19937 random(1);
  const std::filesystem::directory_iterator folder(in_repository("tests/programs/wrong"));
  // Sorted, or the seed would mean something else on each file system.
  for (const auto& path : std::set<std::filesystem::path>(begin(folder), end(folder))) {
    std::string source = contents(path);
    for (int round = 0; round < (SANITIZED ? 1 : 6); ++round) {
      source.erase(random() % source.size(), random() % 9);
      const Syntax syntax(source, *language_of(path.string()));
      const Variables variables(syntax);
      EXPECT_EQ(changed(syntax, {}), source);
      Schema schema(syntax);
      for (const Edit& edit : all_edits(syntax, variables)) {
        if (random() % 20 > 0) continue;
        EXPECT_NE(changed(syntax, edit.changes), "");
        if (!harness_of(syntax).takes_scripts && !needs_own_build(syntax, edit.changes))
          schema.add(edit.changes);
      }
      if (harness_of(syntax).takes_scripts) {
        EXPECT_EQ(with_probes(syntax).find("probe(") != std::string::npos,
                  std::ranges::any_of(syntax.nodes(), is_statement));
      } else {
        EXPECT_THAT(schema.write(), testing::HasSubstr("probe"));
      }
    }
  }
}

TEST(Edits, PatternsBindWholeSubtrees) {
  const auto rewrite = [](const std::string& code, std::string_view pattern) {
    const Syntax syntax(code, *language_of("a.py"));
    return rewritten(syntax.root(), pattern, "$b|$a").value_or("none");
  };
  EXPECT_EQ(rewrite("f(x) * (y+1)", "$a * $b"), "(y+1)|f(x)");
  EXPECT_EQ(rewrite("x + y * z", "$a * $b"), "none");
  EXPECT_EQ(rewrite("x, y = y, x", "$a, $b = $b, $a"), "y|x");
  EXPECT_EQ(rewrite("x, y = y, z", "$a, $b = $b, $a"), "none");
}

TEST(Difference, NumbersTheLinesThatChanged) {
  EXPECT_EQ(difference("a\nb\n\nc\nd\n", "a\nB\n\nc\nnew\nd\n"),
            "-   2  b\n+   2  B\n+   5  new\n");
  EXPECT_EQ(difference("a\r\nb", "a"), "-   2  b\n");
}

}  // namespace
}  // namespace gabarito::test
