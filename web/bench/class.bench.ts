// How long the page takes to mark the mixed class of bench/classroom.py: 30 students, five problems.
// It prints a figure: npx playwright test -c bench class
import { execFileSync } from "node:child_process";
import { test } from "@playwright/test";
import { choose, marked } from "../tests/marking.ts";

const writeWeek = `
import classroom, pathlib, sys
classroom.write_list(pathlib.Path(sys.argv[1]))
classroom.write_class(pathlib.Path(sys.argv[2]), 30, "cpp py cpp c cpp py cpp java py cpp".split())`;

test("a class", async ({ page }, info) => {
  test.setTimeout(0);
  const [list, students] = [info.outputPath("list"), info.outputPath("class")];
  const cwd = `${import.meta.dirname}/../../bench`;
  execFileSync("python3", ["-B", "-c", writeWeek, list, students], { cwd });
  await page.goto("./#coach");
  await choose(page, "1. Hand out", list);
  await choose(page, "2. Mark", students);
  const start = performance.now();
  const rows = await marked(page);
  console.log(`${rows.join("\n")}\n${((performance.now() - start) / 1000).toFixed(0)} s`);
});
