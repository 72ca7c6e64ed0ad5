// The faulty line of a program that the page has judged, and its points.
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test, type Page } from "@playwright/test";
import { chooseProgram, openProgram, press, program } from "./judging.ts";
import { button, programBox } from "./page.ts";
import { openZip } from "./zips.ts";

// One page for all, since each new one must start the compilers again.
let page: Page;
test.beforeAll(async ({ browser }) => void (page = await (await browser.newContext()).newPage()));
test.afterAll(() => page.context().close());

// The problem: N, then N numbers, whose sum is wanted.
const sums = Object.fromEntries(
  [[4], [1, 2], [5, 7, 9], [3, 1, 4, 1], [2, 7, 1, 8, 28], [6, 6, 6, 6, 6, 7]].flatMap((row, n) => [
    [`${n}.in`, `${row.length}\n${row.join(" ")}\n`],
    [`${n}.sol`, `${row.reduce((sum, term) => sum + term)}\n`],
  ]),
) as Record<string, string>;

async function judge(name: string, lines: string[], seconds = 5) {
  await openZip(page, { ...sums, "problem.yaml": `limits:\n  time_limit: ${seconds}\n` });
  await chooseProgram(page, program(name, lines.join("\n")));
  return press(page, "Judge");
}

const first = () => page.locator(".finding").first();
const marked = () => page.locator("#program .cm-line:has(.cm-lintRange-error)");
const searched = () => expect(page.locator(".working")).toHaveCount(0, { timeout: 90_000 });

const slips: Record<string, string[]> = {
  "a.js": [
    'const [n, ...v] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);',
    "let sum = 0;",
    "for (let i = 1; i < n; i++) sum += v[i];",
    'console.log(sum); // <img src="x">',
  ],
  "a.py": [
    "n, v = int(input()), list(map(int, input().split()))",
    "total = 0",
    "for i in range(1, n): total += v[i]",
    "print(total)",
  ],
  "a.c": [
    "#include <stdio.h>",
    'int n, v[9], sum; int main() { scanf("%d", &n); for (int i = 0; i < n; i++) scanf("%d", &v[i]);',
    "for (int i = 1; i < n; i++) sum += v[i];",
    'printf("%d\\n", sum); }',
  ],
};

for (const [name, lines] of Object.entries(slips)) {
  test(`a slip in ${name} is found, and its repair is shown only when asked for`, async () => {
    const report = await judge(name, lines);
    await expect(report).toHaveAttribute("data-verdict", "WA");
    await searched();
    await expect(first()).toHaveAttribute("data-line", "3");
    await expect(marked()).toHaveText(lines[2] ?? "");
    await expect(report.locator("ins")).toHaveCount(0);
    await button(page, "Show the change").click();
    await expect(report.locator("ins")).toHaveText(/i = 0;|range\((0, )?n\)/);
    await expect(programBox(page)).toHaveText(lines.join(""));
  });
}

test("a program with thousands of variants in nested loops is repaired", async () => {
  const path = `${import.meta.dirname}/../../tests/programs/wrong/shower-sum-not-reset.c`;
  await openProgram(page, "shower", path);
  await press(page, "Judge");
  await searched();
  await expect(page.locator(".finding")).toContainText(["the program passes all"]);
});

test("a repair is accessible and fits a phone", async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  await judge("a.js", slips["a.js"] ?? []);
  await button(page, "Show the change").click();
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

const faults: [title: string, name: string, lines: string[], words: string][] = [
  ["a missing semicolon", "a.c", ["int main() {", "  int a = 1", "  return a; }"], ";"],
  [
    "an index past an array",
    "a.cpp",
    ["int d[3], n = 3;", "int main() { d[n] = 1;", "return 1; }"],
    "d[3]",
  ],
  [
    "an overflow",
    "a.c",
    ["volatile int a = 2000000000;", "int main() { a = a + a;", "return 1; }"],
    "2000000000 + 2000000000",
  ],
  [
    "an index past a vector",
    "a.cpp",
    ["#include <bits/stdc++.h>", "int main() { std::vector<int> v(3); v[3] = 1;", "return 1; }"],
    "v[3]",
  ],
  [
    "reversed arrows",
    "a.cpp",
    ["#include <iostream>", "int main() { int n; std::cin << n;", "}"],
    "arrows",
  ],
  [
    "a sort with no order",
    "a.cpp",
    ["#include <bits/stdc++.h>", "struct P {} v[2]; int main() { std::sort(v, v + 2);", "}"],
    "does not work on values",
  ],
  ["a redefined int", "a.cpp", ["#define int long long", "int main() {", "}"], "signed main"],
  ["a Python exception", "a.py", ["v = []", "print(v[0])", "pass"], "v[0]"],
  ["a JavaScript exception", "a.js", ["let a;", 'a["<img src=x>"];', ";"], "<img src=x>"],
];

for (const [title, name, lines, words] of faults) {
  test(`${title} is put on its line`, async () => {
    await judge(name, lines);
    await expect(first()).toHaveAttribute("data-line", "2");
    await expect(first()).toContainText(words);
    await expect(marked()).toHaveText(lines[1] ?? "");
    await expect(page.locator(".report img")).toHaveCount(0);
    await searched();
  });
}

test("the verdict comes before the search, and outlasts stopping it", async () => {
  // No probe reaches this loop, so every trial hangs and the search cannot end before the click.
  const report = await judge("a.js", ['eval("for (;;);");'], 0.2);
  await button(page, "Stop the search").click();
  await expect(page.getByText("The search for the cause was stopped.")).toBeVisible();
  await expect(report).toHaveAttribute("data-verdict", "TLE");
  await expect(report.locator(".block-input pre")).toHaveText("1\n4");
});

test("subtasks are in the statement, and a judged program has points", async () => {
  await page.goto("./#dice/statement");
  await expect(page.getByRole("heading", { name: "Subtasks" })).toBeVisible();
  await openProgram(page, "dice", program("a.js", "console.log(0)"));
  await expect(await press(page, "Judge")).toContainText("Points, 0 of 100");
});
