// The home screen: opened problems and their progress.
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { chooseProgram, press, program } from "./judging.ts";
import { button, programBox, row, tab } from "./page.ts";
import { openZip, zipOf } from "./zips.ts";

test.use({ serviceWorkers: "block" });

const half = program("a.js", 'console.log(require("fs").readFileSync(0, "utf8") / 2)');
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
