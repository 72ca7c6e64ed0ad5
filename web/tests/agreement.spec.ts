// The page and the command line judge every sample program alike.
import { execFile } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { expect, test, type Page } from "@playwright/test";
import { openProgram, press } from "./judging.ts";

const root = resolve(import.meta.dirname, "../..");

/** The page's verdict on programs where it is right to say something else. */
const differences: Record<string, string> = {
  // The editor holds text and saves it as UTF-8, so there is no encoding to complain of.
  "latin1.py": "WA",
  "utf16.c": "WA",
};

interface Judgement {
  verdict: string;
  mistake: { advice: string } | null;
  hints: { advice: string }[];
}

function onCommandLine(problem: string, path: string): Promise<Judgement> {
  const args = ["judge", problem, path, "--format", "json", "--lang", "en", "--repair-time", "0"];
  return new Promise((resolve, reject) =>
    execFile(`${root}/build/bin/gabarito`, args, { maxBuffer: 1 << 26 }, (error, out) => {
      if (error && error.code !== 1) reject(new Error(error.message));
      else resolve(JSON.parse(out) as Judgement);
    }),
  );
}

const filesIn = (folder: string) =>
  readdirSync(`${root}/${folder}`, { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(c|cpp|py|js)$/.test(path) && !path.startsWith("beginners/"))
    .map((path) => `${folder}/${path}`)
    .sort();

const samples = [
  ...filesIn("tests/programs"),
  ...filesIn("src/problems").filter((path) => /standalone\w*\/(?!validator)/.test(path)),
];

function problemOf(path: string): string {
  if (path.includes("standalone_any")) return "dice-any";
  return /\b(shower|osu)\b/.exec(path)?.[0] ?? "dice";
}

// One page for all, since each new one must start the compilers again.
let page: Page;
test.beforeAll(async ({ browser }) => {
  page = await browser.newPage();
  await page.goto("./#dice/program");
  await page.getByRole("checkbox", { name: "Point at the faulty line" }).uncheck();
});
test.afterAll(() => page.close());

for (const path of samples) {
  test(path, async () => {
    await openProgram(page, problemOf(path), `${root}/${path}`);
    const [report, wanted] = await Promise.all([
      press(page, "Judge"),
      onCommandLine(problemOf(path), `${root}/${path}`),
    ]);
    const verdict = await report.getAttribute("data-verdict");
    const words = (await report.textContent()) ?? "";
    const difference = differences[basename(path)];
    expect(verdict, words).toBe(difference ?? wanted.verdict);
    const causes = difference ? [] : [...wanted.hints, ...(wanted.mistake ? [wanted.mistake] : [])];
    for (const { advice } of causes) expect(words).toContain(advice.replaceAll("\n", ""));
  });
}
