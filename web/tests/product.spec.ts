import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { button, inputBox, play, programBox, score, tab } from "./page.ts";

test.use({ serviceWorkers: "block" });

const repository = new URL("../../", import.meta.url);

test("the first view is at most 600 KB gzipped, all from our own origin", async ({
  page,
  context,
}) => {
  const urls = new Set<string>();
  context.on("request", (request) => urls.add(request.url()));
  await page.goto("./");
  const site = new URL(".", page.url()).href;
  await tab(page, "Shower line").click();
  await expect(page.getByRole("heading", { name: "Example 1" })).toBeVisible();
  expect([...urls].filter((url) => !url.startsWith(site))).toEqual([]);
  expect([...urls].filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
  const sizes = [...urls].map((url) => {
    const file = new URL(`build/web/${url.slice(site.length) || "index.html"}`, repository);
    return gzipSync(readFileSync(file)).length;
  });
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(600_000);
});

test("every label that the page asks for is in the catalogue", () => {
  const sources = (folder: string, extension: RegExp) =>
    readdirSync(new URL(folder, repository), { recursive: true, encoding: "utf8" })
      .filter((name) => extension.test(name))
      .map((name) => readFileSync(new URL(folder + name, repository), "utf8"))
      .join("");
  const catalogue = sources("src/web/", /phrases\.h$/);
  const ids = [...sources("web/src/", /\.tsx?$/).matchAll(/\bsay\(("[^"]+")/g)].map(
    ([, id = ""]) => id,
  );
  expect(ids.length).toBeGreaterThan(30);
  expect(ids.filter((id) => !catalogue.includes(`{${id},`))).toEqual([]);
});

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("speaks Portuguese, and remembers a switch", async ({ page }) => {
    await page.goto("./#dice/statement");
    await expect(page.getByRole("img", { name: "Um dado planificado" })).toBeVisible();
    await expect(page.locator("html")).toHaveAttribute("lang", "pt-BR");
    await button(page, "English").click();
    await page.reload();
    await expect(page).toHaveTitle("Tower of dice · gabarito");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});

test("each section leads to the next, and the keyboard follows @main", async ({ page }) => {
  await page.goto("./");
  await tab(page, "Shower line").press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  for (const section of ["Play", "Hints", "Editorial", "Program"]) {
    await tab(page, `Next: ${section}`).press("Enter");
    await expect(tab(page, section)).toBeFocused();
    await expect(tab(page, section)).toBeInViewport();
  }
  await tab(page, "Next problem: Tower of dice").press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Tower of dice");
});

test("the focus stays near a button that goes or is disabled", async ({ page }) => {
  const focusedIn = (section: string) =>
    expect(page.locator(`${section}:focus-within`)).toBeVisible();
  await play(page, "dice");
  await button(page, "4 on the table").press("Enter");
  await button(page, "Start again").press("Enter");
  await expect(button(page, "Start again")).toBeDisabled();
  await page.keyboard.press("Tab");
  await expect(button(page, "Show a best plan")).toBeFocused();
  await inputBox(page).fill("1");
  await button(page, "Undo").press("Enter");
  await expect(button(page, "Undo")).toHaveCount(0);
  await focusedIn("#play .editor");
  await button(page, "Versions").press("Enter");
  await button(page, "Close").press("Enter");
  await expect(button(page, "Versions")).toBeFocused();
  await tab(page, "Hints").click();
  await button(page, "Show the first hint").focus();
  for (let hint = 1; hint <= 5; hint++) await page.keyboard.press("Enter");
  await expect(page.getByRole("listitem")).toHaveCount(5);
  await focusedIn("#hints");
});

test.describe("on a Brazilian phone", () => {
  test.use({ locale: "pt-BR", viewport: { width: 320, height: 640 } });

  test("the tabs stand apart, the picture is first, and a bad number is shown", async ({
    page,
  }) => {
    await play(page, "osu");
    const tabs = await page
      .locator(".sections a")
      .evaluateAll((links) =>
        links.map((link) => link.getBoundingClientRect().toJSON() as DOMRect),
      );
    const gaps = tabs.slice(1).map(({ left }, index) => left - (tabs[index]?.right ?? 0));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(7);
    await expect(page.locator(".drawing")).toBeInViewport();

    const line = "1 ".repeat(59);
    await inputBox(page).fill(
      `60 60\n${`${line}1\n`.repeat(30)}${line}777\n${`${line}1\n`.repeat(29)}`,
    );
    const mark = page.locator(".cm-lintRange-error");
    await expect(mark).toHaveText("777");
    await expect(mark).toBeInViewport();
    await inputBox(page).press("Control+Home");
    await button(page, "Mostrar onde").click();
    await expect(mark).toBeInViewport();
    await expect(inputBox(page)).toBeFocused();
  });
});

test("the site has the manual, with no broken link", () => {
  const manual = new URL("build/web/manual/", repository);
  const pages = readdirSync(manual, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".html"),
  );
  const links = pages.flatMap((name) => {
    const from = new URL(name, manual);
    const found = readFileSync(from, "utf8").matchAll(/(?:href|src)="([^":]+)"/g);
    return [...found].map(([, href = ""]) => new URL(href, from));
  });
  const phrases = ["phrases.h", "coach_phrases.h"]
    .map((name) => readFileSync(new URL(`src/web/${name}`, repository), "utf8"))
    .join("");
  const ofPage = [...phrases.matchAll(/"manual\/([^"]+)"/g)].map(
    ([, href = ""]) => new URL(href, manual),
  );
  expect(ofPage).toHaveLength(6);
  const isBroken = (link: URL) =>
    !readFileSync(link, "utf8").includes(
      link.hash && `id="${decodeURIComponent(link.hash.slice(1))}"`,
    );
  expect([...links, ...ofPage].filter(isBroken).map(String)).toEqual([]);
});

for (const [problem, colorScheme, width] of [
  ["osu", "dark", 320],
  ["dice-any", "light", 1280],
] as const) {
  test(`every section fits ${width} px and passes axe, in ${colorScheme}`, async ({ page }) => {
    const check = async () => {
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect(
        violations.filter(({ impact }) => impact === "serious" || impact === "critical"),
      ).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    };
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await page.goto("./");
    await expect(page.getByRole("heading", { name: "Your work" })).toBeVisible();
    await check();
    await page.goto(`./#${problem}/statement`);
    await expect(page.getByRole("heading", { name: "Example 1" })).toBeVisible();
    await check();
    await button(page, "Play this example").first().click();
    await expect(score(page)).toBeVisible();
    await check();
    await tab(page, "Hints").click();
    await button(page, "Show the first hint").click();
    await check();
    await tab(page, "Editorial").click();
    await button(page, "Show the editorial").click();
    await expect(page.locator(".solution .tok-comment").first()).toBeVisible();
    await check();
    await tab(page, "Program").click();
    await expect(programBox(page)).toBeVisible();
    await check();
  });
}
