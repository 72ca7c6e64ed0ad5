// The home screen: opened problems and lists, their progress, and handing in.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { chooseProgram, press, program } from "./judging.ts";
import { button, programBox, row, savedBy, storedPath, tab, writeLine } from "./page.ts";
import { chooseZip, filesOf, openZip, zipOf } from "./zips.ts";

test.use({ serviceWorkers: "block" });

const half = program("a.js", 'console.log(require("fs").readFileSync(0, "utf8") / 2)');
const sum = program(
  "a.js",
  'const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);\nconsole.log(a + b);\n',
);
const goHome = (page: Page) => page.locator(".back").click();

test("each package keeps its own programs and settings @main", async ({ page }) => {
  const tolerance = page.getByRole("combobox", { name: "Tolerance" });
  const seconds = page.getByRole("textbox", { name: "Time limit" });
  const first = await zipOf({ "1.in": "0.6667\n", "1.sol": "0.333\n" });
  await openZip(page, first, "meio.zip");
  await chooseProgram(page, half);
  await tolerance.selectOption("0.001");
  await seconds.fill("0");
  await expect(page.getByRole("alert")).toContainText("from 0.1 to 60");
  await seconds.fill("2,5");
  await expect(await press(page, "Judge")).toHaveAttribute("data-verdict", "AC");

  await openZip(page, { "1.in": "2\n", "1.sol": "1.0001\n" }, "meio.zip");
  await expect(tolerance).toHaveValue("");
  await expect(seconds).toHaveValue("");
  await expect(programBox(page)).toContainText("Read the input");
  await page.reload();
  await goHome(page);
  await expect(row(page, "meio")).toHaveText([/Not started/, /Solved/]);

  await tab(page, "meio").last().click();
  await expect(programBox(page)).toContainText("/ 2");
  await expect(seconds).toHaveValue("2.5");
  await page.getByRole("textbox", { name: "Your input" }).fill("42");
  await expect(await press(page, "Run on your input")).toContainText("21");
  // It was solved only with the tolerance.
  await tolerance.selectOption("");
  await goHome(page);
  await expect(row(page, "meio").last()).toContainText("Started");

  page.on("dialog", (dialog) => void dialog.accept());
  await button(page, "Remove meio").last().click();
  await page.getByRole("region", { name: "Programs with no problem" }).getByRole("link").click();
  await expect(programBox(page)).toContainText("/ 2");
  await openZip(page, first, "meio (1).zip");
  await expect(programBox(page)).toContainText("/ 2");
  await goHome(page);
  await button(page, "Remove meio (1)").click();
  await button(page, "Remove meio (1)").click();
  await page.reload();
  await expect(page.getByRole("link", { name: /^meio/ })).toHaveText(["meio"]);
});

test("a folder opens with its statement, and Java gets a quoted command", async ({
  page,
}, info) => {
  const folder = info.outputPath("d'água $1");
  mkdirSync(folder, { recursive: true });
  const files = {
    "statement.md": "# Água <b>\n\nDivide by *two*.\n",
    "1.in": "4\n",
    "1.sol": "2\n",
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
  await page.goto("./");
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open a folder…").click();
  await (await chooser).setFiles(folder);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Água <b>");
  await expect(page.locator(".statement em")).toHaveText("two");
  await tab(page, "Next: Program").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("java");
  await expect(page.locator("#program pre")).toHaveText(
    String.raw`gabarito judge './d'\''água $1' './d'\''água $1.java'`,
  );
});

test("a zip can be dropped on the home screen", async ({ page }) => {
  await page.goto("./");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "dobro.zip"));
      return transfer;
    },
    [...(await zipOf({ "1.in": "1\n", "1.sol": "2\n" }))],
  );
  await page.locator(".home h1").dispatchEvent("drop", { dataTransfer });
  await expect(page).toHaveTitle("dobro · gabarito");
});

const week = {
  "list.yaml": "name: Semana 3\nproblems: [soma, meio, dice]\ntests_kept_back: true\n",
  "soma/statement.md": "# Soma\n\nSome dois números.\n",
  "soma/1.in": "1 2\n",
  "soma/1.sol": "3\n",
  "meio/1.in": "4\n",
  "meio/1.sol": "2\n",
};

test("a list is worked through and handed in", async ({ page }) => {
  await chooseZip(page, week, "semana3.zip");
  const list = page.getByRole("region", { name: "Semana 3" });
  await expect(list.getByRole("link")).toHaveText(["Soma", "meio", "Tower of dice"]);
  await expect(list).toContainText("more tests than these");
  await tab(page, "Soma").click();
  await tab(page, "Next: Program").click();
  await chooseProgram(page, sum);
  await press(page, "Judge");
  await tab(page, "Next problem: meio").click();
  await tab(page, "Next: Program").click();
  await tab(page, "Next problem: Tower of dice").click();
  await tab(page, "Program").click();
  await page.getByRole("combobox", { name: "Language" }).selectOption("python");
  await expect(programBox(page)).toContainText("# Read");
  await writeLine(page, "print('não sei')");
  await tab(page, "Semana 3").click();
  await expect(list).toContainText("1 of 3 solved");

  await button(page, "Hand in…").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    "soma.jsSolved",
    "meioNo program",
    "dice.pyNot judged",
  ]);
  await page.getByRole("textbox", { name: "Your full name" }).fill("Ana Lima");
  const handIn = async () => {
    const { name, buffer } = await savedBy(page, "Save the file to hand in");
    expect(name).toBe("Ana Lima.zip");
    return filesOf(buffer);
  };
  const files = await handIn();
  expect(await handIn()).toEqual(files);
  const anyDevice = (all: object) => JSON.stringify(all).replace(/\b[0-9a-f]{16}\b/, "");
  const sample = await filesOf(readFileSync(storedPath("hand-in-1.zip")));
  expect(anyDevice(files)).toBe(anyDevice(sample));
});

test("a link brings a list from a static host, once", async ({ page, context }) => {
  const body = await zipOf(week);
  await context.route("**/semana%203.zip", (route) => route.fulfill({ body }));
  await page.goto("./#list=missing.zip");
  await expect(page.getByRole("alert")).toContainText("missing.zip could not be downloaded");
  for (const hash of ["list=semana%203.zip", encodeURIComponent("list=semana 3.zip")]) {
    await page.goto(`./#${hash}`);
    await expect(page).toHaveURL(/\/#$/);
    await expect(page.getByRole("region", { name: "Semana 3" })).toHaveCount(1);
  }
  page.on("dialog", (dialog) => void dialog.accept());
  await button(page, "Remove Semana 3").click();
  await expect(page.locator(".group")).toHaveCount(1);
});
