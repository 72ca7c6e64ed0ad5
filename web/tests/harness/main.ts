// Lets a test see what the runner reports, with no judge in between.
import { byteString, bytesOf } from "../../src/run/bytes.ts";
import { Runner } from "../../src/run/runner.ts";
import type { Job, Program } from "../../src/run/types.ts";

const memory = 256 << 20;
const usual = { dialect: "c", fileName: "mine", source: "", onlineJudge: true, memory } as const;
const runner = new Runner(new AbortController().signal, () => undefined);

const whole = (job: Partial<Job>) => ({ input: "", arguments: [], files: {}, wanted: [], ...job });

async function prepare(program: Partial<Program>, cpuSeconds: number) {
  const build = await runner.build({ ...usual, purpose: "verdict", beside: {}, ...program });
  const limits = { cpuSeconds, wallSeconds: 3 * cpuSeconds, memory };
  const run = async (jobs: Partial<Job>[]) =>
    build.id === null ? [] : runner.run(build.id, jobs.map(whole), limits);
  return { build, run };
}

async function attempt(program: Partial<Program>, jobs: Partial<Job>[], cpuSeconds: number) {
  const { build, run } = await prepare(program, cpuSeconds);
  return { build, outcomes: await run(jobs) };
}

/** A harness stops after a second, and is then given the rest. */
async function makeTrials(program: Partial<Program>, requests: string[]) {
  const { build, run } = await prepare({ ...program, purpose: "trials" }, 60);
  let replies = "";
  for (let done = 0; done < requests.length; done = (replies.split("\x1e").length - 1) / 3) {
    const [outcome] = await run([
      { input: byteString(new TextEncoder().encode(requests.slice(done).join(""))) },
    ]);
    if (!outcome?.out || outcome.code) throw new Error(outcome?.err ?? build.words);
    replies += outcome.out;
  }
  return new TextDecoder().decode(bytesOf(replies));
}

declare global {
  interface Window {
    attempt: typeof attempt;
    makeTrials: typeof makeTrials;
  }
}
Object.assign(window, { attempt, makeTrials });
