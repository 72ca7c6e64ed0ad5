// Lets a test see what the runner reports, with no judge in between.
import { Runner } from "../../src/run/runner.ts";
import type { Program } from "../../src/run/types.ts";

const memory = 256 << 20;

async function attempt(given: Partial<Program>, inputs: string[], cpuSeconds: number) {
  const runner = new Runner(new AbortController().signal, () => undefined);
  const defaults = {
    dialect: "c",
    fileName: "mine",
    source: "",
    onlineJudge: true,
    purpose: "verdict",
  } as const;
  const build = await runner.build({ ...defaults, memory, ...given });
  const limits = { cpuSeconds, wallSeconds: 3 * cpuSeconds, memory };
  return { build, outcomes: build.id === null ? [] : await runner.run(build.id, inputs, limits) };
}

declare global {
  interface Window {
    attempt: typeof attempt;
  }
}
window.attempt = attempt;
