// Whatever a student typed can be had back.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, type Page, test } from "@playwright/test";
import {
  button,
  inputBox,
  openFile,
  play,
  programBox,
  row,
  savedBy,
  score,
  stored,
  storedPath,
  tab,
  writeLine,
} from "./page.ts";
import { filesOf, zipOf } from "./zips.ts";

test.use({ serviceWorkers: "block" });

const link = stored("link-1.txt").trim();

/** The earlier versions of the first editor on show, latest first. */
async function earlier(page: Page) {
  await button(page, "Versions").first().click();
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  const texts = [];
  for (let index = 0; index < (await dialog.getByRole("option").count()); index++) {
    await dialog.getByRole("listbox").selectOption({ index });
    texts.push((await dialog.locator("pre").innerText()).trim());
  }
  await button(page, "Close").click();
  return texts;
}

async function bringBack(page: Page) {
  await button(page, "Versions").first().click();
  await button(page, "Bring this one back").click();
}

async function load(page: Page, buffer: Buffer) {
  await page.goto("./#");
  const file = { name: "work.zip", mimeType: "application/zip", buffer };
  await page.locator(".backup input[type=file]").setInputFiles(file);
}

/** Leaves things in the storage, as an earlier release did. */
async function leave(page: Page, items: { localStorage: object; sessionStorage?: object }) {
  await page.goto("./manual/README.html");
  await page.evaluate((items) => {
    Object.assign(localStorage, items.localStorage);
    Object.assign(sessionStorage, items.sessionStorage);
  }, items);
}

test("drafts of format 1 open whole, and a file opens over one @main", async ({ page }) => {
  await leave(page, { localStorage: JSON.parse(stored("drafts-1.json")) as object });
  await play(page, "osu");
  await expect(score(page)).toHaveText("Pontuação: 18, que é o ótimo");
  await page.reload();
  await tab(page, "Programar").click();
  await expect(programBox(page)).toHaveText("print('meu rascunho')");

  await button(page, "English").click();
  await openFile(page, "MINE.CPP", Buffer.from("// olá\r\n"));
  await expect(programBox(page)).toHaveText("// olá");
  await page.reload();
  await bringBack(page);
  await expect(programBox(page)).toHaveText("int main() { return 0; }");
  expect(await earlier(page)).toEqual(["// olá"]);
});

test("format 1's visitors and drafts for a zip open too", async ({ page }) => {
  await leave(page, JSON.parse(stored("drafts-1-tests.json")) as { localStorage: object });
  await page.goto("./#dice-any/program");
  await expect(programBox(page)).toHaveText("# o visitante");
  expect(await earlier(page)).toEqual(["# o meu"]);
  await expect(page.getByRole("textbox", { name: "Your input" })).toContainText("6 5 4 3 2 1");
  await expect(page.getByRole("checkbox", { name: "Point at the faulty line" })).not.toBeChecked();
  await tab(page, "Problems").click();
  await tab(page, "For a zip of tests").click();
  await expect(programBox(page)).toHaveText("// para um zip");
});

test("a link of format 1 opens, even encoded, and costs no work", async ({ page }) => {
  await page.goto("./#dice/program");
  await page.getByRole("combobox", { name: "Language" }).selectOption("python");
  await expect(programBox(page)).toContainText("# Read");
  const encoded = encodeURIComponent(link.slice(1)).replaceAll("-", "%2D").replace(".", "%2E");
  for (const [hash, line] of [
    [link, "# mine"],
    [`#${encoded}`, "# edited"],
    [`${link}).`, "# again"],
  ] as const) {
    await writeLine(page, line);
    await page.goto(`./${hash}`);
    await expect(programBox(page)).toContainText("# solução <b>de um colega</b>");
  }
  await page.reload();
  await expect(page.getByText("This program came from a link.")).toBeVisible();
  expect(await earlier(page)).toEqual(["# again", "# edited", "# mine"]);
  await tab(page, "Play").click();
  await expect(score(page)).toContainText("optimum, 12");
});

test("a link carries work to another browser", async ({ page, browser }) => {
  await play(page, "osu", "1 2\n7 7\n");
  await tab(page, "Program").click();
  await writeLine(page, "// ção 🎲");
  await button(page, "Share").click();
  const url = await page.getByRole("dialog").getByRole("textbox").inputValue();
  const friend = await browser.newPage();
  await friend.goto(url);
  await expect(programBox(friend)).toHaveText("// ção 🎲");
  await tab(friend, "Play").click();
  await expect(score(friend)).toContainText("Score: 15,");
  await friend.close();
});

test("says what is wrong with a link", async ({ page }) => {
  const pack = (link: object) =>
    `#link=1.${deflateSync(JSON.stringify(link)).toString("base64url")}`;
  for (const [hash, complaint] of [
    [stored("link-1.txt").slice(0, -9), "damaged"],
    [`#link=1.${"A".repeat(40_000)}`, "too large"],
    [pack({ problem: "dice", input: 5 }), "damaged"],
    [pack({ problem: "dice", input: "1".repeat(1e6) }), "too large"],
    ["#link=2.AAAA", "newer version"],
  ] as const) {
    await page.goto(`./${hash}`);
    await expect(page.getByRole("alert")).toContainText(complaint);
  }
});

test("typing makes one version, and what is deleted stays in it", async ({ page }) => {
  await page.goto("./#dice/program");
  await writeLine(page, "//");
  const long = "x".repeat(100);
  await page.keyboard.type(" onf");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("e");
  expect(await earlier(page)).toEqual([]);
  await programBox(page).press("End");
  await page.keyboard.insertText(long);
  for (let count = 0; count < 5; count++) await page.keyboard.press("Backspace");
  await page.keyboard.press("Control+a");
  await page.keyboard.press("Delete");
  await page.reload();
  expect(await earlier(page)).toEqual([`// one${long.slice(5)}`, `// one${long}`]);
});

test("an edited example, its plan and the hints taken outlast a reload @main", async ({ page }) => {
  await page.goto("./#osu/statement");
  await button(page, "Play this example").first().click();
  await inputBox(page).fill("2 4\n3 3 3 3\n1 4 1 4\n");
  await expect(score(page)).toContainText("Score: 18,");
  await button(page, "song 2, sequence 2, taps: 4").click();
  await tab(page, "Hints").click();
  await button(page, "Show the first hint").click();
  await page.reload();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await tab(page, "Statement").click();
  await button(page, "Play this example").last().click();
  await expect(inputBox(page)).not.toContainText("1 4 1 4");
  await page.reload();
  await bringBack(page);
  await expect(score(page)).toContainText("Score: 14,");
});

test("a Latin-1 source keeps its accents, and the page says how it was read", async ({ page }) => {
  await page.goto("./#dice/program");
  await openFile(page, "a.c", Buffer.from("// NÃO é", "latin1"));
  await expect(programBox(page)).toHaveText("// NÃO é");
  await expect(page.getByText("a.c is not in UTF-8")).toBeVisible();
  await openFile(page, "b.c", Buffer.from("\uFEFF// ação", "utf16le"));
  await expect(programBox(page)).toHaveText("// ação");
  await expect(page.getByText("is not in UTF-8")).toHaveCount(0);
  expect(await savedBy(page, "Save")).toEqual({ name: "dice.c", buffer: Buffer.from("// ação") });
});

test("two tabs follow each other @main", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("./#dice/program");
  await expect(programBox(other)).toBeVisible();
  await page.goto("./#dice/program");
  await writeLine(page, "// one");
  await expect(programBox(other)).toHaveText("// one");
  await other.bringToFront();
  await programBox(other).click();
  await programBox(other).pressSequentially(" two");
  await expect(programBox(page)).toHaveText("// one two");
  await other.reload();
  await expect(programBox(other)).toHaveText("// one two");
});

test("a tab that has not heard of another's work cannot write over it", async ({
  page,
  context,
}) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  const other = await context.newPage();
  for (const each of [page, other]) await each.goto("./#dice/program");
  await expect(programBox(other)).toBeVisible();
  await writeLine(page, "// one");
  await writeLine(other, "// two");
  await page.reload();
  await expect(programBox(page)).toHaveText("// two");
  expect(await earlier(page)).toEqual(["// one"]);
});

test("the last key before a tab closes is kept", async ({ page, context }) => {
  await page.goto("./#dice/program");
  await writeLine(page, "// las");
  // From here on no write reaches the database, as when the tab closes first.
  await page.evaluate(() => void (indexedDB.open = () => ({}) as IDBOpenDBRequest));
  await page.keyboard.type("t");
  await page.close();
  const next = await context.newPage();
  await next.goto("./#dice/program");
  await expect(programBox(next)).toHaveText("// last");
});

test("refused storage is said, and the work can still be saved", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    }
  });
  await play(page, "osu", "1 2\n7 7\n");
  await expect(page.getByRole("alert")).toContainText("storage is full or turned off");
  await expect(score(page)).toContainText("Score: 15,");
  const files = await filesOf((await savedBy(page, "Save everything")).buffer);
  expect(files["gabarito-work.json"]).toContain("7 7");
});

test("full storage is said, and the browser was asked to keep it", async ({ page, context }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = () => Promise.resolve(!!(document.body.dataset.asked = "yes"));
  });
  await page.goto("./manual/README.html");
  const tools = await context.newCDPSession(page);
  const { origin } = new URL(page.url());
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.goto("./#dice/program");
  await writeLine(page, "// no room");
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expect(page.locator("body")).toHaveAttribute("data-asked", "yes");
  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.reload();
  await expect(programBox(page)).toHaveText("// no room");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("saved work joins another browser's, and a shared computer is cleared", async ({
  page,
  context,
}) => {
  await page.goto("./#dice/program");
  await writeLine(page, "// at school");
  await tab(page, "Problems").click();
  const { buffer } = await savedBy(page, "Save everything");
  const other = await context.newPage();
  await other.goto("./#dice/program");
  await expect(programBox(other)).toHaveText("// at school");
  await button(page, "Leave a shared computer…").click();
  await button(page, "Erase everything").click();
  await expect(row(page, "Tower of dice")).toContainText("Not started");
  await expect(programBox(other)).toContainText("int main");
  expect(await earlier(other)).toEqual([]);

  await writeLine(other, "// at home");
  await load(page, buffer);
  await expect(page.getByText("The file was added")).toBeVisible();
  await tab(page, "Tower of dice").click();
  await expect(programBox(page)).toHaveText("// at home");
  expect(await earlier(page)).toEqual(["// at school"]);
});

test("saved work of format 2 opens whole", async ({ page }) => {
  await load(page, readFileSync(storedPath("work-2.zip")));
  await expect(row(page, "Soma")).toContainText("Solved");
  await expect(row(page, "Playing osu!")).toContainText("Hints: 1");
  await page.reload();
  await tab(page, "Soma").click();
  await expect(programBox(page)).toContainText("console.log(a + b)");
  expect(await earlier(page)).toEqual(["console.log(0)"]);
  await expect(page.getByRole("textbox", { name: "Time limit" })).toHaveValue("2.5");
  await tab(page, "Statement").click();
  await expect(page.getByText("Some dois números")).toBeVisible();
  await play(page, "osu");
  await expect(score(page)).toContainText("Score: 14,");
});

test("a saved file that is not whole is refused, and changes nothing", async ({ page }) => {
  const good = { key: "version/dice/cpp/1", at: 1, value: { text: "//", origin: "typed" } };
  const work = (format: number, ...entries: object[]) =>
    zipOf({ "gabarito-work.json": JSON.stringify({ format, entries: [good, ...entries] }) });
  for (const [buffer, words] of [
    [(await work(2)).subarray(0, -9), "not a whole file"],
    [await work(3), "newer version"],
    [await work(2, { ...good, value: { text: 5 } }), "damaged"],
    [await zipOf({ "1.in": "" }), "not a whole file"],
    [await work(2, { key: "package/1", at: 1, value: { name: "a" } }), "damaged"],
  ] as const) {
    await load(page, buffer);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  await expect(row(page, "Tower of dice")).toContainText("Not started");
});

test("typing is kept in a browser that cannot be asked to keep it", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "storage"));
  await page.goto("./#dice/program");
  await programBox(page).fill("int kept;");
  await page.reload();
  await expect(programBox(page)).toHaveText("int kept;");
});
