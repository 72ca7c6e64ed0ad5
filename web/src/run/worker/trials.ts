// Makes trials of a compiled program's variants, by the protocol of src/repair/trials.h. There is
// no fork here, so each trial is a new instance of the one module.
import type { Program } from "../types.ts";
import { decode, encode, isStackOverflow, type Print, type Run } from "./serve.ts";
import { Ended, runOnce, type Executable } from "./wasi.ts";

const fieldEnd = "\x1e";
const mostOutput = 4096;
const [crashed, exhausted] = [-1, -2];

class Probes {
  steps = 0;
  readonly weights = new Map<number, number>();
  private last?: number;
  private since = performance.now();
  private readonly deadline: number;

  constructor(
    private fuel: number,
    private readonly watchMs: number,
  ) {
    this.deadline = this.since + watchMs;
  }

  get spent(): boolean {
    return this.steps > this.fuel;
  }

  readonly pass = (probe: number): void => {
    if (this.watchMs) this.weigh(probe);
    if (++this.steps > this.fuel) throw new Ended({ ending: "cpu-limit" });
  };

  /** Charges the last probe with the nanoseconds since it was passed. */
  weigh(next?: number): void {
    const now = performance.now();
    if (this.last !== undefined) {
      this.weights.set(
        this.last,
        (this.weights.get(this.last) ?? 0) + 1 + 1e6 * (now - this.since),
      );
    }
    [this.last, this.since] = [next, now];
    if (next !== undefined && now > this.deadline) this.fuel = 0;
  }
}

function choose(exports: WebAssembly.Exports, variant: string): void {
  const { buffer } = exports.memory as WebAssembly.Memory;
  const choices = new Int32Array(buffer, (exports.choices as () => number)() >>> 0);
  for (const [, probe, choice] of variant.matchAll(/(\d+) (\d+)/g)) {
    choices[Number(probe)] = Number(choice);
  }
}

async function makeTrial(module: WebAssembly.Module, program: Program, fields: string[]) {
  const [variant = "", input = "", fuel, watchMs] = fields;
  const probes = new Probes(Number(fuel), Number(watchMs));
  let output = "";
  const print: Print = (stream, bytes) => {
    if (stream === "out" && output.length <= mostOutput) output += decode(bytes as Uint8Array);
  };
  const start = (exports: WebAssembly.Exports) => {
    choose(exports, variant);
    (exports._start as () => unknown)();
  };
  const failed = await runOnce({ module, start }, program, encode(input), print, {
    probe: probes.pass,
  }).then(
    (end) => Boolean(end.ending ?? end.code) || output.length > mostOutput,
    (error: unknown) => {
      if (!isStackOverflow(error)) throw error;
      return true;
    },
  );
  probes.weigh();
  return [
    probes.spent ? exhausted : failed ? crashed : probes.steps,
    output.slice(0, mostOutput).replaceAll(fieldEnd, "?"),
    [...probes.weights].flat().join(" "),
    "",
  ].join(fieldEnd);
}

export async function loadTrials(program: Program, { wasm }: Executable): Promise<Run> {
  // A module may have more variables in one function than the browser takes.
  const module = wasm && (await WebAssembly.compile(wasm).catch(() => null));
  return async (request, print) => {
    const deadline = performance.now() + 1000;
    const fields = decode(request).split(fieldEnd);
    for (let at = 0; at + 4 < fields.length && performance.now() < deadline; at += 4) {
      print(
        "out",
        module
          ? await makeTrial(module, program, fields.slice(at, at + 4))
          : [crashed, "", "", ""].join(fieldEnd),
      );
    }
    return {};
  };
}
