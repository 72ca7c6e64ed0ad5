// Runs a compiled C or C++ program.
import type { Program } from "../types.ts";
import { codeOf } from "./dialect.ts";
import { Meter, type Heap } from "./meter.ts";
import { isStackOverflow, outOfStack, sign } from "./serve.ts";
import type { End, Given, Print, Run } from "./serve.ts";
import { chainStacks, recursive, TooDeep, type Compiled } from "./stacks.ts";
import { System } from "./system.ts";

export interface Executable {
  /** None if the program's arrays would not fit in any memory here. */
  wasm: Uint8Array<ArrayBuffer> | null;
  /** The bytes of its global arrays, which follow the stack. */
  arrays: number;
}

interface Exports extends Heap {
  __stack_pointer: { value: bigint | number };
  report?(signal: number): void;
}

const [illegal, arithmetic, segmentation] = [4, 8, 11];
const page = 4096;
/** Only an input of this size can call for a recursion millions deep. */
const largeInput = 1 << 20;

function signalOf(trap: Error): number {
  if (/by zero|unrepresentable|overflow/i.test(trap.message)) return arithmetic;
  return /unreachable/i.test(trap.message) ? illegal : segmentation;
}

export async function runOnce(
  compiled: Compiled,
  program: Program,
  { arrays }: Executable,
  given: Given,
  print: Print,
  moreCalls: WebAssembly.ModuleImports = {},
): Promise<Partial<End>> {
  const system = new System(given, print);
  const meter = new Meter(program.memory, arrays);
  let told: Partial<End> | undefined;
  const calls = {
    exit: (status: number) => void (told ??= { code: status & 255 }),
    signal: (code: number) => void (told ??= { ending: "signal", code }),
    missing_return(line: number) {
      told ??= { ending: "signal", code: illegal, signs: [sign("missing-return", `${line}`)] };
    },
    released: (start: bigint, size: bigint, wasMoved: number) =>
      meter.release(exports, Number(start), Number(size), wasMoved > 0),
    // Twice the limit, since blocks that are never touched count here.
    room: () => BigInt(2 * program.memory),
    refused(wanted: bigint) {
      const reserves = /\b([mc]alloc|new|reserve)\b/.test(codeOf(program.source));
      const untouched = wanted > program.memory && wanted < 2 ** 33 && reserves;
      const doubt = wanted === 0n || untouched ? "memory" : null;
      told ??= { ending: "memory-limit", signs: [sign("allocation-refused")], doubt };
    },
  };
  const instance = await WebAssembly.instantiate(compiled.module, {
    wasi_snapshot_preview1: system.wasi,
    page: { ...system.calls, ...calls, ...moreCalls },
  });
  const exports = instance.exports as unknown as Exports;
  system.memory = exports.memory;
  const stackTop = exports.__stack_pointer.value;

  function endOf(error: unknown): Partial<End> {
    if (told) return told;
    if (isStackOverflow(error) || !(error instanceof Error)) throw error;
    if (error instanceof TooDeep)
      return { ...outOfStack, doubt: given.input.length > largeInput ? "stack" : null };
    const stack = exports.__stack_pointer.value;
    const overflowed = stack < page || stack > stackTop;
    // On x86 a function may be called through a pointer of another type.
    const doubt =
      error.message.includes("signature mismatch") && /\(\s*\*|\bqsort\b/.test(program.source)
        ? "library"
        : null;
    return overflowed ? outOfStack : { ending: "signal", code: signalOf(error), doubt };
  }

  let end: Partial<End> = {};
  try {
    await compiled.start(instance.exports);
  } catch (error) {
    end = endOf(error);
  }
  if (end.ending === "signal" || end.signs === outOfStack.signs) {
    exports.__stack_pointer.value = stackTop;
    exports.report?.(end.code ?? 0);
  }

  // The library's own writes through a null pointer do not trap, so we look for what they left.
  const wroteToNull = new Int32Array(exports.memory.buffer, 0, page / 4).some(Boolean);
  if (wroteToNull && !end.ending) end = { ending: "signal", code: segmentation };
  const memory = meter.read(exports);
  if (memory > program.memory && !end.ending) end = { ending: "memory-limit" };
  const signs = [...(end.signs ?? []), ...system.signs()];
  return { ...end, memory, files: system.files(), signs };
}

/** A run that is started over does not print again what it printed before. */
function resumable(print: Print): () => Print {
  const sent = { out: 0, err: 0 };
  return () => {
    const seen = { out: 0, err: 0 };
    return (stream, bytes) => {
      print(stream, bytes.slice(sent[stream] - seen[stream]));
      sent[stream] = Math.max(sent[stream], (seen[stream] += bytes.length));
    };
  };
}

export async function load(program: Program, executable: Executable): Promise<Run> {
  const { wasm } = executable;
  if (!wasm) return () => ({ ending: "memory-limit", signs: [sign("allocation-refused")] });
  const plain: Compiled = {
    module: await WebAssembly.compile(wasm),
    start: (exports) => (exports._start as () => unknown)(),
  };
  let chained: Compiled | undefined;
  const deep = new Set<number>();
  Error.stackTraceLimit = 200; // enough to show every function of a recursion

  async function run(given: Given, attempt: () => Print): Promise<Partial<End>> {
    try {
      return await runOnce(chained ?? plain, program, executable, given, attempt());
    } catch (error) {
      if (isStackOverflow(error)) {
        // Each run may show another function to be recursive.
        const known = deep.size;
        for (const index of recursive(error as Error)) deep.add(index);
        const retry = wasm && deep.size > known && (chained = await chainStacks(wasm, plain, deep));
        return retry ? run(given, attempt) : { ...outOfStack, doubt: "stack" };
      }
      if (error instanceof RangeError) return { ending: "memory-limit", doubt: "memory" };
      throw error;
    }
  }

  return (given, print) => run(given, resumable(print));
}
