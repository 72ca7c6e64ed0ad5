// The page and the command line judge the sample programs alike: all of them if GABARITO_ALL=1.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { basename, extname, resolve } from "node:path";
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

const programs = [
  ...filesIn("tests/programs"),
  ...filesIn("src/problems").filter((path) => /standalone\w*\/(?!validator)/.test(path)),
];

/** A few of each language, and the same few on every run. */
function sample(paths: string[]): string[] {
  const [seed, each] = [6, 2];
  const rank = (path: string) => createHash("sha256").update(`${seed} ${path}`).digest("hex");
  const shuffled = paths.toSorted((one, other) => rank(one).localeCompare(rank(other)));
  const alike = (path: string) => shuffled.filter((other) => extname(other) === extname(path));
  return paths.filter((path) => alike(path).indexOf(path) < each);
}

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

const always = ["tests/programs/page/dice-from-one.cpp", "tests/programs/page/dice-wide-key.cpp"];
const chosen = process.env.GABARITO_ALL === "1" ? programs : [...sample(programs), ...always];
for (const path of new Set(chosen)) {
  test(path, { tag: path === always[1] ? "@main" : [] }, async () => {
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
