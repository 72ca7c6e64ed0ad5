// A zip of tests in place of a problem.
import { expect, test } from "@playwright/test";
import { openProgram, press, program } from "./judging.ts";
import { openZip, zipOf } from "./zips.ts";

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
  await expect(page.getByText("soma.zip. Tests: 2. Subtasks: 2.")).toBeVisible();
  await openProgram(page, "tests", half);
  const report = await press(page, "Judge");
  await expect(report).toHaveAttribute("data-verdict", "WA");
  await expect(report).toContainText("Points, not known");
  await expect(report).toContainText("Subtask 1: passed.");
  await expect(report).toContainText("5 s and 1024 MB were assumed");

  await page.getByRole("combobox", { name: "Tolerance" }).selectOption("0.001");
  await expect(report).toHaveCount(0);
  await expect(await press(page, "Judge")).toContainText("Points, 100 of 100");
});

test("a problem.yaml beside the tests gives their points", async ({ page }) => {
  await openZip(page, {
    "problem.yaml": "points: [30, 70]\n",
    "1/1.in": "4\n",
    "1/1.sol": "2\n",
    "2/1.in": "5\n",
    "2/1.sol": "2\n",
  });
  await openProgram(page, "tests", half);
  await expect(await press(page, "Judge")).toContainText("Points, 30 of 100");
});

test("an ICPC package brings its limits", async ({ page }) => {
  await openZip(page, {
    "problem.yaml": "limits:\n  time_limit: 2.5\n  memory: 2048\n",
    "data/secret/1.in": "4\n",
    "data/secret/1.ans": "2\n",
  });
  await expect(page.getByText("Limits: 2.5 s and 2048 MB.")).toBeVisible();
  const source =
    '#include <stdio.h>\nint v[1 << 20];\nint main() { scanf("%d", v); printf("%d", *v / 2); }';
  await openProgram(page, "tests", program("a.c", source));
  await expect(await press(page, "Judge")).toHaveAttribute("data-verdict", "AC");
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
    [Buffer.from("plain text"), /soma.zip: it is not a whole zip/],
    [{ ...pair, "<b>2.in": "" }, /<b>2.in.*its answer is missing/],
    [Buffer.from(renamed.replaceAll("xx/", "../"), "latin1"), /its path leaves the archive/],
    [await zipOf(pair, { password: "secret" }), /it has a password/],
    [await edited((bytes) => bytes.write("F", bytes.indexOf("first"))), /1.in.*it is damaged/],
    [await announcing(200 << 20), /takes up to 100 MB/],
    [await announcing(2 ** 31), /more than 1024 MB/],
    [icpc("validation: custom\n"), /needs its own checker/],
    [icpc("name: a\nlimits: a: b\n"), /problem.yaml.*broken on line 2/],
  ];
  for (const [zip, words] of refusals) {
    await openZip(page, zip);
    await expect(page.getByRole("alert")).toHaveText(words);
  }
});
