// How long a right program waits for its verdict, from the click, with the tools already downloaded.
// It prints figures and fails on none: npx playwright test -c bench verdict
// GABARITO_OTHER may name a folder of build/ with another release's site, to be timed in turns.
import { type Page, test } from "@playwright/test";
import { chooseProgram } from "../tests/judging.ts";

const root = `${import.meta.dirname}/../..`;
const typingMs = 10_000;
const sites = ["web", process.env.GABARITO_OTHER ?? []].flat();
const programs = [
  ["dice", "tests/programs/dice.cpp"],
  ["osu", "src/problems/osu/standalone/accepted.cpp"],
  ["dice", "src/problems/dice/standalone/accepted.py"],
  ["osu", "src/problems/osu/standalone/accepted.py"],
] as const;

/** It then waits for the search for faults, so that each timing starts on an idle machine. */
async function judge(page: Page): Promise<number> {
  await page.bringToFront();
  const { verdict, seconds } = await page
    .getByRole("button", { name: "Judge", exact: true })
    .evaluate(async (button: HTMLElement) => {
      const start = performance.now();
      const shown = () => document.querySelector<HTMLElement>(".judge .report");
      button.click();
      do await new Promise(requestAnimationFrame);
      while (!shown());
      return { verdict: shown()?.dataset.verdict, seconds: (performance.now() - start) / 1000 };
    });
  if (verdict !== "AC") throw new Error(`a right program got ${String(verdict)}`);
  await page.getByRole("button", { name: /^Stop/ }).waitFor({ state: "detached" });
  return seconds;
}

for (const [problem, file] of programs) {
  test(file, async ({ browser }) => {
    test.setTimeout(0);
    const timings = new Map<Page, number[]>();
    for (const site of sites) {
      const page = await (await browser.newContext()).newPage();
      await page.goto(`../${site}/#${problem}/program`);
      await chooseProgram(page, `${root}/${file}`);
      await page.waitForTimeout(500);
      await judge(page); // downloads the tools
      await page.reload();
      const atOnce = await judge(page);
      await page.reload();
      await page.waitForTimeout(typingMs);
      timings.set(page, [atOnce, await judge(page)]);
    }
    for (let round = 0; round < 3; round++) {
      for (const [page, seconds] of timings) seconds.push(await judge(page));
    }
    const cells = [...timings.values()].flatMap(([atOnce, later, ...again]) => [
      atOnce,
      later,
      again.toSorted((a, b) => a - b)[1],
    ]);
    console.log(`| ${file} | ${cells.map((each) => `${each?.toFixed(2)} s`).join(" | ")} |`);
    for (const page of timings.keys()) await page.context().close();
  });
}
