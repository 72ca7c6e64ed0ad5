// A problem that comes as a zip or a folder.
import { expect, test } from "@playwright/test";
import { chooseProgram, press, program } from "./judging.ts";
import { button, tab } from "./page.ts";
import { chooseZip, openZip, zipOf } from "./zips.ts";

const half = program("a.js", 'console.log(require("fs").readFileSync(0, "utf8") / 2)');
const pair = { "1.in": "first", "1.sol": "2" };

test("OBI's folders are subtasks, and reals may have a tolerance", async ({ page }) => {
  await openZip(page, {
    "meio/1/1.in": "4\r\n",
    "meio/1/1.sol": "2\r\n",
    "meio/2/1.in": "0.6667\n",
    "meio/2/1.sol": "0.333\n",
    "__MACOSX/meio/1/._1.in": "",
  });
  await chooseProgram(page, half);
  const report = await press(page, "Judge");
  await expect(report).toHaveAttribute("data-verdict", "WA");
  await expect(report).toContainText("Points, not known");
  await expect(report).toContainText("Subtask 1: passed.");
  await expect(report).toContainText("5 s and 1024 MB were assumed");

  await page.getByRole("combobox", { name: "Tolerance" }).selectOption("0.001");
  await expect(page.getByText("changed since this report.")).toBeVisible();
  await expect(await press(page, "Judge")).toContainText("Points, 100 of 100");
  await tab(page, "Statement").click();
  await expect(page.getByText("Tests: 2. Subtasks: 2.")).toBeVisible();
});

test("a problem.yaml beside the tests gives their points", async ({ page }) => {
  await openZip(page, {
    "problem.yaml": "points: [30, 70]\n",
    "1/1.in": "4\n",
    "1/1.sol": "2\n",
    "2/1.in": "5\n",
    "2/1.sol": "2\n",
  });
  await chooseProgram(page, half);
  await expect(await press(page, "Judge")).toContainText("Points, 30 of 100");
});

test("an ICPC package brings its limits", async ({ page }) => {
  await openZip(page, {
    "problem.yaml": "limits:\n  time_limit: 2.5\n  memory: 2048\n",
    "data/secret/1.in": "4\n",
    "data/secret/1.ans": "2\n",
  });
  const source =
    '#include <stdio.h>\nint v[1 << 20];\nint main() { scanf("%d", v); printf("%d", *v / 2); }';
  await chooseProgram(page, program("a.c", source));
  await expect(await press(page, "Judge")).toHaveAttribute("data-verdict", "AC");
  await tab(page, "Statement").click();
  await expect(page.getByText("Time limit: 2.5 s. Memory limit: 2048 MB.")).toBeVisible();
});

test("a folder's generator, solution, validator and checker all run", async ({ page }) => {
  const folder = `${import.meta.dirname}/../../examples/problems/pair`;
  await page.goto("./");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a folder…").click();
  await (await chooser).setFiles(folder);
  await expect(page.locator(".example pre").nth(1)).toHaveText(/^\d+ \d+/);
  await tab(page, "Program").click();
  await page.getByRole("checkbox", { name: "Point at the faulty line" }).uncheck();

  // Its answers are right, but are not the solution's.
  const backwards = `n, k = map(int, input().split())
v, seen = list(map(int, input().split())), {}
for i in range(n - 1, -1, -1):
    if k - v[i] in seen:
        print(i + 1, seen[k - v[i]] + 1)
        break
    seen[v[i]] = i
else:
    print(-1)
`;
  await chooseProgram(page, program("a.py", backwards));
  await expect(await press(page, "Judge")).toHaveAttribute("data-verdict", "AC");
  await chooseProgram(page, program("a.py", "print(1, 2)"));
  const report = await press(page, "Judge");
  await expect(report).toHaveAttribute("data-verdict", "WA");
  await expect(report).toContainText("Smallest failing input");

  const input = page.getByRole("textbox", { name: "Your input" });
  await input.fill("3 5\n9 2 3\n");
  await expect(await press(page, "Run on your input")).toContainText("2 3");
  await input.fill("3 5\n9 2\n");
  await expect(await press(page, "Run on your input")).toContainText("says that it is not legal");
});

test("a Polygon package is judged by its checker, with the header beside it", async ({ page }) => {
  await openZip(page, {
    "problem.xml": `<problem><names><name language="english" value="Near"/></names>
      <judging><testset name="tests"><time-limit>1000</time-limit>
        <memory-limit>268435456</memory-limit><test-count>1</test-count>
        <input-path-pattern>tests/%02d</input-path-pattern>
        <answer-path-pattern>tests/%02d.a</answer-path-pattern>
        <tests><test method="manual"/></tests></testset></judging>
      <assets><checker><source path="files/check.c"/></checker></assets></problem>`,
    "files/near.h": "#define NEAR 1\n",
    "files/check.c": `#include <stdio.h>
      #include "near.h"
      int main(int count, char **paths) {
        int got = 0, wanted = 0;
        fscanf(fopen(paths[2], "r"), "%d", &got);
        fscanf(fopen(paths[3], "r"), "%d", &wanted);
        return got < wanted - NEAR || got > wanted + NEAR;
      }`,
    "tests/01": "4\n",
    "tests/01.a": "3\n",
  });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Near");
  await chooseProgram(page, half);
  await expect(await press(page, "Judge")).toHaveAttribute("data-verdict", "AC");
  await chooseProgram(page, program("a.js", "console.log(5)"));
  await expect(await press(page, "Judge")).toHaveAttribute("data-verdict", "WA");
});

test("a checker that does not run here, or breaks, leaves no verdict", async ({ page }) => {
  for (const [checker, words] of [
    [{ "checker.java": "class Checker {}" }, "does not run in a browser"],
    [{ "checker.js": "process.exit(7)" }, "own programs failed in this browser"],
  ] as const) {
    await openZip(page, { "1.in": "4\n", "1.sol": "3\n", ...checker });
    await chooseProgram(page, half);
    const report = await press(page, "Judge");
    await expect(report).toHaveAttribute("data-verdict", "unknown");
    await expect(report).toContainText(words);
  }
});

test("a statement has its formulas and pictures, and its HTML and links stay text", async ({
  page,
}) => {
  await chooseZip(page, {
    "statement.md": `# T\n\nFor $a_i \\le 10^9$, <img src=x> [go](javascript:alert(1)).\n
![a dot](dot.svg) ![far](https://example.org/far.png)\n`,
    "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>',
    ...pair,
  });
  const statement = page.locator(".statement .markup");
  await expect(statement.locator(".formula sup")).toHaveText("9");
  await expect(statement).toContainText("<img src=x> go (javascript:alert(1)).");
  await expect(statement).toContainText("[picture https://example.org/far.png: far]");
  await expect(statement.locator("a")).toHaveCount(0);
  await expect(statement.locator("img")).toHaveJSProperty("naturalWidth", 7);
});

test("what cannot be judged is refused by name", async ({ page }) => {
  const edited = async (edit: (bytes: Buffer) => void) => {
    const bytes = await zipOf(pair, { level: 0, zip64: false });
    edit(bytes);
    return bytes;
  };
  const announcing = (size: number) =>
    edited((bytes) => bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24));
  const renamed = (await zipOf({ "xx/1.in": "", ...pair })).toString("latin1");
  const icpc = (yaml: string) => ({
    "problem.yaml": yaml,
    "data/secret/1.in": "1",
    "data/secret/1.ans": "1",
  });
  const refusals: [Record<string, string> | Buffer, RegExp][] = [
    [Buffer.from("plain text"), /soma: it is neither a folder nor a whole zip/],
    [{ ...pair, "<b>2.in": "" }, /<b>2.in.*its answer is missing/],
    [Buffer.from(renamed.replaceAll("xx/", "../"), "latin1"), /its path leaves the archive/],
    [await zipOf(pair, { password: "secret" }), /it has a password/],
    [await edited((bytes) => bytes.write("F", bytes.indexOf("first"))), /1.in.*it is damaged/],
    [await announcing(2 ** 31), /more than 1024 MB/],
    [icpc("validation: custom\n"), /needs its own checker, which is not in the package/],
    [icpc("name: a\nlimits: a: b\n"), /problem.yaml.*broken on line 2/],
  ];
  for (const [zip, words] of refusals) {
    await openZip(page, zip);
    await expect(page.getByRole("alert")).toHaveText(words);
  }
});
