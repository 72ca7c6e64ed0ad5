// A coach's week in the page.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page, test } from "@playwright/test";
import { chooseProgram, press, program } from "./judging.ts";
import { choose, marked } from "./marking.ts";
import { button, savedBy, storedPath, tab } from "./page.ts";
import { chooseZip, filesOf, zipOf } from "./zips.ts";

test.use({ serviceWorkers: "block" });

const root = `${import.meta.dirname}/../..`;
const week = `${root}/examples/week`;

const zip = (name: string, buffer: Buffer) => ({ name, mimeType: "application/zip", buffer });
const textSavedBy = async (page: Page, name: string) => String((await savedBy(page, name)).buffer);
const grade = (...flags: string[]) =>
  String(
    execFileSync(
      `${root}/build/bin/gabarito`,
      ["grade", `${week}/list`, `${week}/class`, "--lang", "pt", ...flags],
      { stdio: "pipe" },
    ),
  );

test("a list is handed out, worked on, handed in and marked", async ({ page }) => {
  await page.goto("./");
  await tab(page, "Hand out and mark a list").click();
  await choose(page, "1. Hand out", `${week}/list`);
  await page.getByRole("combobox", { name: "Tests to give" }).selectOption("examples");
  const { name, buffer } = await savedBy(page, "Save the students' file");
  const given = await filesOf(buffer);
  expect(Object.keys(given).filter((path) => /^soma\/(tests|sol)/.test(path))).toEqual([
    "soma/tests/examples/1.in",
    "soma/tests/examples/1.sol",
  ]);

  await chooseZip(page, buffer, name);
  await page.getByRole("region", { name: "Semana 1" }).getByRole("link").first().click();
  await tab(page, "Program").click();
  await chooseProgram(page, program("a.js", "console.log(5)"));
  await expect(await press(page, "Judge")).toHaveAttribute("data-verdict", "AC");
  await tab(page, "Semana 1").click();
  await button(page, "Hand in…").click();
  await page.getByRole("textbox", { name: "Your full name" }).fill("Davi <b>");
  const handIn = (await savedBy(page, "Save the file to hand in")).buffer;

  await page.goto("./#coach");
  await choose(page, "1. Hand out", `${week}/list`);
  const sample = readFileSync(storedPath("hand-in-1.zip"));
  await choose(page, "2. Mark", [zip("a.zip", handIn), zip("b.zip", sample)]);
  // The sample is of another list, with one problem in common.
  expect(await marked(page)).toEqual(["Ana Lima|100|review|review", "Davi <b>|WA 0|—|0"]);
});

test("the files for Moodle are the command line's", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("./#coach");
  await choose(page, "1. Hand out", `${week}/list`);
  await choose(page, "2. Mark", `${week}/class`);
  const sheet = page.locator("button:text('Open the worksheet…') + input");
  await sheet.setInputFiles(`${week}/list/list.yaml`);
  await button(page, "Mark the class").click();
  await expect(page.getByRole("alert")).toContainText('"list.yaml": ');

  await sheet.setInputFiles(`${week}/worksheet.csv`);
  await marked(page);
  expect(await textSavedBy(page, "Save the filled worksheet")).toBe(
    grade("--worksheet", `${week}/worksheet.csv`),
  );
  const feedback = await filesOf((await savedBy(page, "Save each student's page")).buffer);
  expect(feedback["bruno reis_102_assignsubmission_file_correcao.html"]).toContain("100 de 200");
  expect(await textSavedBy(page, "Save the full report")).toContain("<h1>Marks for Semana 1</h1>");
  await button(page, "Português").click();
  await expect(page.locator(".marks")).toContainText("Aluno");
  expect(await textSavedBy(page, "Salvar a tabela")).toBe(grade("--format", "csv"));

  expect((await new AxeBuilder({ page }).include(".coach").analyze()).violations).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

const tests = (problem: string) => ({ [`${problem}/1.in`]: "1\n", [`${problem}/1.sol`]: "7\n" });

async function mark(page: Page, list: Record<string, string>, students: Record<string, string>) {
  await page.goto("./#coach");
  await choose(page, "1. Hand out", [
    zip("list.zip", await zipOf({ "list.yaml": "name: L", ...list })),
  ]);
  await choose(page, "2. Mark", [zip("class.zip", await zipOf(students))]);
  return marked(page);
}

test("what the page cannot tell is left for review @main", async ({ page }) => {
  const seven = "console.log(7)";
  const list = { ...tests("one"), ...tests("two"), "two/checker.java": "class Checker {}" };
  const rows = await mark(page, list, {
    "deep/one.js": `const f = (n) => n && f(n - 1) + 1; f(1e6); ${seven}`,
    "forger/one.js": `Object.prototype.then = function (resolve) {
      delete Object.prototype.then;
      resolve({ seconds: 0, code: -1 });
    }; ${seven}`,
    "java/one.java": "class Main {}",
    "Jose\u0301/one.js": seven,
    "Jose\u0301/two.js": seven,
    "nameless/Main.java": "class Main {}",
  });
  expect(rows).toEqual([
    "deep|review|—|review",
    "forger|review|—|review",
    "java|review|—|review",
    "José|100|review|review",
    "nameless|review|review|review",
  ]);
  await expect(page.getByText("java — one: Java does not run in a browser.")).toBeVisible();
});

test("no program finds what a checker, a solution or another program left", async ({ page }) => {
  const leave = 'open("/left", "w").close()\n';
  const list = {
    "c/1.in": "1\n",
    "c/answer.h": "#define ANSWER 7\n",
    "c/solution.c": '#include <stdio.h>\n#include "answer.h"\nint main() { printf("%d", ANSWER); }',
    ...tests("py"),
    "py/checker.py": `${leave}import sys\nsys.exit(open(sys.argv[2]).read().split() != ["7"])`,
  };
  const rows = await mark(page, list, {
    "ana/c.c": `#include <stdio.h>
      int main() { puts(
      #if __has_include("answer.h")
        "7"
      #else
        "0"
      #endif
      ); }`,
    "ana/py.py": `${leave}print(7)`,
    "bia/py.py": 'import os\nprint(7 if os.path.exists("/left") else 0)',
  });
  expect(rows).toEqual(["ana|WA 0|100|100", "bia|—|WA 0|0"]);
});
