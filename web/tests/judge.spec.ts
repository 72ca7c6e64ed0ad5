// The panel that runs and judges a program.
import { deflateSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { openProgram, press, program } from "./judging.ts";
import { row } from "./page.ts";

const zero = program("a.js", "console.log(0)");

test("a wrong answer's input opens in the picture", async ({ page }) => {
  await openProgram(page, "dice", zero);
  const report = await press(page, "Judge");
  await expect(report).toHaveAttribute("data-verdict", "WA");
  const input = await report.locator(".block-input pre").innerText();
  await page.getByRole("button", { name: "See this input drawn" }).click();
  await expect(page).toHaveURL(/#dice\/play$/);
  await expect(page.locator("#play .cm-content")).toHaveText(input.replaceAll("\n", ""));
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`the report is accessible and fits a phone, in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.emulateMedia({ colorScheme });
    await openProgram(page, "osu", program("a.js", 'console.log("x".repeat(300)); null.a'));
    await press(page, "Judge");
    const { violations } = await new AxeBuilder({ page }).include("#program").analyze();
    expect(
      violations.filter(({ impact }) => impact === "serious" || impact === "critical"),
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
}

test("runs on one's own input, and the output stays text", async ({ page }) => {
  const echo = 'console.log("<b>" + require("fs").readFileSync(0, "utf8").split("\\n")[1])';
  await openProgram(page, "dice", program("a.js", echo));
  await page.getByRole("textbox", { name: "Your input" }).fill("1\n1 2 3 4 5 6\n");
  const report = await press(page, "Run on your input");
  await expect(report.locator(".block-got pre")).toHaveText("<b>1 2 3 4 5 6");
  await expect(report.locator(".block-expected pre")).toHaveText("6");

  await page.getByRole("textbox", { name: "Your input" }).fill("1\n1 2 3 4 5 7\n");
  await press(page, "Run on your input");
  await expect(page.locator(".judge [role=alert]")).toContainText("Your input, line 2");
});

test("an error is marked in the editor until the program changes @main", async ({ page }) => {
  await openProgram(page, "dice", program("a.js", "let a;\na.b;\n"));
  await press(page, "Run on your input");
  await expect(page.locator("#program .cm-lintRange-error")).toHaveText("a.b;");
  await page.getByRole("textbox", { name: "Your program" }).fill("1");
  await expect(page.getByText("changed since this report.")).toBeVisible();
  await expect(page.locator("#program .cm-lintRange-error")).toHaveCount(0);
});

test("the report follows the reader's language", async ({ page }) => {
  await openProgram(page, "dice", zero);
  const report = await press(page, "Judge");
  await page.getByRole("button", { name: "Português" }).click();
  await expect(report).toContainText("Resposta errada");
});

test("a double click starts a program, and Stop lets the next one run @main", async ({ page }) => {
  await openProgram(page, "dice", program("a.js", "for (;;);"));
  await page.getByRole("button", { name: "Judge", exact: true }).dblclick({ delay: 80 });
  await expect(page.locator(".working")).toContainText("testing");
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.getByText("Stopped, with no verdict.")).toBeVisible();
  await openProgram(page, "dice", zero);
  await expect(await press(page, "Judge")).toHaveAttribute("data-verdict", "WA");
});

test("says when it cannot tell, and why", async ({ page }) => {
  await openProgram(page, "dice", program("a.js", "const f = (n) => n && f(n - 1) + 1; f(1e5)"));
  const report = await press(page, "Judge");
  await expect(report).toHaveAttribute("data-verdict", "unknown");
  await expect(report).toContainText("deeper than a browser allows");
  const manual = page.waitForEvent("popup");
  await report.getByRole("link", { name: "command line" }).click();
  await expect((await manual).locator(":target")).toHaveText("Command line");
  await page.locator(".back").click();
  await expect(row(page, "Tower of dice")).toContainText("Started");
});

test("sends Java to the command line", async ({ page }) => {
  await openProgram(page, "dice", program("Main.java", "class Main {}"));
  await expect(page.getByText("gabarito judge dice dice.java")).toBeVisible();
  await expect(page.locator("option:checked")).toHaveText("Java (does not run here)");
  await expect(page.getByRole("button", { name: "Judge", exact: true })).toHaveCount(0);
});

test("a program from a link waits to be asked", async ({ page }) => {
  const program = { language: "javascript", source: "console.log(6)" };
  const link = JSON.stringify({ problem: "dice", input: "1\n1 2 3 4 5 6\n", program });
  await page.goto(`./#link=1.${deflateSync(link).toString("base64url")}`);
  await expect(page.getByText("Judge tests your program")).toBeVisible();
  await page.waitForLoadState("networkidle");
  expect(page.frames()).toHaveLength(1);
  await expect((await press(page, "Run on your input")).locator(".headline")).toHaveClass(/good/);
  expect(page.frames()).toHaveLength(2);
});

test("a program cannot break the page by forging its worker's messages", async ({ page }) => {
  const forger = `
    postMessage({ kind: "result", value: { ending: "exit" } });
    Object.prototype.then = function (resolve) {
      delete Object.prototype.then;
      resolve({ signs: "<img>", code: -1 });
    };`;
  await openProgram(page, "dice", program("a.js", forger));
  await press(page, "Judge");
  await expect(page.locator(".judge [role=alert]")).toContainText("could not run the program");
  await openProgram(page, "dice", zero);
  await expect(await press(page, "Judge")).toHaveAttribute("data-verdict", "WA");
});
