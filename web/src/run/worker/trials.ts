// Trials of C and C++. There is no fork here, so each trial is a new instance of the one module.
import { makeTrials, type Attempt } from "../../../../src/languages/javascript/support/trials.js";
import type { Program } from "../types.ts";
import { isStackOverflow, type Run } from "./serve.ts";
import { runOnce, type Executable } from "./process.ts";

function choose(exports: WebAssembly.Exports, variant: string): void {
  const { buffer } = exports.memory as WebAssembly.Memory;
  const choices = new Int32Array(buffer, Number((exports.choices as () => bigint)()));
  for (const [, probe, choice] of variant.matchAll(/(\d+) (\d+)/g)) {
    choices[Number(probe)] = Number(choice);
  }
}

export async function loadTrials(program: Program, executable: Executable): Promise<Run> {
  const { wasm } = executable;
  // A module may have more variables in one function than the browser takes.
  const module = wasm && (await WebAssembly.compile(wasm).catch(() => null));
  const attempt: Attempt = async ({ variant, input, probe, print }) => {
    if (!module) return false;
    const start = (exports: WebAssembly.Exports) => {
      choose(exports, variant);
      (exports._start as () => unknown)();
    };
    const given = { input, args: [], files: new Map() };
    try {
      const { ending, code } = await runOnce({ module, start }, program, executable, given, print, {
        probe,
      });
      return !ending && !code;
    } catch (error) {
      if (isStackOverflow(error)) return false;
      throw error;
    }
  };
  return async ({ input: request }, print) => {
    await makeTrials(request, attempt, (reply) => print("out", reply));
    return {};
  };
}
